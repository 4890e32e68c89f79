"""What the benchmark of proofs times. This file runs inside Pyodide, in a Chromium worker."""

from time import perf_counter

from raybox import Candidates, Size, board_of, code_of
from raybox.boards import dealing
from raybox.counter import surveying


def dealt(size: str, seed: str) -> dict[str, float | str]:
    """Deal a board: its code and proof, the milliseconds, and the longest between two pauses."""
    start = paused = perf_counter()
    work, longest = dealing(Size.named(size), seed), 0.0
    while True:
        try:
            next(work)
        except StopIteration as stop:
            board, proof = stop.value
            ms = 1000 * (perf_counter() - start)
            return {"code": code_of(board), "proof": proof, "ms": ms, "pause": 1000 * longest}
        longest, paused = max(longest, perf_counter() - paused), perf_counter()


def counted(code: str, rays: list[tuple[int, int]], patience: float) -> dict[str, float | None]:
    """Count as the page does, for at most `patience` milliseconds. A count is exact, or None."""
    candidates = Candidates(*board_of(code).size).observe_all(rays)
    start = perf_counter()
    for _ in surveying(candidates):
        if 1000 * (perf_counter() - start) > patience:
            break
    ms = 1000 * (perf_counter() - start)
    return {"count": candidates.count if candidates.is_summed else None, "ms": ms}

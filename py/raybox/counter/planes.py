"""Add up the lens quickly: sums for each cell over many masks, without a loop over the masks.

A list of masks is a table of bits, with a row for each mask and a column for each cell. Turned
on its side it is one big integer for each cell, a *plane*, whose `bit_count()` sums that column.
"""

from array import array
from collections.abc import Iterable
from struct import unpack_from
from sys import byteorder

_FEW_MASKS = 40
"""Below this many masks, visiting each bit is quicker than making planes."""

_SWAPS = ((1, b"\x55", (0, 2, 4, 6)), (2, b"\x33", (0, 1, 4, 5)), (4, b"\x0f", (0, 1, 2, 3)))
"""Three rounds of exchanges transpose eight bytes. Each is (distance, which bits, which bytes)."""


def cells_of(mask: int) -> list[int]:
    """The indexes of a mask's bits, highest first."""
    cells = []
    while mask:
        cell = mask.bit_length() - 1
        cells.append(cell)
        mask ^= 1 << cell
    return cells


def planes_of(rows: list[int], bits: int) -> list[int]:
    """Transpose: bit `i` of plane `b` is bit `b` of `rows[i]`.

    >>> [bin(plane) for plane in planes_of([0b01, 0b11, 0b01], 2)]
    ['0b111', '0b10']
    """
    used = -(-bits // 8)
    if bits <= 64 and byteorder == "little":
        width, table = 8, array("Q", rows).tobytes()
    else:
        width, table = used, b"".join([row.to_bytes(used, "little") for row in rows])
    blocks = -(-len(rows) // 8)
    table += bytes(width * (8 * blocks - len(rows)))

    # Part k has the bytes of every eighth row from row k. Transposed, it has bit k of all bytes.
    parts = [
        int.from_bytes(b"".join([table[at :: 8 * width] for at in range(k, k + used)]), "little")
        for k in range(0, 8 * width, width)
    ]
    _transpose(parts, blocks * used)
    length = 8 * blocks
    whole = (1 << length) - 1
    return [part >> j * length & whole for j in range(used) for part in parts][:bits]


def rows_of(planes: list[int], rows: int) -> tuple[int, ...]:
    """The opposite of `planes_of`, for at most 64 planes.

    >>> [bin(row) for row in rows_of([0b111, 0b10], 3)]
    ['0b1', '0b11', '0b1']
    """
    blocks = -(-rows // 8)
    columns = [plane.to_bytes(blocks, "little") for plane in planes]
    parts = [int.from_bytes(b"".join(columns[k::8]), "little") for k in range(8)]
    _transpose(parts, 8 * blocks)
    table = bytearray(64 * blocks)
    for k, part in enumerate(parts):
        column = part.to_bytes(8 * blocks, "little")
        for j in range(8):
            table[8 * k + j :: 64] = column[j * blocks : (j + 1) * blocks]
    return unpack_from(f"<{rows}Q", table)


def _transpose(parts: list[int], length: int) -> None:
    """At each of `length` bytes, exchange bit `j` of `parts[k]` with bit `k` of `parts[j]`."""
    for distance, which, lower in _SWAPS:
        mask = int.from_bytes(which * length, "little")
        for k in lower:
            moved = (parts[k] >> distance ^ parts[k + distance]) & mask
            parts[k] ^= moved << distance
            parts[k + distance] ^= moved


def add_up(planes: Iterable[int], most: int) -> list[int]:
    """For each row, how many of `planes` hold it, as a plane for each binary digit of that sum."""
    digits = [0] * most.bit_length()
    for carry in planes:
        digit = 0
        while carry:
            digits[digit], carry = digits[digit] ^ carry, digits[digit] & carry
            digit += 1
    return digits


def weigh(masks: list[int], weights: list[int], area: int) -> list[int]:
    """For each cell, the sum of the weights of the masks that hold it."""
    if len(masks) < _FEW_MASKS:
        sums = [0] * area
        for mask, weight in zip(masks, weights, strict=True):
            for cell in cells_of(mask):
                sums[cell] += weight
        return sums
    digits = planes_of(weights, max(weights).bit_length() or 1)
    return weigh_planes(planes_of(masks, area), digits)


def weigh_last_atoms(placed: list[int], undecided: list[int], area: int) -> tuple[int, list[int]]:
    """The count and lens of families with one atom left, and so one layout for each open cell."""
    open_planes = planes_of(undecided, area)
    as_last = list(map(int.bit_count, open_planes))
    as_placed = weigh_planes(planes_of(placed, area), add_up(open_planes, area))
    return sum(as_last), [a + b for a, b in zip(as_last, as_placed, strict=True)]


def weigh_planes(planes: list[int], digits: list[int]) -> list[int]:
    """For each plane, the sum of its rows' weights. `digits[k]` holds bit `k` of every weight."""
    digits = digits[::-1]
    sums = []
    for plane in planes:
        total = 0
        if plane:
            for digit in digits:
                total += total + (plane & digit).bit_count()
        sums.append(total)
    return sums

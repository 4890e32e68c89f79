import re
import subprocess
import sys

import pytest
from brotli import decompress

from tools.bytecode import unzipped, zipped
from tools.environments import node, requirements
from tools.machine import ROOT

KNOWN_VALUES = (
    "tests/engine/test_rules.py",
    "tests/engine/test_boards.py::test_a_seed_always_gives_the_same_board",
    "tests/engine/test_boards.py::test_a_date_always_gives_the_same_daily_board",
    "tests/engine/test_boards.py::test_a_released_code_opens_its_board",
    "tests/engine/test_counter.py::test_counts_past_two_to_the_53_are_exact",
    "tests/engine/test_shots.py::test_a_date_keeps_its_position",
    "tests/app/test_daily_logic.py::test_a_dates_puzzle_never_changes",
    "tests/app/test_kinds.py::test_a_code_keeps_its_puzzle",
)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("chosen", "fewest"),
    [
        pytest.param(KNOWN_VALUES, 30, id="known values"),
        pytest.param(("tests/engine", "tests/app"), 1000, id="all", marks=pytest.mark.thorough),
    ],
)
def test_the_engines_tests_pass_in_pyodide_on_the_shipped_wheel(dist, tmp_path, chosen, fewest):
    pure = ("--only-binary=:all:", "--platform=any", "--python-version=3.14")
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", tmp_path, *pure]
    subprocess.run([*download, *requirements("in-pyodide")], check=True)
    (wheel,) = dist.glob("engine/*/raybox-*.whl.bin")
    (whole,) = dist.glob("raybox-*.whl")  # Some tests draw with the command, which the page lacks.
    files = {name: data for name, data in unzipped(whole.read_bytes()).items() if "/cli/" in name}
    files |= unzipped(decompress(wheel.read_bytes()))
    (tmp_path / wheel.stem).write_bytes(zipped(files))

    command = [node(), ROOT / "tests/command/in_pyodide.js", tmp_path, ROOT / "tests", *chosen]
    done = subprocess.run(command, capture_output=True, text=True, timeout=840)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-2000:]
    assert re.search(r"site-packages/raybox/__init__\.pyc? on emscripten", done.stdout)
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > fewest

import re
import subprocess
import sys

import pytest

from tools.environments import node, requirements
from tools.machine import ROOT
from tools.packing import unpacked


@pytest.mark.timeout(900)
def test_the_engines_tests_pass_in_pyodide_on_the_shipped_wheel(dist, tmp_path):
    pure = ("--only-binary=:all:", "--platform=any", "--python-version=3.14")
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", tmp_path, *pure]
    subprocess.run([*download, *requirements("in-pyodide")], check=True)
    (wheel,) = dist.glob("engine/*/raybox-*.whl.bin")
    (tmp_path / wheel.stem).write_bytes(unpacked(wheel))

    command = [node(), ROOT / "tests/command/in_pyodide.js", tmp_path, ROOT / "tests"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=840)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-2000:]
    assert re.search(r"site-packages/raybox/__init__\.pyc? on emscripten", done.stdout)
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 200

import gzip
import io
import os
import re
import socket
import struct
import subprocess
import sys

import pytest

from tests.command.project_copy import copy_project
from tools import bytecode, environments, machine, serve
from tools.machine import ROOT, SetupError


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.thorough
def test_a_second_build_from_awkward_paths_gives_the_same_bytes(dist, tmp_path):
    folder, env = copy_project(tmp_path)
    for name in ("py/raybox", "web/icons", "web/licences"):
        (folder / name / ".DS_Store").write_bytes(b"What a Mac leaves in a folder.")
    (folder / "py/raybox/text/catalogues/de.mo").write_bytes(b"What Poedit leaves on saving.")
    subprocess.run([sys.executable, folder / "build.py"], cwd=tmp_path, env=env, check=True)
    built, again = contents(dist), contents(folder / "dist")
    assert [name for name in built | again if built.get(name) != again.get(name)] == []


def test_the_engine_is_under_4_18_mb_on_a_host_that_does_not_compress(dist):
    assert 3e6 < sum(path.stat().st_size for path in dist.glob("engine/*/*")) < 4.18e6


def test_all_that_the_first_paint_needs_is_under_50_kb_gzipped(dist):
    page = dist / "index.html"
    files = [
        page,
        *(dist / name for name in re.findall(r'"(shell-[^"]+)"', page.read_text("utf-8"))),
    ]
    assert 20_000 < sum(len(gzip.compress(path.read_bytes())) for path in files) < 50_000


def test_a_language_adds_under_145_kb_on_a_host_that_does_not_compress(dist):
    (folder,) = dist.glob("shell-*/languages")
    for later in folder.glob("*.bin"):
        files = (later, later.with_suffix(".js"), folder / "text.woff2")
        assert 30_000 < sum(path.stat().st_size for path in files) < 145_000
    assert len(list(folder.glob("*.bin"))) >= 4


def test_no_style_uses_a_text_decoration_that_safari_drops(dist):
    """Before 26.2, Safari takes only the line in that shorthand."""
    styles = "".join(path.read_text("utf-8") for path in dist.rglob("*.css"))
    values = set(re.findall(r"[{;]text-decoration:([^;}]+)", styles))
    assert values
    assert values <= {"none", "underline", "overline", "line-through"}


def test_the_site_has_a_service_worker_and_no_source_maps(dist):
    assert '"hasServiceWorker": true' in (dist / "index.html").read_text("utf-8")
    assert (dist / "sw.js").is_file()
    assert list(dist.rglob("*.map")) == []


@pytest.mark.thorough
def test_the_engines_tests_need_no_npm_and_no_browser():
    command = [sys.executable, "build.py", "test", "tests/engine", "tests/app", "--setup-only"]
    no_programs = {**os.environ, "PATH": ""}
    done = subprocess.run(command, cwd=ROOT, env=no_programs, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr


def test_a_missing_program_comes_with_its_remedy(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match=r"npm is not installed.*apt-get install nodejs npm"):
        environments.ensure_npm()
    with pytest.raises(SetupError, match="Do this"):
        machine.run("no-such-program", remedy="Do this")


def test_with_no_matching_python_there_is_no_compiler(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert bytecode.compiler("3.99") is None


@pytest.mark.parametrize("name", ["tiny.zip", "tiny-1-py3-none-any.whl"])
def test_the_compiler_does_not_delete_or_rename_its_open_source(name, dist, tmp_path, monkeypatch):
    """Only Windows refuses that, so elsewhere look for the same file afterwards."""
    if not (venv := next(machine.CACHE.glob("compiler*"), None)):
        pytest.skip("needs a CPython of Pyodide's version")

    def run_and_check(*command, env):
        before = command[-1].stat()
        machine.run(*command, env=env)
        assert os.path.samestat(before, command[-1].stat())

    monkeypatch.setattr(bytecode, "run", run_and_check)
    monkeypatch.setattr(bytecode, "CACHE", tmp_path)
    _, data = bytecode.compiled(environments.python_in(venv), name, bytecode.zipped({"a.py": b""}))
    assert list(bytecode.unzipped(data)) == ["a.pyc"]


def test_a_tool_may_print_any_letter(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As in a pipe on Windows.
    assert machine.run(sys.executable, "-c", "print('Zoë Łęcka')") == "Zoë Łęcka\n"


def test_news_survives_an_output_that_lacks_a_letter(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    machine.say("Zoë Ł")
    assert sys.stdout.buffer.getvalue().decode("cp1252").strip() == r"Zoë \u0141"


def test_a_port_that_is_in_use_comes_with_its_remedy():
    with serve.listen(0, serve.Handler) as first, pytest.raises(SetupError, match="--port"):
        serve.listen(first.server_address[1], serve.Handler)


def test_the_server_starts_without_looking_up_its_name(monkeypatch):
    monkeypatch.setattr(socket, "gethostbyaddr", lambda _: pytest.fail("this can stall a Mac"))
    serve.listen(0, serve.Handler).server_close()


def test_a_link_to_the_page_unfolds_into_a_picture(dist):
    """The workflow that publishes the site runs this test with the site's address set."""
    (address,) = re.findall(
        r'"og:image" content="([^"]+)"', (dist / "index.html").read_text("utf-8")
    )
    folder, _, picture = address.rpartition("/")
    assert folder == os.environ.get("RAYBOX_URL", "").rstrip("/")
    assert struct.unpack(">II", (dist / picture).read_bytes()[16:24]) == (1200, 630)

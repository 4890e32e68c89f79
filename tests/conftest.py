"""Pyodide loads this file too, and has no tools/ or filelock, so fixtures import those late."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left to run it alone at the end."""
    items.sort(key=lambda item: item.path.name != "test_in_pyodide.py")


@pytest.fixture(scope="session")
def once_per_run(tmp_path_factory, worker_id):
    """Does a named task in the first pytest-xdist worker that asks, while the others wait."""
    from filelock import FileLock

    own = tmp_path_factory.getbasetemp()
    common = own if worker_id == "master" else own.parent

    def once_per_run(name, task):
        with FileLock(common / f"{name}.lock"):
            if not (done := common / f"{name}.done").exists():
                task()
                done.touch()

    return once_per_run


@pytest.fixture(scope="session")
def dist(once_per_run):
    """The site's folder, newly built. A run in which no test asks for it needs no npm."""
    from tools import site
    from tools.machine import ROOT

    once_per_run("site", lambda: site.build(ROOT / "dist"))
    return ROOT / "dist"

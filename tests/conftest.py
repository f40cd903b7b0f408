import gc
import os
import shutil
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support import REPO, Studio, commit, git

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=5000
)
settings.load_profile("quick")

# A shell's background job ignores Ctrl-C, and so would every command that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Container images often set this, and then each command that a test starts compiles all of rulesc.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# As the command does for itself, in `rulesc.cli.run`.
gc.set_threshold(50_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A test that installs rulesc imports few of the modules that pip would compile.
os.environ["PIP_COMPILE"] = "false"

# Node would read these certificates at every start, and no test needs them.
os.environ.pop("NODE_EXTRA_CA_CERTS", None)

# Compiled code checks no bounds unless it is asked to.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ.setdefault("RULESC_CACHE", str(REPO / ".rulesc_cache"))


def pytest_addoption(parser):
    parser.addoption("--rewrite-golden", action="store_true", help="rewrite tests/golden/")


def pytest_collection_modifyitems(config, items):
    if config.getoption("rewrite_golden"):
        items[:] = [item for item in items if "golden" in item.fixturenames]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture
def golden(pytestconfig):
    """Compare a text with a file in tests/golden/, which `make golden` rewrites."""

    def compare(name, text):
        file = REPO / "tests" / "golden" / name
        if pytestconfig.getoption("rewrite_golden"):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())
        assert text == file.read_bytes().decode(), "If the change is meant, run `make golden`."

    return compare


@pytest.fixture
def studio(tmp_path, monkeypatch):
    root = tmp_path / "project"
    root.mkdir()
    monkeypatch.chdir(root)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return Studio(root)


@pytest.fixture
def shipped(studio):
    """A project with the games that rulesc ships."""
    shutil.copytree(REPO / "rules", studio.root / "rules")
    return studio


@pytest.fixture
def branch(shipped):
    """The shipped games committed on main, with a new branch checked out."""
    git("init", "-b", "main")
    commit()
    git("switch", "-c", "work")
    return shipped

import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.support import REPO, Studio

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

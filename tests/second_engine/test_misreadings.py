"""The replays catch an engine that misreads the manual.

Each misreading is a name, then a piece of the second engine's text, then what replaces it.
"""

import json

import pytest

from rulesc.project.resources import engine_source
from rulesc.workflows.suite import suite
from tests.second_engine.node import HERE, drive

MISREADINGS = {
    name: (old.removeprefix("- ").replace("\\n", "\n"), new.removeprefix("+ "))
    for name, old, new in map(str.splitlines, (HERE / "misreadings.txt").read_text().split("\n\n"))
}


def failures(names, files):
    """Return the replays that fail under each misreading, in the first file that has any."""
    engines = {name: engine_source().replace(*MISREADINGS[name]) for name in names}
    return drive("check-engines.mjs", engines=engines, files=files, firstOnly=True)


@pytest.fixture(scope="module")
def in_the_suite():
    # The long turns come last, so that few engines have to play them.
    cases = sorted(suite()["cases"], key=lambda case: case["game"].startswith("limits"))
    return failures(MISREADINGS, cases)


@pytest.mark.parametrize("name", MISREADINGS)
def test_the_suite_catches(name, in_the_suite):
    assert engine_source().count(MISREADINGS[name][0]) == 1
    assert in_the_suite[name]
    # A slip in the replacement itself would fail too, and prove nothing.
    assert not any("is not defined" in found["difference"] for found in in_the_suite[name])


def test_the_wheel_games_own_replays_name_the_fault(shipped):
    file = json.loads(shipped.run("replays", "1.0.0", "--game", "wheel").stdout)
    named_by = {
        "players who are out are paid": "with a player who is out",
        "an option needs more than its price": "with the exact price",
    }
    for name, found in failures(named_by, [file]).items():
        assert any(named_by[name] in failure["replay"] for failure in found), name
    # No turn of this game can give two skips, so that misreading is left to the suite.
    assert "turn:skips-add-up" in file["not_covered"]

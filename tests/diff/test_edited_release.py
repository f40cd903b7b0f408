import pytest

from tests.support import REPO


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[move: 5], weight: 3", "[move: 5], weight: 2"),
        ("pot: 20", "pot: 21"),
        ("toll passes, max: 1", "toll passes, max: 2"),
        ("else: [pay: {amount: 15", "else: [pay: {amount: 16"),
        ("do: [move: -2]", "do: [move: -3]"),
        ("shuffle: when_empty", "shuffle: each_draw"),
        ("goal: {stars: 5}", "goal: {stars: 6}"),
        ("ranking: [stars, coins]", "ranking: [coins, stars]"),
        ("many: gems", "many: jewels"),
    ],
)
def test_the_error_for_an_edited_release_points_at_the_edit(studio, old, new):
    path, season = "rules/season/1.0.0.yaml", (REPO / "examples/wheel-season.yaml").read_text()
    studio.write(path, season)
    studio.run("release", "1.0.0")
    studio.edit(path, old, new)
    [fault] = studio.faults()
    line = season[: season.index(old)].count("\n") + 1
    assert (fault["id"], fault["line"]) == ("release-changed", line)

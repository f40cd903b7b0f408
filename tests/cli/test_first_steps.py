import json
import re

import pytest

import rulesc


def status(studio):
    return json.loads(studio.run("status", "--format", "json").stdout)


def test_status_leads_from_a_draft_to_the_next(studio):
    def step():
        return status(studio)["next"]["command"]

    studio.draft("1.0.0", "players: 3")
    assert (step(), status(studio)["site"]["up_to_date"]) == ("rulesc check", None)
    studio.draft("1.0.0")
    for expected in ("release 1.0.0", "build", "new"):
        assert step() == f"rulesc {expected}"
        studio.run(*expected.split())
    assert step() == "rulesc serve --watch"
    assert status(studio)["site"] == {"path": "site", "up_to_date": True, "previews": []}


def test_status_gives_each_state_and_bump(studio):
    studio.release("1.0.0")
    studio.release("1.1.0-rc.1")
    studio.release("1.1.0")
    studio.run("withdraw", "1.1.0")
    studio.draft("1.0.1", "coins: {starting: 5}", extends="1.0.0")
    [game] = status(studio)["games"]
    found = [(v["version"], v["state"], v["required_bump"], v["bump_ok"]) for v in game["versions"]]
    assert (game["latest"], found) == (
        "1.0.0",
        [
            ("1.1.0", "withdrawn", None, None),
            ("1.1.0-rc.1", "pre-release", None, None),
            ("1.0.1", "draft", "minor", False),
            ("1.0.0", "released", None, None),
        ],
    )
    assert "minor bump from 1.0.0 and its number is too small" in studio.run("status").stdout


@pytest.mark.parametrize(("game", "version"), [("wheel", "1.2.0"), ("wwb", "1.1.0")])
def test_a_new_draft_shows_an_edit_that_works(shipped, game, version):
    shipped.run("new", "--game", game)
    assert "No changes" in shipped.run("diff", "--game", game).stdout
    path = f"rules/{game}/{version}.yaml"
    head, mark, example = shipped.read(path).partition("# notes")
    shipped.write(path, head + re.sub("(?m)^# ", "", mark + example))
    assert shipped.faults(path) == []
    shipped.run("diff", "--game", game, "--exit-code", status=1)


def test_diff_finds_the_predecessor(shipped):
    whole = shipped.run("diff", "1.0.0", "1.1.0").stdout
    assert shipped.run("diff").stdout == shipped.run("diff", "1.1.0").stdout == whole
    shipped.run("release", "1.1.0")
    assert shipped.run("diff", "latest").stdout == whole
    assert "has no draft" in shipped.run("diff", status=2).stderr


def test_no_hint_suggests_a_version_that_is_taken(shipped):
    shipped.draft("1.0.1", "coins: {starting: 5}", extends="1.0.0", game="wheel")
    assert "Make it 1.2.0" in shipped.faults()[0]["hint"]
    assert "use 1.2.0" in shipped.run("diff", "1.0.1").stdout
    for version in ("1.1", "1.1.0"):
        assert "next free one is 1.2.0" in shipped.run("new", version, status=2).stderr


@pytest.mark.parametrize(
    ("folder", "game"), [("rules", "wheel"), ("rules/wwb/released", "wwb"), ("a/b", "wheel")]
)
def test_commands_find_the_rules_from_a_subfolder(shipped, monkeypatch, folder, game):
    (shipped.root / folder).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(folder)
    assert shipped.bundle()["game"] == game
    assert "--rules" not in shipped.run("build").stdout
    assert (shipped.root / "site/wheel/index.json").exists()
    with pytest.raises(rulesc.CannotRunError):
        rulesc.check_rules()


@pytest.mark.parametrize(("typed", "meant"), [("biuld", "build"), ("analyse", "analyze")])
def test_a_mistyped_command(studio, typed, meant):
    assert f'Did you mean "{meant}"?' in studio.run(typed, status=2).stderr


def test_init_says_that_windows_cannot_hold_a_game(studio):
    assert 'Windows cannot hold a folder called "aux"' in studio.run("init", "--game", "aux").output

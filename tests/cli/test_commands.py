import os
import pty
import subprocess

import pytest

import rulesc
from rulesc.cli import COMMANDS
from tests.support import RULESC, files_under


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(studio, command):
    assert f"  rulesc {command}" in studio.run(command, "--help").stdout


def test_version(studio):
    assert studio.run("--version").stdout == f"rulesc {rulesc.__version__}\n"


def test_init_makes_a_game_that_build_publishes(studio):
    studio.run("init", "--game", "river-race")
    studio.run("build", "--strict")
    assert studio.json("site/river-race/index.json")["latest"] == "1.0.0"


def test_init_overwrites_nothing(shipped):
    shipped.write("schemas/rules.schema.json", "mine")
    before = files_under(".")
    shipped.run("init")
    assert before.items() <= files_under(".").items()
    assert not (shipped.root / "rules/my-game").exists()


def test_a_diagnostic_says_where_what_and_what_to_do(shipped):
    shipped.draft("1.2.0", "board:\n  spaces:\n    7: big-prise", extends="1.0.0", game="wheel")
    result = shipped.run("check", status=1)
    assert result.stdout == ""
    assert result.stderr == (
        "rules/wheel/1.2.0.yaml:6:8: error[unknown-tile]: "
        'Space 7 uses the tile "big-prise", which is not defined.\n'
        "    6 |     7: big-prise\n"
        "      |        ^^^^^^^^^\n"
        '  hint: Did you mean "big-prize"?\n'
        "Checked 4 rules files: 1 error.\n"
    )


def test_github_annotations_are_escaped(studio):
    studio.write("a,b.yaml", 'format: 1\nversion: "5%\\n::error::x"\nextends: 1.0.0\n')
    studio.write("1.0.0.yaml", studio.draft("1.0.0").read_text())
    [line] = studio.run("check", "a,b.yaml", "--format", "github", status=1).stdout.splitlines()
    assert line.startswith('::error file=a%2Cb.yaml,line=2,col=10,title=wrong-version::"5%25\\n')


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["show", "9.9.9"], "1.1.0 and 1.0.0"),
        (["show", "--players", "9"], "2 to 4 players"),
        (["show", "--game", "whel"], 'Did you mean "wheel"?'),
        (["show", "--game", "wwb", "--variant", "longer"], "longer-game"),
        (["check", "rules"], "is a folder"),
        (["show", "nope.yaml"], "no file"),
        (["check", "--rules", "nope"], "rulesc init"),
        (["release", "1.2"], "1.1.0 and 1.0.0"),
        (["init", "x", "--game", "../x"], "cannot be a game's id"),
    ],
)
def test_a_command_that_cannot_run_exits_2(shipped, args, said):
    assert said in shipped.run(*args, status=2).stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(studio, no_color, coloured):
    studio.draft("1.0.0", "players: 3")
    reader, terminal = pty.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*RULESC, "check"], stderr=terminal, env=env, check=False)
    assert (b"\x1b[" in os.read(reader, 10_000)) == coloured
    assert "\x1b" not in studio.spawn("check").stderr


def test_the_python_api(shipped):
    assert rulesc.check_rules() == []
    assert rulesc.load_bundle("latest", game="wwb")["name"] == "W.W.B"
    assert "wheel/latest.json" in rulesc.build_site("out")
    with pytest.raises(rulesc.CannotRunError):
        rulesc.load_bundle("9.9.9")
    with pytest.raises(rulesc.RulesError, match="empty"):
        rulesc.load_bundle(shipped.write("empty.yaml", ""))

"""Each rule of play has a case, whose states were worked out from the rules and not recorded."""

import re
from copy import deepcopy
from importlib.resources import files
from itertools import islice

import pytest

from rulesc.engine import assemble
from rulesc.model.bundle import read_game
from rulesc.replay.notation import expand
from rulesc.replay.turns import seeded
from rulesc.report.match_text import match_blocks
from rulesc.workflows.suite import cases, replay_file
from tests.replay.tools import first_difference

CASES = dict(cases())


@pytest.mark.parametrize("id", CASES)
def test_a_case_is_valid_rules_that_the_engine_follows_and_play_can_tell(id):
    file = replay_file(id, CASES[id])
    game, [replay] = read_game(file["bundle"]), file["replays"]
    assert first_difference(game, replay) is None, replay["name"]
    turns = islice(seeded(assemble(game, replay["players"]), 0), 12)
    assert all(block.bullets for block in match_blocks(game, turns))


def test_no_case_is_hidden_by_another_of_the_same_name():
    texts = (file.read_text("utf-8") for file in (files("rulesc.replay") / "cases").iterdir())
    written = [name for text in texts for name in re.findall(r"(?m)^(\w.*):$", text)]
    assert sorted(written) == sorted({case.replay["name"] for case in CASES.values()})


SHOP = {
    "counters": {"stars": {"one": "star", "many": "stars"}},
    "dice": {"pair": {"faces": [1, 2], "count": 2}},
    "turn": [{"move_by": "pair"}, {"choice": [[{"spend": 11}], [{"gain": {"stars": 1}}]]}],
    "start": {"seat": 1, "round": 3, "coins": [4, 10]},
    "turns": [
        {
            "seat": 1,
            "inputs": [{"roll": "pair", "faces": [2, 1]}, {"option": 1, "of": [1]}],
            "space": [1, 4],
            "stars": [0, 1],
        }
    ],
}


def test_a_case_expands_to_whole_states():
    def state(*seats):
        rest = {"shields": 0, "skips": 0, "waiting": False, "out": False}
        players = [{"space": s, "coins": c, "counters": {"stars": n}} | rest for s, c, n in seats]
        return {"round": 3, "pot": 0, "players": players}

    replay = expand("Shop", SHOP).replay
    assert replay["start"] == {"seat": 1} | state((1, 4, 0), (1, 10, 0))
    assert replay["turns"][0]["after"] == state((1, 4, 0), (4, 10, 1))
    assert replay["winners"] is None


def test_a_case_cannot_change_what_its_game_lacks():
    with pytest.raises(ValueError, match="keys"):
        expand("Slip", SHOP | {"turns": [{"seat": 0, "keys": [1, 0]}]})


ROLL, OPTION = SHOP["turns"][0]["inputs"]


@pytest.mark.parametrize(
    ("path", "value", "kind", "said"),
    [
        ("turns.0.seat", 0, "seat", "the replay has 1, but the rules give 2"),
        ("turns.0.inputs", [OPTION], "question", 'a choice, but the rules give a roll of "pair"'),
        ("turns.0.inputs", [ROLL], "question", "has none, but the rules give a choice"),
        ("turns.0.inputs", [ROLL, OPTION, ROLL], "question", "but the rules give none"),
        ("turns.0.inputs.0.roll", "die", "question", 'has a roll of "die"'),
        ("turns.0.inputs.0.faces", [3], "answer", "has 1, but the rules give 2"),
        ("turns.0.inputs.0.faces", [3, 0], "answer", "No die shows 3"),
        ("turns.0.inputs.1.of", [0, 1], "of", "has 1 and 2, but the rules give 2"),
        ("turns.0.inputs.1", {"option": 0}, "answer", "1 is no open answer to a choice"),
        ("turns.0.after.round", 4, "state", "The round: the replay has 4"),
        ("turns.0.after.pot", 4, "state", "The pot: the replay has 4"),
        ("turns.0.after.players.0.out", 0, "state", "has 0, but the rules give false"),
        ("turns.0.after.players.1.counters", {}, "state", 'Seat 2, counter "stars"'),
        ("winners", [], "winners", "nobody, but the rules give a game that is not over"),
    ],
)
def test_the_first_difference_is_named(path, value, kind, said):
    file = replay_file("shop", expand("Shop", deepcopy(SHOP)))
    game, [replay] = read_game(file["bundle"]), file["replays"]
    assert first_difference(game, replay) is None
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    holder = replay
    for key in way:
        holder = holder[key]
    holder[last] = value
    found = first_difference(game, replay)
    assert (found.turn, found.kind) == (1, kind)
    assert said in found.message


def test_a_turn_after_the_end_is_a_difference():
    case = {"base": "track", "turn": [{"move": 13}], "winners": [0]}
    file = replay_file(
        "late", expand("Late", case | {"turns": [{"seat": 0, "space": [13, 0]}] * 2})
    )
    found = first_difference(read_game(file["bundle"]), file["replays"][0])
    assert (found.turn, found.message) == (2, "There is no such turn, because the game is over.")

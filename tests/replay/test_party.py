"""Covering and verifying the rules of party boards."""

import json
import shutil

import pytest

from rulesc import make_replays
from rulesc.engine import Ending, assemble, questions, transfers, turns
from rulesc.model.bundle import read_game
from rulesc.replay.covering import cover
from rulesc.replay.log import start_faults
from rulesc.replay.turns import seeded
from tests.replay.tools import first_difference
from tests.support import FIXTURES, REPO, game_of

STORED = FIXTURES / "format-1-party"


def covered(replays):
    return {id for replay in replays for id in replay["covers"]}


def stored_game(name, version):
    path = STORED / f"rules/{name}/released/{version}.bundle.json"
    return read_game(json.loads(path.read_bytes()))


@pytest.fixture(scope="module")
def sampler():
    game = stored_game("sampler", "1.1.0")
    return game, cover(game)


@pytest.mark.parametrize("name", ["party-board", "lots-and-rent"])
def test_an_example_is_covered_whole_from_starts_that_could_be(name):
    file = make_replays(REPO / f"examples/{name}.yaml")
    game = read_game(file["bundle"])
    assert file["not_covered"] == []
    for replay in file["replays"]:
        assert first_difference(game, replay) is None
        assert not (
            replay["start"] and list(start_faults(game, replay["players"], replay["start"]))
        )


def test_each_addition_is_covered(sampler):
    not_covered, replays = sampler[1]
    lot, shrine, hall = "tiles.lot.effects.0", "tiles.shrine.on_pass.0", "board.spaces.8.effects.0"
    tests = [f"{lot}.owner", f"{lot}.if.else.1.level", f"{hall}.owned", f"{shrine}.marker"]
    assert not not_covered
    assert covered(replays) >= {
        *("exit:3.4", "exit:3.9", "marker:star.4", "marker:star.9", "move:onto-start"),
        *("prize:minigame.0", "prize:minigame.1", "turn:round-end", "turn:out-frees-spaces"),
        *(f"{side}:{test}" for side in ("holds", "fails") for test in tests),
        *(f"owner:{lot}.if.else.0.{who}" for who in ("player", "other", "retired")),
        *(f"times-{how}:{lot}.if.else.0" for how in ("none", "several")),
        *(f"price:{lot}.if.then.0.0", f"short:{lot}.if.then.0.0.coins"),
        *(f"ending:{how}.{by}" for how in ("rounds", "all-retired") for by in ("stars", "owned")),
        *("ending:all-retired-tie", "ending:retired-wins", f"ending:win.{hall}.if.then.0"),
        *("turn:last-plays-on", "one-retired:play.round_end.0", "one-out:play.round_end.0"),
    }


def test_a_track_is_covered_with_its_leader_and_its_finish():
    not_covered, replays = cover(stored_game("race", "1.0.0"))
    assert not not_covered
    assert covered(replays) >= {"turn:retired-at-finish", "ahead:board.spaces.3.effects.0"}
    assert "ending:finish" not in covered(replays)


def test_moves_that_ask_nothing_are_covered():
    game = game_of("""
    board: {shape: ring, size: 6, paths: {1: [2, 5], 4: [1]}}
    play: {turn: [choice: [[advance_to: 6], [move: -2], [for: {who: next, do: [move: 2]}]]]}
    """)
    unasked = {f"unasked:play.turn.0.choice.{path}" for path in ("0.0", "2.0.for.do.0")}
    assert covered(cover(game).replays) >= {*unasked, "move:back-along-paths"}


@pytest.mark.parametrize(
    ("module", "name"), [(questions, "one short"), (transfers, "counts several times")]
)
def test_an_amount_that_is_not_multiplied_fails_by_name(sampler, monkeypatch, module, name):
    game, (_, replays) = sampler
    monkeypatch.setattr(module, "multiplied", lambda _, amount, *rest: amount)
    assert any(name in each["name"] and first_difference(game, each) for each in replays)


def test_what_no_replay_shows_is_named():
    game = game_of("""
    players: {min: 2, max: 2}
    counters: {keys: {one: key, many: keys, max: 1}}
    contests: {race: {name: Race, prizes: [3, 2, 1]}}
    board:
      {shape: ring, size: 3, paths: {1: [1], 2: [3, 1]}, markers: {star: {name: Star, starts: 2}}}
    play:
      turn:
        - move: 1
        - contest: race
        - gain: {amount: 1, per: keys}
        - if: {marker: star, then: [win: now]}
    """)
    assert set(cover(game).not_covered) == {
        *("space:2", "space:3", "exit:2.3", "exit:2.1", "prize:race.2"),
        *("times-several:play.turn.2", "holds:play.turn.3.marker", "branch:play.turn.3.then"),
        "ending:win.play.turn.3.if.then.0",
    }


@pytest.mark.parametrize(("most", "ending"), [(2, Ending.NONE), (1, Ending.TOO_MANY_EFFECTS)])
def test_a_contest_counts_as_one_effect(monkeypatch, most, ending):
    monkeypatch.setattr(turns, "MOST_EFFECTS", most)
    game = game_of("""
    contests: {race: {name: Race, prizes: [3, 2]}}
    play: {turn: [contest: race, gain: 1]}
    """)
    assert next(seeded(assemble(game, 2), 0)).ending == ending


def lot(space, owner, level):
    return {"space": space, "owner": owner, "level": level}


def state(*seats, **table):
    rest = {"shields": 0, "skips": 0, "waiting": False, "out": False}
    players = [
        {"space": space, "coins": coins, "counters": {"stars": stars}, "retired": space is None}
        | rest
        for space, coins, stars in seats
    ]
    return {"round": 1, "pot": 0, "players": players, "spaces": [lot(2, 0, 1)]} | table


GONE = object()


@pytest.fixture
def verify(studio):
    """Verify, with one value changed, a turn that buys the star, picks an exit and ends a round."""
    shutil.copytree(STORED / "rules", "rules")
    inputs = [
        *({"roll": "die", "faces": [2]}, {"exit": 9, "of": [4, 9]}, {"option": 0}),
        {"relocate": "star", "space": 4},
        *({"contest": "minigame", "seat": seat} for seat in (2, 1)),
    ]
    start = state((None, 20, 0), (1, 20, 0), (3, 20, 0), markers={"star": 9}, seat=2)
    after = state((None, 20, 0), (1, 24, 0), (10, 10, 2), markers={"star": 4})
    turn = {"seat": 2, "inputs": inputs, "after": after}
    replay = {"variant": None, "players": 3, "start": start, "turns": [turn], "winners": None}
    head = json.loads((STORED / "sampler-replays.json").read_bytes())

    def verify(path, value, status):
        holder, (*way, last) = replay, (int(k) if k.isdigit() else k for k in path.split("."))
        for key in way:
            holder = holder[key]
        holder[last] = value
        if value is GONE:
            del holder[last]
        studio.write("log.json", json.dumps(head | {"replays": [replay]}))
        return studio.run("verify", "log.json", status=status).output

    return verify


def test_a_turn_with_each_new_input_verifies(verify):
    assert "No difference" in verify("name", "Whole", 0)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("inputs.1", {"exit": 5}, "Space 5 is no open answer to a junction: only space 4 and"),
        ("inputs.1.of", [9, 4], "has space 9 and space 4, but the rules give space 4 and space 9"),
        ("inputs.1", GONE, "has a choice, but the rules give a junction"),
        ("inputs.3.space", 9, 'Space 9 is no open answer to a new space for "star": only space 4'),
        ("inputs.3.relocate", "moon", 'has a new space for "moon", but'),
        ("inputs.4.seat", 0, '1 is no open answer to a place in "minigame": only 2 and 3'),
        ("inputs.5.seat", 2, '3 is no open answer to a place in "minigame": only 2'),
        ("inputs.5", GONE, 'has none, but the rules give a place in "minigame"'),
        ("after.markers.star", 9, 'The marker "star": the replay has 9, but the rules give 4'),
        ("after.markers", GONE, 'The marker "star": the replay has none'),
        ("after.spaces", [], "owner of space 2: the replay has nobody, but the rules give seat 1"),
        ("after.spaces", GONE, "The owner of space 2: the replay has none"),
        ("after.spaces.0.level", 2, "The level of space 2: the replay has 2"),
        ("after.spaces", [lot(2, 0, 1), lot(3, None, 0)], 'list of "spaces": the replay has 2 and'),
        ("after.players.0.retired", GONE, 'Seat 1, "retired": the replay has none'),
        ("after.players.0.out", True, 'Seat 1, "out": the replay has true'),
    ],
)
def test_a_difference_is_named(verify, path, value, said):
    assert said in verify(f"turns.0.{path}", value, 1)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("seat", 0, "seat must be that of a player who has not retired"),
        ("players.0.space", 1, "players[0] has retired, so its space must be null"),
        ("players.0.out", True, "players[0] has retired, so out must be false"),
        ("players.1.retired", GONE, "players[1].retired must be given in this game"),
        ("spaces", GONE, "spaces must be given in this game"),
        ("spaces.0.space", 11, "spaces[0].space must be on the board"),
        ("spaces.0.owner", 3, "spaces[0].owner must be the seat of a player who is not out"),
        ("spaces.0.owner", "me", "spaces[0].owner must be a whole number or null"),
        ("spaces", [lot(2, 0, 1)] * 2, "spaces[1].space must be higher than the one before it"),
        ("spaces", [lot(2, None, 0)], "spaces[0] has no owner and no level"),
        ("markers", GONE, 'markers must hold "star"'),
        ("markers.moon", 4, 'markers must hold "star"'),
        ("markers.star", 99, "markers.star must be where it starts, or on a space that it moves"),
    ],
)
def test_a_start_that_cannot_be_is_refused(verify, path, value, said):
    assert f"replays[0].start.{said}" in verify(f"start.{path}", value, 2)


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        ("gain: 1", "spaces must be left out in this game"),
        ("upgrade: 1", "spaces[0].owner must be null, because nothing claims a space"),
        ("claim: here", "spaces[0].level must be 0, because nothing upgrades a space"),
    ],
)
def test_a_start_cannot_hold_what_its_game_lacks(effect, fault):
    start = state((1, 20, 0), (1, 20, 0), seat=0, markers={"star": 1})
    assert set(start_faults(game_of(f"play: {{turn: [{effect}]}}"), 2, start)) >= {
        *(fault, "markers must hold nothing", "players[0].retired must be left out in this game")
    }

import pytest

from rulesc import make_replays
from rulesc.engine import calls, effects, parties, questions, transfers, turns
from rulesc.engine.program import Op, Who
from rulesc.model.bundle import read_game
from rulesc.project import resources
from rulesc.replay.covering import cover
from rulesc.replay.log import start_faults
from rulesc.replay.rolls import distinct_rolls
from rulesc.replay.runner import Runner
from rulesc.replay.written import file_text
from rulesc.workflows.suite import cases, replay_file
from tests.games import Designer
from tests.replay.tools import first_difference
from tests.support import REPO, game_of

LOOP = "decks: {d: {cards: {a: {effects: [if: {from_round: 1, then: [draw: d]}]}}}}"


@pytest.fixture(scope="module")
def wheel():
    return make_replays("1.0.0", rules_dir=REPO / "rules", game="wheel")


def failures(file):
    game = read_game(file["bundle"])
    return [replay["name"] for replay in file["replays"] if first_difference(game, replay)]


def covered(replays):
    return {id for replay in replays for id in replay["covers"]}


def test_the_wheel_game_is_covered_at_each_count(wheel):
    assert not failures(wheel)
    assert wheel["not_covered"] == ["turn:skips-add-up"]
    assert len({replay["name"] for replay in wheel["replays"]}) == len(wheel["replays"])
    for players in (2, 3, 4):
        ids = covered(replay for replay in wheel["replays"] if replay["players"] == players)
        assert {f"space:{number}" for number in range(1, 37)} <= ids
        assert sum(id.startswith("card:") for id in ids) == 12
        assert {"ending:tie", "ending:last-left", "shielded:tiles.tax.effects.0"} <= ids


def test_paying_players_who_are_out_fails_by_name(wheel, monkeypatch):
    def next_of(match, who, seat, last):
        later = parties.in_order(match, last, 1)
        return later if who == Who.EVERYONE and later != seat else parties.NOBODY

    monkeypatch.setattr(transfers, "next_of", next_of)
    name = "Shared prize (26), with a player who is out and does not count [3 players]"
    assert name in failures(wheel)


@pytest.mark.parametrize(("slip", "name"), [(1, "with the exact price"), (-1, "one short")])
def test_a_price_that_is_off_by_one_fails_by_name(wheel, monkeypatch, slip, name):
    def can_pay(match, option):
        costs = match.program.entries[option.first : option.first + option.count]
        held = match.table.players[match.table.seat].holdings
        return all(held[price.of] >= price.cost + slip for price in costs)

    monkeypatch.setattr(questions, "_can_pay", can_pay)
    assert any(f"Fork (20), {name}" in failure for failure in failures(wheel))


def test_setting_skips_fails_the_suite_and_any_game_that_can_show_it(monkeypatch):
    def perform(match, answer):
        if match.program.code[(state := match.state).at].op == Op.SKIP_TURNS:
            state.players[state.stack[state.height - 1].seat].skips = 0
        effects.perform(match, answer)

    game = game_of("play: {turn: [for: {who: next, do: [skip_turns: 1]}], rounds: 3}")
    own = {"bundle": game.bundle, "replays": cover(game).replays}
    monkeypatch.setattr(turns, "perform", perform)
    assert any("Skips add up" in name for name in failures(own))
    assert any(
        "Skips add up" in name for name in failures(replay_file("a", dict(cases())["turns-1"]))
    )


def test_what_cannot_be_reached_is_named():
    game = game_of("""
    board: {shape: track, size: 4, spaces: {3: {effects: [choice: [[gain: 1], [gain: 2]]]}}}
    play: {turn: [move: 2]}
    """)
    options = [f"option:board.spaces.3.effects.0.{n}" for n in (0, 1)]
    assert cover(game).not_covered == ["space:1", "space:3", *options]


def test_a_turn_that_runs_away_is_left_out():
    game = game_of("play: {turn: [choice: [[move: 1], [draw: d]]]}\n" + LOOP)
    not_covered, replays = cover(game)
    assert "space:2" in covered(replays)
    assert "card:d.a" in not_covered


def test_caps_goals_rankings_and_rare_rolls_are_reached():
    game = game_of("""
    counters: {stars: {one: star, many: stars, max: 3}}
    dice: {pair: {faces: [1, 2, 3, 4, 5, 6], count: 2}}
    play:
      turn:
        - move_by: pair
        - if: {doubles: 3, then: [gain: {stars: 1}], else: [if: {doubles: 1, then: [go_again: 1]}]}
        - gain: 7
      goal: {coins: 900}
      rounds: 9
      ranking: [stars, coins]
    """)
    not_covered, replays = cover(game)
    assert not not_covered
    assert {"cap:play.turn.1.if.then.0", "ending:goal", "ending:rounds.stars"} <= covered(replays)


@pytest.mark.parametrize(("players", "ending"), [(1, "ending:rounds"), (2, "ending:tie")])
def test_coins_decide_nothing_in_a_game_without_them(players, ending):
    not_covered, replays = cover(
        game_of(f"""
    coins: null
    players: {{min: {players}, max: {players}}}
    play: {{turn: [move: 1], rounds: 2}}
    """)
    )
    assert not not_covered
    assert {id for id in covered(replays) if id.startswith("ending:")} == {ending}


@pytest.mark.parametrize("seed", range(20))
def test_the_replays_of_a_generated_game_are_well_formed_and_play(seed):
    game = game_of(Designer(seed).game())
    runners = {players: Runner(game, players) for players in game.players}
    for replay in cover(game).replays:
        assert resources.schema("replay").accepts(replay, "#/$defs/replay")
        if replay["variant"] is None:
            start, players = replay["start"], replay["players"]
            assert not (start and list(start_faults(game, players, start)))
            assert runners[players].first_difference(replay) is None


def test_ten_dice_of_a_thousand_faces_are_covered_with_their_tests():
    game = game_of(f"""
    dice: {{many: {{faces: {list(range(1, 1001))}, count: 10}}}}
    play:
      turn:
        - move_by: many
        - if: {{rolled: [7777], then: [gain: 1]}}
        - if: {{doubles: 1, then: [gain: 2]}}
        - if: {{shows: [1, 2, 3, 5, 8, 13, 21, 34, 55, 89], then: [gain: 3]}}
    """)
    assert len(distinct_rolls(game, game.dice["many"])) < 50
    not_covered, replays = cover(game)
    assert not not_covered
    assert {f"branch:play.turn.{n}.then" for n in (1, 2, 3)} <= covered(replays)


def test_a_variant_is_covered_with_its_fewest_middle_and_most_players():
    game = game_of("""
    players: {min: 2, max: 8}
    play: {turn: [move: 1], rounds: 2}
    variants: {long: {set: {play: {rounds: 3}}}}
    """)
    setups = {(replay["variant"], replay["players"]) for replay in cover(game).replays}
    assert setups == {*((None, n) for n in range(2, 9)), ("long", 2), ("long", 5), ("long", 8)}


def test_replays_that_would_not_fit_the_file_are_left_out_and_named(wheel):
    not_covered, replays = cover(read_game(wheel["bundle"]), room=100_000)
    assert 90_000 < len(file_text({"replays": replays})) <= 100_000
    assert replays == wheel["replays"][: len(replays)]
    assert not_covered[-1].startswith("for want of room, some of 3 players")


def test_a_turn_looks_at_few_of_a_large_decks_cards(monkeypatch):
    cards = {f"c{n}": {"effects": [{"gain": n + 1}], "copies": n % 2 + 1} for n in range(300)}
    game = game_of({"decks": {"d": {"cards": cards}}, "play": {"turn": [{"draw": "d"}]}})
    weighed, weight = [], questions.weight
    for module in (questions, calls):
        monkeypatch.setattr(module, "weight", lambda *args: weighed.append(1) or weight(*args))
    replays = cover(game).replays
    assert len(weighed) < 10 * len(replays)

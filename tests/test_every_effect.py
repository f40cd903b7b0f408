"""Takes each effect of the table through every stage, and so names any stage that lacks one."""

import json
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from rulesc import engine
from rulesc.compile import compile_bundle
from rulesc.diff import compare
from rulesc.engine import assemble
from rulesc.model.bundle import read_game
from rulesc.model.effects import Transfer, costs
from rulesc.model.forms import BY_KEY, BY_TYPE, FORMS
from rulesc.model.names import filled
from rulesc.model.things import SHIELDS
from rulesc.project import resources
from rulesc.publish.symbols import LEGEND, tile_kind
from rulesc.replay.states import start_of
from rulesc.replay.turns import played
from rulesc.replay.written import written_turn
from rulesc.report.telling import Narrator
from rulesc.source.tree import Tree
from rulesc.words.effects import Speaker
from rulesc.words.tiles import tile_rule
from rulesc.workflows.suite import cases, replay_file
from tests.games import Designer
from tests.second_engine.node import EXAMPLE, node
from tests.support import REPO, game_of, rules


class Seat(NamedTuple):
    space: int = 0
    coins: int = 100
    shields: int = 0
    skips: int = 0
    keys: int = 3
    is_waiting: bool = False
    is_retired: bool = False
    has_won: bool = False


class Case(NamedTuple):
    """What space 1 holds and reads, and both players once the first has stepped onto it."""

    effect: dict
    sentence: str
    player: Seat
    other: Seat = Seat()
    before: tuple = ()
    lot: tuple = (None, 0)
    """The owner and the level of space 1."""
    star: int = 6


# By bundle type. Rewards pay half, penalties double and costs treble. Every question gets its last
# open answer: the die shows 4, and the card or wedge is the one that gains a listed 14.
CASES = {
    "gain": Case({"gain": 10}, "Gain 5 coins.", Seat(1, 105)),
    "everyone_gains": Case(
        {"everyone_gains": 10},
        "Every player still in the game gains 5 coins.",
        Seat(1, 105),
        Seat(0, 105),
    ),
    "lose": Case({"lose": 10}, "Lose 20 coins.", Seat(1, 80)),
    "spend": Case({"choice": [[], [{"spend": 10}]]}, "You may spend 30 coins.", Seat(1, 70)),
    "shield": Case({"shield": 2}, "Gain two coin-penalty shields.", Seat(1, shields=2)),
    "move": Case({"move": 2}, "Move forward 2 spaces.", Seat(3)),
    "move_by": Case({"move_by": "die"}, "Roll the die and move that many spaces.", Seat(5)),
    "go_to": Case({"go_to": 7}, "Go to space 7.", Seat(7)),
    "draw": Case({"draw": "deck"}, "Draw one card.", Seat(1, 107)),
    "go_again": Case({"go_again": 2}, "Take two more goes this turn.", Seat(3)),
    "skip_turns": Case({"skip_turns": 2}, "Skip your next two normal turns.", Seat(1, skips=2)),
    "choice": Case(
        {"choice": [[{"gain": 4}], [{"move": 3}], [{"spend": 34}]]},
        "Take 2 coins, or move forward 3, or spend 102 coins.",
        Seat(4),
    ),
    "roll": Case(
        {"roll": {"die": "die", "needs": [4], "then": [{"gain": 6}], "else": [{"lose": 1}]}},
        "Roll the die. If it shows 4, gain 3 coins. Otherwise, lose 2 coins.",
        Seat(1, 103),
    ),
    "roll_remember": Case({"roll": "die"}, "Roll the die.", Seat(1)),
    "move_rolled": Case(
        {"move": "rolled"},
        "Roll the die and move as many spaces as you rolled.",
        Seat(5),
        before=({"roll": "die"},),
    ),
    "move_again": Case({"move": "again"}, "Repeat your last move.", Seat(2)),
    "advance_to": Case({"advance_to": 4}, "Advance to space 4.", Seat(4)),
    "advance_to_tag": Case(
        {"advance_to": {"tag": "inn", "count": 2}}, "Advance to the second inn ahead.", Seat(8)
    ),
    "swap": Case(
        {"swap": "leader"},
        "Swap places with the other player who is furthest ahead.",
        Seat(0),
        Seat(1),
    ),
    "spin": Case({"spin": "wheel"}, "Spin the Wheel.", Seat(1, 107)),
    "wait": Case(
        {"wait": "for_rescue"}, "Wait here until you are rescued.", Seat(1, is_waiting=True)
    ),
    "app_effect": Case({"app_effect": "heist"}, 'Play "heist" in the app.', Seat(1)),
    "for": Case(
        {"for": {"who": "everyone", "do": [{"lose": 1}, {"move": 2}]}},
        "Every player, starting with you, loses 2 coins and moves forward 2 spaces.",
        Seat(3, 98),
        Seat(2, 98),
    ),
    "if": Case(
        {"if": {"has": {"keys": 4}, "then": [{"gain": 6}], "else": [{"lose": 1}]}},
        "If you have at least 4 keys, gain 3 coins. Otherwise, lose 2 coins.",
        Seat(1, 98),
    ),
    "gain_percent": Case({"gain": "7%"}, "Increase your coins by 7%.", Seat(1, 107)),
    "gain_counter": Case({"gain": {"keys": 4}}, "Gain 4 keys.", Seat(1, keys=5)),
    "lose_percent": Case({"lose": "7%"}, "Lose 7% of your coins.", Seat(1, 93)),
    "lose_counter": Case({"lose": {"keys": 4}}, "Lose 4 keys.", Seat(1, keys=0)),
    "spend_counter": Case(
        {"choice": [[], [{"spend": {"keys": 1}}]]}, "You may spend 1 key.", Seat(1, keys=2)
    ),
    "take": Case(
        {"take": {"amount": 8, "from": "richest"}},
        "Take 4 coins from the richest other player.",
        Seat(1, 104),
        Seat(0, 96),
    ),
    "take_percent": Case(
        {"take": {"amount": "50%", "from": "pot"}},
        "Take 50% of the coins in the pot.",
        Seat(1, 105),
    ),
    "take_counter": Case(
        {"take": {"amount": {"keys": 3}, "from": "chosen"}},
        "Take 3 keys from another player of your choice.",
        Seat(1, keys=5),
        Seat(keys=0),
    ),
    "pay": Case(
        {"pay": {"amount": 8, "to": "others"}},
        "Pay 16 coins to each other player.",
        Seat(1, 84),
        Seat(0, 116),
    ),
    "pay_percent": Case(
        {"pay": {"amount": "10%", "to": "poorest"}},
        "Pay 10% of your coins to the poorest other player.",
        Seat(1, 90),
        Seat(0, 110),
    ),
    "pay_counter": Case(
        {"pay": {"amount": {"keys": 1}, "to": "next"}},
        "Give 1 key to the next player.",
        Seat(1, keys=2),
        Seat(keys=4),
    ),
    "gain_per": Case(
        {"gain": {"amount": 3, "per": "keys"}}, "Gain 2 coins for each key you have.", Seat(1, 106)
    ),
    "gain_counter_per": Case(
        {"gain": {"amount": {"keys": 1}, "per": "round"}},
        "Gain 1 key (multiplied by the round's number).",
        Seat(1, keys=4),
    ),
    "lose_per": Case(
        {"lose": {"amount": 3, "per": "rolled"}},
        "Roll the die, then lose 6 coins (multiplied by the last roll).",
        Seat(1, 76),
        before=({"roll": "die"},),
    ),
    "lose_counter_per": Case(
        {"lose": {"amount": {"keys": 1}, "per": "level"}},
        "Raise this space by 2 levels, then lose 1 key for each level of this space.",
        Seat(1, keys=1),
        before=({"upgrade": 2},),
        lot=(None, 2),
    ),
    "spend_per": Case(
        {"choice": [[], [{"spend": {"amount": 2, "per": "keys"}}]]},
        "Choose one: do nothing; or spend 6 coins for each key you have.",
        Seat(1, 82),
    ),
    "spend_counter_per": Case(
        {"choice": [[], [{"spend": {"amount": {"keys": 1}, "per": "keys"}}]]},
        "Choose one: do nothing; or spend 1 key for each key you have.",
        Seat(1, keys=0),
    ),
    "take_per": Case(
        {"take": {"amount": 8, "from": "next", "per": "keys"}},
        "Take 4 coins from the next player for each key you have.",
        Seat(1, 112),
        Seat(0, 88),
    ),
    "take_counter_per": Case(
        {"take": {"amount": {"keys": 1}, "from": "next", "per": "keys"}},
        "Take 1 key from the next player for each key you have.",
        Seat(1, keys=5),
        Seat(keys=0),
    ),
    "pay_per": Case(
        {"pay": {"amount": 8, "to": "next", "per": "keys"}},
        "Pay 16 coins to the next player for each key you have.",
        Seat(1, 52),
        Seat(0, 148),
    ),
    "pay_counter_per": Case(
        {"pay": {"amount": {"keys": 2}, "to": "next", "per": "owned"}},
        "Become the owner of this space, "
        "then give 2 keys to the next player for each space you own.",
        Seat(1, keys=1),
        Seat(keys=5),
        before=({"claim": "here"},),
        lot=(0, 0),
    ),
    "claim": Case({"claim": "here"}, "Become the owner of this space.", Seat(1), lot=(0, 0)),
    "upgrade": Case({"upgrade": 2}, "Raise this space by 2 levels.", Seat(1), lot=(None, 2)),
    "free": Case(
        {"free": "here"},
        "Raise this space by 1 level and clear this space of its owner and its levels.",
        Seat(1),
        before=({"upgrade": 1},),
    ),
    "relocate": Case({"relocate": "star"}, "Move the star at random.", Seat(1), star=8),
    "contest": Case({"contest": "race"}, 'Hold the contest "Race".', Seat(1, keys=4), Seat(0, 105)),
    "win": Case({"win": "now"}, "Win the game at once.", Seat(1, has_won=True)),
    "retire": Case({"retire": "now"}, "Retire.", Seat(None, is_retired=True)),
}


def rules_with(effects):
    cards = {"blank": {}, "prize": {"effects": [{"gain": 14}]}}
    text = {"text": "Rob the bank."} if "app_effect" in effects[0] else {}
    spaces = {1: {"effects": effects} | text, 6: {"tags": ["inn"]}, 8: {"tags": ["inn"]}}
    markers = {"star": {"name": "The star", "starts": 6, "among": "inn"}}
    return rules(
        {
            "balance": {"reward_percent": 50, "penalty_percent": 200, "cost_percent": 300},
            "dice": {"die": {"faces": [2, 4]}},
            "decks": {"deck": {"cards": cards}},
            "wheels": {"wheel": {"wedges": cards}},
            "coins": {"starting": 100, "pot": 9},
            "counters": {"keys": {"one": "key", "many": "keys", "starting": 3, "max": 5}},
            "board": {"shape": "track", "size": 9, "spaces": spaces, "markers": markers},
            "contests": {"race": {"name": "Race", "prizes": [10, {"keys": 1}]}},
            "play": {"turn": [{"move": 1}]},
        }
    )


def first_turn(game, shields=0):
    program = assemble(game, 2)
    start = start_of(engine.start(program).table)
    for player in start.players:
        player.holdings[SHIELDS] = shields
    return next(played(program, start, lambda asked: max(asked.open)))


def after_one_turn(game):
    turn = first_turn(game)
    after = written_turn(game, turn)["after"]
    seats = [
        Seat(
            *(p["space"], p["coins"], p["shields"], p["skips"], p["counters"]["keys"]),
            *(p["waiting"], p.get("retired", False), seat in (turn.winners or ())),
        )
        for seat, p in enumerate(after["players"])
    ]
    lots = {lot["space"]: (lot["owner"], lot["level"]) for lot in after.get("spaces", ())}
    return *seats, lots.get(1, (None, 0)), after["markers"]["star"]


@pytest.mark.parametrize("type", CASES)
def test_an_effect_reads_and_plays_as_worked_out_by_hand(type):
    case = CASES[type]
    game = game_of(rules_with([*case.before, case.effect]))
    assert type in {effect.type for effect in game.all_effects()}
    assert set(BY_TYPE[type].requires) <= set(game.requires)
    assert tile_rule(Speaker(game, [2]), game.spaces[1].tile) == case.sentence
    assert after_one_turn(game) == (case.player, case.other, case.lot, case.star)


class PlainDesigner(Designer):
    """Writes only moves unasked, so that one half-added effect does not fail the others."""

    def effects(self, depth=0, most=2, inside=()):
        return [{"move": 1}]

    def often(self, chance):
        return False


def need(is_met, otherwise):
    if not is_met:
        raise LookupError(otherwise)


def samples(key):
    """Yield each form of a key with a game that uses it. They skip the schema and the words."""
    for form in BY_KEY[key]:
        designer = PlainDesigner(0, coins=True, shape="track", party=True)
        written = designer.rules() | {"tiles": {}}
        written["board"]["spaces"] = {"1": {"effects": [designer.written(form, 1, ())]}}
        yield form, written, read_game(compile_bundle("test", written, {}, english=False))


def in_the_table(key):
    for form, written, game in samples(key):
        effects = game.effects_at(1)
        assert effects[0].type == form.type
        assert bool(costs(effects, 2)) == (form.is_cost and "factor" not in form.holds)
        assert Tree(filled(written)).effects_at(1) == effects


def in_the_schemas(key):
    for _, written, game in samples(key):
        effect = written["board"]["spaces"]["1"]["effects"][0]
        need(resources.schema("rules").accepts(effect, "#/$defs/effect"), f"{effect} is refused")
        effect = game.bundle["board"]["spaces"][0]["tile"]["effects"][0]
        need(resources.schema("bundle").accepts(effect, "#/$defs/Effect"), f"{effect} is refused")


def in_the_engine(key):
    for _, _, game in samples(key):
        assemble(game, 2)


def in_the_words(key):
    for _, _, game in samples(key):
        assert Speaker(game, [2]).sentences(game.effects_at(1)) != "Nothing happens."


def in_the_symbols(key):
    for form, _, game in samples(key):
        assert {form.symbol, tile_kind(game.spaces[1].tile)} <= LEGEND.keys()


def in_the_diff(key):
    for _, written, game in samples(key):
        written["board"]["spaces"] = {"1": {"effects": [{"skip_turns": 9}]}}
        assert compare(read_game(compile_bundle("test", written, {}, english=False)), game)


def case_of(form):
    need(form.type in CASES, f"CASES has none of the type {form.type}")
    return CASES[form.type]


def in_the_cases(key):
    for form in BY_KEY[key]:
        case_of(form)


def in_the_told_match(key):
    """A shield changes how a payment is told."""
    for case in map(case_of, BY_KEY[key]):
        game = game_of(rules_with([*case.before, case.effect]))
        for shields in (0, 1):
            assert list(Narrator(game, 2).lines(first_turn(game, shields)))


@cache
def suite_cases():
    """Return a case of the suite for each type that it uses."""
    return {
        effect.type: (id, case)
        for id, case in cases()
        for written in [json.loads(json.dumps(case.rules))]
        for effect in read_game(compile_bundle(id, written, {}, english=False)).all_effects()
    }


def in_the_suite(key):
    for form in BY_KEY[key]:
        need(form.type in suite_cases(), f"no case uses {form.type}")
    return [suite_cases()[form.type] for form in BY_KEY[key]]


def in_the_second_engine(key):
    """tests/second_engine/ goes on to play every case, and random games."""
    suite = {"cases": [replay_file(id, case) for id, case in in_the_suite(key)]}
    with TemporaryDirectory() as folder:
        Path(folder, "suite.json").write_text(json.dumps(suite))
        result = node(EXAMPLE / "run-replays.mjs", "suite.json", cwd=folder)
    said = result.stdout + result.stderr
    need(said.endswith(" passed, 0 failed, 0 skipped.\n"), said[:500])


def rows_of(page):
    """Return the cells of each row of a page's tables."""
    lines = (REPO / "docs" / page).read_text("utf-8").splitlines()
    return [line.strip("| ").split(" | ") for line in lines if line.startswith("| ")]


def in_the_manual(key):
    heads = [row[0] for row in rows_of("format.md")]
    need(any(head.startswith(f"`{key}:") for head in heads), "format.md has no row for it")
    bundle_page = (REPO / "docs/bundle.md").read_text("utf-8")
    scaled = {row[0].lower(): row[1].split(", ") for row in rows_of("format.md")}
    for form in BY_KEY[key]:
        is_regular = re.fullmatch(f"{key}(_percent|_counter)?(_per)?", form.type)
        need(is_regular or f"`{form.type}`" in bundle_page, f"bundle.md does not name {form.type}")
        if form.scaling:
            need(f"`{key}`" in scaled[form.scaling], f"format.md lacks it as a {form.scaling}")


# Each is named after its step in "Adding a lint, an effect or a setting", in docs/architecture.md.
PLACES = {
    "1: rulesc/model/forms.py": in_the_table,
    "1: schemas/ (run make schemas)": in_the_schemas,
    "1: rulesc/publish/symbols.py": in_the_symbols,
    "2: rulesc/engine/": in_the_engine,
    "2: rulesc/diff/effects.py": in_the_diff,
    "2: rulesc/words/": in_the_words,
    "3: CASES in tests/test_every_effect.py": in_the_cases,
    "2: rulesc/report/telling.py": in_the_told_match,
    "3: rulesc/replay/cases/": in_the_suite,
    "4: sdk/rules-engine.mjs": in_the_second_engine,
    "5: docs/": in_the_manual,
}


def lack(place, key):
    try:
        PLACES[place](key)
    except Exception as error:
        return f"Step {place} lacks the effect {key}: {error!r}"
    return None


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("key", BY_KEY)
def test_an_effect_is_known_in_every_place(key, place):
    if message := lack(place, key):
        pytest.fail(message, pytrace=False)


def test_the_playtest_page_words_every_event_of_the_second_engine():
    told = set(re.findall(r'#tell\("(\w+)"', resources.engine_source()))
    worded = set(re.findall(r'case "(\w+)":', (REPO / "templates/play-words.js").read_text()))
    assert told
    assert not told - worded, "templates/play-words.js lacks these events"


def test_the_table_has_no_type_twice():
    assert len(BY_TYPE) == len(FORMS)


def test_generated_games_use_every_form_and_all_that_an_engine_supports():
    written = [Designer(seed).game() for seed in range(80)]
    games = [game_of({"coins": None} | each) for each in written]
    assert {effect.type for game in games for effect in game.all_effects()} == BY_TYPE.keys()
    supports = re.search(r"SUPPORTS = Object.freeze\(\s*`([^`]*)`", resources.engine_source())[1]
    assert set(supports.split()) - {name for game in games for name in game.requires} == {"cut_off"}
    text = json.dumps(written)
    for part in ('"$price"', '"$tax"', '"go_to": "home"', '"grid"', '"colour"', '"icon"'):
        assert part in text


def test_a_payment_that_has_only_its_row_is_missed_at_each_step_left(monkeypatch):
    steal = replace(BY_TYPE["gain"], key="steal", type="steal", make=partial(Transfer, "steal"))
    monkeypatch.setitem(BY_KEY, "steal", (steal,))
    monkeypatch.setitem(BY_TYPE, "steal", steal)
    assert [place for place in PLACES if not lack(place, "steal")] == [
        "1: rulesc/model/forms.py",
        "1: rulesc/publish/symbols.py",
        "2: rulesc/engine/",
        "2: rulesc/diff/effects.py",
    ]

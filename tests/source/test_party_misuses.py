"""Named values, paths, owners, markers, contests and the end of a round: each misuse."""

from types import SimpleNamespace

import pytest

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.prepare import prepare
from rulesc.drafts.rules import Draft
from rulesc.source.document import Document
from rulesc.source.edits import with_edits
from rulesc.workflows import sweep, tune
from tests.source.test_misuses import D6, ROLL, SOLO, STARS, does, given, tile
from tests.support import BASE, bundle_of, checked, rules

HEAD = BASE.replace("board: {shape: ring, size: 12}\n", "")
RACE = D6 + "play: {turn: [move_by: d]}\n"
GAME = "contests: {mini: {prizes: [5]}}\n"
CLAIM = "claim: here, "
SPOTS = "tiles: {a: {name: A, tags: [spot], effects: [EFFECTS]}}\n"


def board(keys, shape="ring"):
    return f"board: {{shape: {shape}, size: 8, {keys}}}\n"


def paths(exits, shape="ring", effects=""):
    return board(f"paths: {{{exits}}}, spaces: {{2: {{effects: [{effects}]}}}}", shape)


def marked(marker, effects="relocate: star", spaces="2: a, 4: a"):
    keys = f"markers: {{star: {{{marker}}}}}, spaces: {{{spaces}}}"
    return SPOTS.replace("EFFECTS", effects) + board(keys)


def at_end(effects):
    return f"play: {{round_end: [{effects}]}}\n"


def each(effects):
    return f"for: {{who: everyone, do: [{effects}]}}"


def if_late(effects):
    return f"if: {{from_round: 2, then: [{effects}]}}"


def prizes(listed):
    return at_end("contest: mini") + f"contests: {{mini: {{prizes: [{listed}]}}}}\n"


def valued(value, effect):
    return f"values: {{price: {value}}}\n" + does(effect)


def tolls(count):
    effects = ", ".join(f"advance_to: {n + 1}" for n in range(count))
    keys = f"size: 10000, paths: {{1: [2, 3]}}, spaces: {{2: {{effects: [{effects}]}}}}"
    return f"board: {{shape: ring, {keys}}}"


# Each has the rules, the id, the key or value pointed at, and some of what is said.
ERRORS = [
    (paths("2: [3, 9]"), "off-board", "9", "leads to space 9"),
    (paths("2: [3, 0]"), "off-board", "0", "from 1 to 8"),
    (paths("2: [3, finish]"), "off-board", "finish", "a ring has none"),
    (paths("9: [1]"), "off-board", "9", "count in the size"),
    (paths("finish: [1]", "track"), "wrong-value", "finish", "no exits"),
    (paths("9: [1]", "track"), "wrong-value", "9", "no exits"),
    (paths("2: [3, 1, start]"), "wrong-value", "start", "Two of these exits lead to Start"),
    (paths("1: [2], start: [2]"), "duplicate-key", "start", 'as "1" and as "start"'),
    (paths("2: 3"), "wrong-type", "3", "[3]"),
    (paths("2: []"), "empty-value", "[", "cannot be empty"),
    (paths("2: [3, shop]"), "wrong-type", "shop", "An exit must be"),
    (paths("shop: [3]"), "wrong-id", "shop", "not the number of a space"),
    (paths(f"2: {[*range(17)]}"), "limit", "2", "16 exits"),
    (paths("2: [3]", "track") + "play: {overshoot: stay}", "wrong-value", "stay", "with paths"),
    (
        paths("2: [3]", "track") + "assume: {play: {overshoot: bounce}}",
        *("wrong-value", "bounce", "with paths"),
    ),
    (
        board(
            "paths: {2: [3]}, spaces: {2: {tags: [a], effects: [advance_to: {tag: a, count: 2}]}}"
        ),
        *("wrong-value", "2", "nearest"),
    ),
    (tolls(101), "limit", "101", "limit of 100"),
    (board("grid: [[1, 2, 3, 4], [8, 7, null]]"), "wrong-value", "grid", "lacks spaces 5 and 6"),
    (board("grid: [[1, 2, 3, 4, 5, 6, 7, 8]]", "track"), "wrong-value", "grid", "finish is 9"),
    (board("grid: [[1, 2, 3, 4], [8, 7, 6, 5, 4]]"), "wrong-value", "4", "in row 1"),
    (board("grid: [[1, 2, 3, 4], [8, 7, 6, 5, 0]]"), "off-board", "0", "write null"),
    (board("grid: [[1, x]]"), "wrong-type", "x", "write null"),
    (tile("colour: red"), "wrong-value", "red", "#0b6e4f"),
    (marked("starts: 9, among: spot"), "off-board", "9", 'The marker "star" starts on'),
    (marked("starts: spot, among: spot"), "wrong-value", "spot", "start or finish"),
    (marked("among: spot"), "missing-key", "star", "starts: 9"),
    (marked("starts: 2, among: spots"), "unknown-tag", "spots", '"spot"?'),
    (marked("starts: 2, among: spot", "relocate: stat"), "unknown-marker", "stat", '"star"?'),
    (given("marker: star"), "unknown-marker", "star", 'under "board"'),
    (at_end("contest: minis") + GAME, "unknown-contest", "minis", '"mini"?'),
    (prizes("5") + "coins: null", "no-coins", "5", "a prize in coins"),
    (prizes("10%"), "wrong-type", "10%", "cannot be a percentage"),
    (prizes("{gems: 1}"), "unknown-counter", "{", 'The contest "mini"'),
    (prizes("{stars: -1}") + STARS, "wrong-value", "-1", "at least 0"),
    (prizes("{}"), "empty-value", "{", "cannot be empty"),
    (does("gain: {amount: 1, per: levels}"), "unknown-counter", "levels", '"level"?'),
    (does("gain: {amount: 1, per: coins}"), "unknown-counter", "coins", "a percentage"),
    (does("gain: {amount: {gems: 1}, per: round}"), "unknown-counter", "gems", "not defined"),
    (does("gain: {amount: 1}"), "unknown-counter", "amount", 'goes with "per"'),
    (does("gain: {per: round}"), "wrong-type", "round", 'needs an "amount"'),
    (does("lose: {amount: 10%, per: round}"), "wrong-type", "10%", "not a percentage"),
    (does("pay: {amount: 10%, to: next, per: round}"), "wrong-type", "10%", "not a percentage"),
    (does("pay: {amount: 1, to: pot, per: round}"), "no-pot", "pot", "has none"),
    (does("gain: {amount: 1, per: round}") + "coins: null", "no-coins", "gain", "no coins"),
    (does("spend: {amount: 1, per: round}"), "spend-outside-choice", "spend", '"lose" in its'),
    (valued(5, "gain: $prize"), "unknown-value", "$prize", '"$price"?'),
    (does("draw: $deck"), "unknown-value", "$deck", "values: {deck: 30}"),
    (does("gain: $30"), "unknown-value", "$30", "leave out the $"),
    ("values: {30: 5}", "wrong-id", "30", "needs a letter"),
    (valued(5, "gain: price"), "wrong-type", "price", "write $price"),
    (valued(-5, "gain: $price"), "wrong-value", "$price", '"$price" is -5'),
    (valued("5%", "shield: $price"), "wrong-type", "$price", '"$price" is 5%'),
    (valued(50, "go_to: $price"), "off-board", "$price", '"$price" is 50'),
    (valued("many", "shield: $price"), "wrong-type", "many", 'The value "price" must be'),
    (valued("[1]", "shield: $price"), "wrong-type", "[", "a whole number, or a percentage"),
    (valued(5, "gain: $price") + "play: {rounds: $price}", "wrong-type", "$price", "only in an"),
    (
        valued(5, "shield: $price") + "variants: {v: {set: {values: {price: 0}}}}",
        *("wrong-value", "$price", 'In the variant "v": "shield" must be at least 1'),
    ),
    (does("go_to: jail"), "unknown-tag", "jail", "just one space"),
    (marked("starts: 2", "go_to: spot"), "wrong-value", "spot", "spaces 2 and 4"),
    (does(each("win: now")), "misplaced-effect", "win", '"do"'),
    (does(each(if_late(if_late("retire: now")))), "misplaced-effect", "retire", '"do"'),
    (does(each("claim: here")), "misplaced-effect", "claim", '"do"'),
    (
        does(each(if_late("move: 1"))) + "play: {collision: bump}",
        *("misplaced-effect", "move", "share spaces"),
    ),
    (tile(f"on_pass: [{each(if_late('go_to: 1'))}]"), "misplaced-effect", "go_to", "on_pass"),
    (at_end("gain: 5"), "misplaced-effect", "gain", "who: everyone"),
    (at_end(if_late("win: now")), "misplaced-effect", "win", "nobody's turn"),
    (at_end("app_effect: fireworks"), "misplaced-effect", "app_effect", "nobody's turn"),
    (at_end("if: {is: richest, then: [everyone_gains: 1]}"), "misplaced-effect", "is", "no one"),
    (at_end("for: {who: poorest, do: [gain: 1]}"), "misplaced-effect", "poorest", "is: poorest"),
    (at_end(each(if_late("move: 1"))), "misplaced-effect", "move", "no piece moves"),
    ("assume: {play: {round_end: [move: 1]}}", "misplaced-effect", "move", "nobody's turn"),
    (
        paths("2: [4]", effects="advance_to: 2").replace("4]", "3, 4]")
        + "play: {turn: [move: 1], chain: true, rounds: 5}",
        *("endless", "2", "in a loop"),
    ),
]
UNRANKED = "coins: null\n" + D6 + board("", "track")
WARNINGS = [
    (paths("2: [5]"), "unreachable-space", "paths", "spaces 3 and 4"),
    (paths("2: [3, 6], 5: [3]", "track"), "unreachable-finish", "paths", "spaces 3, 4 and 5"),
    (paths("8: [1]", "track") + RACE, "unreachable-finish", "board", "board.paths"),
    ("values: {price: 5}", "unused", "price", 'The value "price"'),
    (board("markers: {star: {starts: 2}}"), "unused", "star", 'The marker "star"'),
    (GAME, "unused", "mini", 'The contest "mini"'),
    (given("owner: other"), "never-holds", "owner", "claim: here"),
    (given("owned: 1"), "never-holds", "owned", "claim: here"),
    (given("level: 1"), "never-holds", "level", "upgrade: 1"),
    (does(CLAIM + "if: {owned: 9, then: [gain: 1]}"), "never-holds", "owned", "only 8 spaces"),
    (does(CLAIM + "if: {owner: other, then: [gain: 1]}") + SOLO, "never-holds", "owner", "one"),
    (does("pay: {amount: 5, to: owner}"), "no-effect", "pay", "has an owner"),
    (does("gain: {amount: 5, per: level}"), "no-effect", "gain", "level 0"),
    (does("free: here"), "no-effect", "free", "has an owner"),
    (does("win: now, gain: 1"), "no-effect", "{", "the game has ended"),
    (at_end(each("gain: {amount: 1, per: rolled}")), "no-effect", "gain", "no last roll"),
    (marked("starts: 2, among: spot", spaces="2: a"), "no-effect", "relocate", "only space"),
    (
        marked("starts: 2, among: spot", "if: {marker: star, then: [gain: 1]}"),
        *("no-effect", "among", "relocate: star"),
    ),
    ("play: {turn: [gain: 1], rounds: 5, ranking: [owned]}", "no-effect", "owned", "ranks nobody"),
    (
        does("claim: here") + "coins: null\n" + D6 + ROLL,
        *("no-coins", "rounds", "ranking: [owned]"),
    ),
    (
        UNRANKED + "play: {turn: [move_by: d], at_finish: retire}",
        *("no-coins", "at_finish", "share the win"),
    ),
    (paths("2: [3, 5]") + RACE, "no-end", "turn", "never ends"),
]
SOUND = [
    tolls(100),
    paths("2: [3, finish], start: [1, 4]", "track") + RACE,
    paths("2: [5]", effects="go_to: 3"),
    paths("2: [3, 1], 8: [2], 4: [5, 1]", effects="move: -1"),
    paths("2: [3, start]", "track", "advance_to: start"),
    paths("2: [3, 6], 5: [3]", "track", "retire: now"),
    # A die of twos steps over every other space, until a side path puts it out of step.
    paths("1: [2, 3], 8: [1, finish]", "track") + "play: {turn: [move: 2]}",
    does("win: now") + RACE,
    does("retire: now") + D6 + "play: {turn: [move_by: d], ranking: [coins]}",
    board("", "track") + D6 + "play: {turn: [move_by: d], at_finish: retire, ranking: [coins]}",
    "play: {turn: [if: {has: {coins: 200}, then: [win: now], else: [gain: 1, go_again: 1]}]}",
    GAME + "play: {turn: [contest: mini, go_again: 1], goal: {coins: 200}}",
    STARS + prizes("{stars: 1}").replace("play: {", "play: {goal: {stars: 3}, "),
    STARS + does("gain: {stars: 1}, gain: {amount: 2, per: stars}"),
    STARS + does("choice: [[spend: {amount: {stars: 5}, per: round}], []]"),
    given("owner: nobody"),
    tile("tags: [jail], effects: [go_to: jail]"),
    tile("on_pass: [claim: here, upgrade: 1, free: here, retire: now]"),
    at_end(if_late(each("if: {is: poorest, then: [gain: {amount: 1, per: round}]}"))),
    tile("text: 'Pay 8 a round, so 24 in the third.', effects: [lose: {amount: 8, per: round}]"),
    GAME + tile("text: The winner gets 5 coins., effects: [contest: mini]"),
    "values: {price: 5}\nassume: {play: {turn: [gain: $price], rounds: 5}}",
    "values: {price: 5}\nvariants: {v: {set: {board: {spaces: [effects: [gain: $price]]}}}}",
    "values: {price: 5}\ncontests: {app: {prizes: [$price]}}\n" + at_end("contest: app"),
]


@pytest.mark.parametrize(
    ("severity", "change", "id", "place", "said"),
    [*(("error", *row) for row in ERRORS), *(("warning", *row) for row in WARNINGS)],
    ids=lambda value: value[:60],
)
def test_a_misuse_gives_one_diagnostic_at_its_place(severity, change, id, place, said):
    # What a faulty use meant to name may be left unused.
    found = checked(rules(change)).diagnostics
    [found] = [each for each in found if severity == "warning" or each.id != "unused"]
    assert (found.severity, found.id) == (severity, id)
    assert said in f"{found.message} {found.hint}"
    assert found.source_line[found.column - 1 :].startswith((place, f'"{place}'))


@pytest.mark.parametrize("change", SOUND, ids=lambda value: value[:60])
def test_sound_rules_give_none(change):
    assert checked(rules(change)).diagnostics == []


@pytest.mark.parametrize(
    "typed", ["tiles:\n  a:\n    name: A\n    colour: #fff\n", "tiles: {a: {colour: #fff}}\n"]
)
def test_a_colour_without_quotes_is_not_lost_in_a_patch(studio, typed):
    studio.draft("1.0.0", "tiles: {a: {name: A, colour: '#000'}}\n" + board("spaces: {2: a}"))
    studio.draft("1.1.0", typed, extends="1.0.0")
    [fault] = studio.faults()
    assert (fault["id"], '"#fff"' in fault["hint"]) == ("needs-quotes", True)


def test_a_padded_number_in_paths_is_that_space(studio):
    padded = studio.write("a.yaml", HEAD + board("paths: {05: [06, 08]}"))
    assert studio.bundle(padded)["board"]["paths"] == [{"space": 5, "exits": [6, 8]}]
    twice = studio.write("b.yaml", HEAD + board("paths: {5: [6], 05: [8]}"))
    assert studio.fault_ids(twice) == ["duplicate-key"]


@pytest.mark.parametrize("id", ["1984", "007", "true", "name", "per", "amount", "level"])
def test_any_counter_may_multiply_be_multiplied_and_be_a_prize(studio, id):
    text = does("gain: {amount: {ID: 2}, per: ID}") + prizes("{ID: 3}")
    text += "counters: {ID: {one: a, many: b}}"
    bundle = studio.bundle(studio.write("a.yaml", HEAD + text.replace("ID", id)))
    [space] = [each for each in bundle["board"]["spaces"] if "effects" in str(each)]
    [gain] = space["tile"]["effects"]
    assert (gain["counter"], gain["per"]) == ({"id": id, "count": 2}, {"of": "counter", "id": id})
    assert bundle["contests"][0]["prizes"][0]["counter"] == {"id": id, "count": 3}


def test_a_text_has_its_placeholders_on_a_board_with_paths():
    text = "text: '{upgrade} up, {lose} a level, of {board.size}.'"
    space = f"{{{text}, effects: [upgrade: 2, lose: {{amount: 3, per: level}}]}}"
    bundle = bundle_of(board(f"paths: {{2: [3, 5]}}, spaces: {{2: {space}}}"))
    assert "2 up, 3 a level, of 8." in str(bundle["board"]["spaces"])


def test_the_new_words_mean_nothing_in_an_apps_data():
    app = "{values: {icon: 1}, per: 2, effects: [$x, go_to: jail], board: {paths: {05: 1}}}"
    text = f"tiles: {{cards: {{name: A, app: {app}}}}}\n" + board("spaces: {2: cards}")
    data = Document("a.yaml", (HEAD + text).encode()).data
    assert bundle_of(data)["tiles"]["cards"]["app"] == {
        "values": {"icon": 1},
        "per": 2,
        "effects": ["$x", {"go_to": "jail"}],
        "board": {"paths": {"05": 1}},
    }


def test_an_edit_sets_a_value_and_refuses_a_misspelt_one():
    source = checked(rules(valued(5, "gain: $price"))).source
    assert with_edits(source, ["values.price=10%"]).data["values"] == {"price": "10%"}
    added = ["values.tax=3", "board.spaces.2.effects.0.gain=$tax"]
    assert with_edits(source, added).data["values"] == {"price": 5, "tax": 3}
    with pytest.raises(CannotRunError, match='no value "prize"'):
        with_edits(source, ["values.prize=3"])


@pytest.mark.parametrize("variant", [None, "dear"])
def test_tuned_values_are_written_where_they_are_defined(studio, variant):
    head = HEAD + "values: {price: 5, tax: 10%}  # to tune\n"
    rest = does("gain: $price, lose: $tax") + D6 + ROLL
    rest += "variants: {dear: {set: {values: {price: 9}}}}\n"
    draft = Draft(studio.write("a.yaml", head + rest), None)
    specs = ["values.price=20:40:5", "values.tax=5:20:5"]
    price, tax = tune._dials(specs, draft, prepare(draft, variant, []))
    assert (price.today, tax.today) == (9 if variant else 5, 10)
    changed = {"values.price": price.written(25), "values.tax": tax.written(15)}
    tune.write(draft, SimpleNamespace(changed=changed, after=SimpleNamespace(variant=variant)))
    old = "price: 9" if variant else "price: 5, tax: 10%"
    assert studio.read("a.yaml") == (head + rest).replace(old, "price: 25, tax: 15%")


@pytest.mark.parametrize(
    ("spec", "swept"),
    [
        ("values.tax=5:10:5", ["5%", "10%"]),
        ("values.price=5:10:5", [5, 10]),
        ("values.price=5%:10%:5%", ["5%", "10%"]),
    ],
)
def test_a_sweep_keeps_a_percentage(spec, swept):
    assert list(sweep._points(spec, {"values": {"tax": "10%", "price": 3}})[1]) == swept

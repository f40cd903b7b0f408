"""The old page and the patch notes are enough to know the new rules."""

import copy
import random

import pytest

from rulesc.compile import compile_bundle
from rulesc.diff import compare
from rulesc.model.bundle import read_game
from rulesc.model.versions import largest
from rulesc.publish.patch_notes import patch_note
from tests.diff.oracle import every_play_of
from tests.diff.test_changes import diff
from tests.games import Designer, is_playable, slots
from tests.support import checked
from tests.support import rules as small_game

SEEDS = range(12)


def compiled(rules):
    result = checked(rules)
    variants = {id: source.data for id, source in result.variants.items()}
    return read_game(compile_bundle("test", result.source.data, variants, english=False))


def note(old, new):
    return tuple(patch_note(None, new, None, compare(old, new)).changes)


def twofold(designer):
    """Return a tile that does the same in both branches, and on passing."""
    effects = [designer.effect(2, ("on_pass",)) for _ in range(3)]
    then, otherwise, on_pass = (copy.deepcopy(effects) for _ in range(3))
    return {
        "effects": [{"if": designer.tests() | {"then": then, "else": otherwise}}],
        "on_pass": on_pass,
    }


def generated(designer, has_variant):
    """Its deck and its wheel are in play. A variant takes over a tile, the purse and the step."""
    while True:
        rules = designer.game()
        size = rules["board"]["size"]
        rules["board"]["size"] += 3
        rules["board"].pop("grid", None)
        rules["board"]["spaces"][str(size + 1)] = {"effects": [{"draw": "luck"}]}
        rules["board"]["spaces"][str(size + 2)] = {"effects": [{"spin": "spinner"}]}
        rules["board"]["spaces"][str(size + 3)] = twofold(designer)
        own = {"tiles": {"ash": {"effects": designer.effects()}}}
        if designer.coins:
            own |= {"coins": {"starting": 7}, "balance": {"penalty_step": 10}}
        if has_variant:
            rules["variants"] = {"wild": {"set": own}}
        if is_playable(rules):
            return rules


def near_misses(rules):
    """Yield edits that a careless note would confuse: like numbers, each raised by as much."""
    holders = [*reversed(rules["board"]["spaces"].values()), rules["tiles"], rules["decks"]]
    keys = ("gain", "lose", "spend", "amount", "everyone_gains")
    amounts = [(at, key) for at, key in slots(holders) if key in keys and type(at[key]) is int]
    for parent, key in amounts:
        parent[key] = 5
    yield copy.deepcopy(rules)
    for parent, key in amounts[:12]:
        parent[key] += 4
        yield copy.deepcopy(rules)
        parent[key] -= 4


def assert_told_apart(before, edits):
    """No edit is the one with no note, so whatever changes play must have a note."""
    old = compiled(before)
    plays = {(): every_play_of(old)}
    for new in map(compiled, edits):
        said = note(old, new)
        assert plays.setdefault(said, every_play_of(new)) == every_play_of(new), said


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_that_play_differently_never_get_the_same_note(seed):
    designer = Designer(seed)
    before = generated(designer, has_variant=seed % 2)
    assert_told_apart(before, [designer.edited(before) for _ in range(8)])


@pytest.mark.parametrize("seed", SEEDS)
def test_like_amounts_in_different_places_never_get_the_same_note(seed):
    designer = Designer(seed, coins=True)
    rules = generated(designer, has_variant=seed % 2)
    before, *edits = near_misses(rules)
    assert_told_apart(before, edits)


@pytest.mark.parametrize("seed", SEEDS)
def test_other_paths_never_get_the_same_note_though_spaces_come_and_go(seed):
    chance = random.Random(seed)
    shape, named = chance.choice(["ring", "track"]), [{"name": name} for name in "ABCD"]
    inserted, removed = list(named), list(named)
    inserted.insert(chance.randint(0, 4), {"name": "New"})
    del removed[chance.randrange(4)]

    def with_paths(spaces):
        numbers = range(1, len(spaces) + 1)
        while True:
            forks = chance.sample(numbers, chance.randint(0, 2))
            paths = {n: chance.sample(numbers, chance.randint(1, 2)) for n in forks}
            game = small_game({"board": {"shape": shape, "spaces": spaces, "paths": paths}})
            if is_playable(game):
                return game

    assert_told_apart(with_paths(named), map(with_paths, [named, inserted, removed] * 12))


@pytest.mark.parametrize("seed", SEEDS)
def test_what_no_match_can_use_gets_no_note(seed):
    designer = Designer(seed)

    def with_spares():
        spare = copy.deepcopy(rules)
        spare["tiles"]["spare"] = {"name": "Spare"} | designer.tile()
        spare["decks"]["idle"] = {"card_name": "omen", "cards": {"a": designer.holder(1)}}
        spare["wheels"]["still"] = {"wedges": {id: designer.holder(1) for id in "xy"}}
        spare["dice"]["odd"] = {"faces": designer.random.sample(range(1, 9), 3)}
        return spare if is_playable(spare) else with_spares()

    while "app_effect" in str(rules := designer.game()) or "Look at" in str(rules):
        pass
    plain, one, other = map(compiled, (rules, with_spares(), with_spares()))
    for old, new in ((one, other), (plain, one), (one, plain)):
        # An app is asked to support all that a bundle holds.
        changes = [change for change in compare(old, new) if change.id != "requires-more"]
        assert changes
        assert [change.for_players for change in changes if change.for_players] == []


GAME = """
players: {min: 2, max: 2}
coins: {starting: 50, start_bonus: 10, pot: 0}
counters: {stars: {one: star, many: stars}, keys: {one: key, many: keys}}
dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
play: {turn: [move_by: die], rounds: 5}
tiles: {a: {name: Alpha, %s}, b: {name: Beta, effects: [lose: 5]}}
board: {shape: ring, spaces: [null, a, null, b]}
"""
PLAIN = GAME % "effects: [gain: 5]"


def told(patch, base=PLAIN):
    changes = [c for c in diff(patch, base) if c.for_players and c.id != "requires-more"]
    return [line for change in changes for line in (change.for_players, *change.consequences)]


@pytest.mark.parametrize(
    ("old", "new", "now"),
    [
        (
            "effects: [if: {is: richest, then: [lose: 20], else: [lose: 5]}]",
            "effects: [if: {is: richest, then: [lose: 30], else: [lose: 2]}]",
            "If nobody has more coins than you, lose 30 coins. Otherwise, lose 2 coins.",
        ),
        (
            "effects: [roll: {die: die, needs: [6], then: [gain: 100]}]",
            "effects: [roll: {die: die, needs: [6], then: [gain: 150]}]",
            "Roll the die. If it shows 6, gain 150 coins.",
        ),
        (
            "effects: [roll: {die: die, needs: [1], then: [gain: 50], else: [gain: 5]}]",
            "effects: [roll: {die: die, needs: [1], then: [gain: 5], else: [gain: 50]}]",
            "Roll the die. If it shows 1, gain 5 coins. Otherwise, gain 50 coins.",
        ),
        (
            "effects: [lose: 20], on_pass: [lose: 20]",
            "effects: [lose: 10]",
            "If you land here, lose 10 coins. Each time you pass this space, lose 20 coins.",
        ),
        (
            "effects: [take: {amount: 5, from: next}, take: {amount: 5, from: pot}]",
            "effects: [take: {amount: 5, from: next}, take: {amount: 9, from: pot}]",
            "Take 5 coins from the next player and take 9 coins from the pot.",
        ),
        (
            "text: 'It carries you {move} spaces forward.', effects: [move: 2]",
            "effects: [move: -3]",
            "Move back 3 spaces.",
        ),
        ("text: The troll robs you., effects: [lose: 5]", "effects: [gain: 5]", "Gain 5 coins."),
    ],
)
def test_a_rule_keeps_its_condition_its_moment_and_its_subject(old, new, now):
    said = told(f"tiles: {{a: {{{new}}}}}", GAME % old)
    assert said[:2] == ["Alpha (2) works differently.", f"Now: {now}"]


def test_a_new_balance_says_who_loses():
    base = GAME % "effects: [for: {who: others, do: [lose: 10]}]"
    assert told("balance: {penalty_percent: 200}", base) == [
        "Penalties use 200% (was 100%).",
        "Beta (4): lose 10 coins (was 5)",
        "Alpha (2) works differently.",
        "  Now: Each other player loses 20 coins.",
        "  Was: Each other player loses 10 coins.",
    ]


def test_amounts_are_reported_where_no_number_of_players_is_shared():
    tax = "tiles: {b: {effects: [lose: 50]}}"
    assert "Beta (4): lose 50 coins (was 5)." in told(f"players: {{min: 3, max: 4}}\n{tax}")
    solo = f"players: {{min: 1, max: 1}}, coins: {{start_bonus: 2}}, {tax}"
    assert told(f"variants: {{solo: {{set: {{{solo}}}}}}}") == [
        "There is a new variant, Solo.",
        "The number of players is 1 (was 2).",
        "The start bonus pays 2 (was 10).",
        "Beta (4): lose 50 coins (was 5).",
    ]


def test_a_new_number_of_players_comes_with_its_amounts():
    assert told("players: {max: 3}", PLAIN + "balance: {penalty_step: 20}") == [
        "The number of players is 2 to 3 (was 2).",
        "Beta (4) works differently.",
        "  Now: Lose 5 / 4 coins. Amounts are for 2 / 3 players.",
        "  Was: Lose 5 coins.",
    ]


def test_a_variant_that_keeps_the_old_rule_is_named():
    base = PLAIN + "variants: {classic: {set: {coins: {start_bonus: 20}}}}"
    patch = "coins: {starting: 80}\n"
    patch += "variants: {classic: {set: {coins: {start_bonus: 20, starting: 50}}}}"
    assert told(patch, base) == [
        "Each player starts with 80 coins (was 50).",
        "In the variant Classic, these changes do not apply:",
        "Each player starts with 80 coins (was 50).",
    ]


def test_a_number_that_stays_while_its_blank_space_shifts_is_named():
    base = GAME % "effects: [advance_to: 5]"
    before = base + "\nboard: {shape: ring, spaces: [null, a, b, null, null, null, b]}"
    after = "board: {spaces: [null, a, null, b, null, null, null, b]}"
    assert "Alpha (2) keeps the number 5, and does not follow the shift." in told(after, before)


def test_a_jump_to_start_never_moves():
    base = GAME % "effects: [go_to: start]"
    assert "Alpha" not in str(told("board: {spaces: [b, null, a, null, b]}", base))
    assert told("board: {shape: track}", base.replace(", rounds: 5", "")) == [
        "The start bonus pays 0 (was 10).",
        "The board is a track (was a ring).",
        "The first player to reach Finish wins.",
    ]


def test_counters_that_trade_words_are_reworded():
    base = (GAME % "effects: [gain: {stars: 1}]").replace("lose: 5", "gain: {keys: 1}")
    patch = "counters: {stars: {one: key, many: keys}, keys: {one: star, many: stars}}"
    assert [change.message for change in diff(patch, base)] == [
        'The words for stars are now "key" and "keys".',
        'The words for keys are now "star" and "stars".',
    ]


def test_tags_that_trade_names_are_reworded():
    base = GAME % "tags: [red], effects: [advance_to: blue]"
    base = base.replace("name: Beta", "name: Beta, tags: [blue]")
    patch = "tiles: {a: {tags: [blue], effects: [advance_to: red]}, b: {tags: [red]}}"
    assert {change.id for change in diff(patch, base)} == {"tags", "reworded"}


def test_the_chain_of_a_move_that_the_app_makes_is_play():
    base = GAME % "text: Move to any space., effects: [app_effect: teleport], chain: false"
    patch = "tiles: {a: {chain: true}}"
    assert told(patch, base) == ["Alpha (2): the space that it moves you to now takes effect."]
    assert largest(change.bump for change in diff(patch, base)) == "minor"


def test_a_deck_that_words_or_a_new_variant_may_use_is_announced():
    deck = "decks: {luck: {cards: {one: {effects: [gain: 1]}}}}\n"
    patch = deck.replace("gain: 1", "gain: 2")
    assert told(patch, PLAIN + deck) == []
    assert told(patch, GAME % "text: Draw a card." + deck) == ["One: gain 2 coins (was 1)."]
    variant = "variants: {lucky: {set: {tiles: {a: {effects: [draw: luck]}}}}}"
    assert "One: gain 2 coins (was 1)." in told(patch + variant, PLAIN + deck)


def test_cards_of_one_name_are_told_apart_by_their_rules():
    cards = "x: {name: Tip, effects: [gain: 1, move: 1]}, y: {name: Tip, effects: [gain: 1]}"
    base = GAME % "effects: [draw: luck]" + f"decks: {{luck: {{cards: {{{cards}}}}}}}"
    assert "Now: Gain 2 coins." in told("decks: {luck: {cards: {y: {effects: [gain: 2]}}}}", base)
    assert "Tip: Gain 1 coin." in told("decks: {luck: {cards: {y: null}}}", base)


def test_a_new_rule_comes_with_the_general_rules_that_it_needs():
    assert told("tiles: {a: {effects: [swap: richest, move: 1]}}")[3:] == [
        "The new rules rest on these general rules:",
        "When two pieces swap places, neither space takes effect.",
        "In a tie, the richest is whoever plays soonest after you.",
        "When a tile or a card moves you, the space where you arrive has no effect.",
    ]


def test_a_rule_of_several_paragraphs_stands_wholly_beneath_its_lead():
    steps = "gain: 1, lose: 2, gain: 3, lose: 4, gain: 5"
    assert told(f"tiles: {{a: {{on_pass: [{steps}]}}}}")[1:5] == [
        "Now: ",
        "  If you land here, gain 5 coins.",
        "  Each time you pass this space, do this, in order:",
        "    Gain 1 coin.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("gain: 2", "gain: 1", "gain 1 coin (was 2)"),
        ("lose: 5%", "lose: 9%", "lose 9% of your coins (was 5%)"),
        ("lose: 20", "lose: 40", "lose 40 / 36 coins (was 20 / 18) with 2 / 3 players"),
    ],
)
def test_coins_are_named_where_players_hold_counters_too(old, new, said):
    base = """
players: {min: 2, max: 3}
balance: {penalty_step: 10}
counters: {shells: {one: shell, many: shells}}
board: {shape: ring, spaces: [null, beach, null]}
"""
    beach = "tiles: {beach: {name: Beach, effects: [%s]}}"
    assert told(beach % new, base + beach % old) == [f"Beach (2): {said}."]


@pytest.mark.parametrize("verb", ["gain", "lose"])
def test_a_percentage_needs_no_unit_where_players_hold_only_coins(verb):
    board = "board: {shape: ring, spaces: [null, bank, null]}\n"
    bank = "tiles: {bank: {name: Bank, effects: [%s: %d%%]}}"
    said = told(bank % (verb, 20), board + bank % (verb, 10))
    assert said == [f"Bank (2): {verb} 20% (was 10%)."]

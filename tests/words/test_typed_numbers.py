import re

import pytest

from tests.support import checked, rules


def section(text):
    return f"page: {{sections: [{{heading: H, text: '{text}'}}]}}"


def note(text):
    return f"tiles: {{a: {{name: A, effects: [lose: 14], note: '{text}'}}}}"


def hints(text):
    return [d.hint for d in checked(rules(text)).diagnostics if d.id == "typed-number"]


@pytest.mark.parametrize(
    ("text", "gives"),
    [
        (note("Costs 10 coins."), "{lose} gives 14"),
        (section("Everyone starts with **30** coins."), "{coins.starting} gives 100"),
        (section("A game for 2 to 6 players."), "{players.max} gives 4"),
        (section("The board has 20 spaces."), "{board.size} gives 12"),
        (
            "variants: {v: {text: Start with 100 coins., set: {coins: {starting: 5}}}}",
            "{coins.starting} gives 5",
        ),
    ],
)
def test_a_number_that_the_rules_contradict_gets_its_placeholder(text, gives):
    assert hints(text) == [f"A placeholder cannot drift: {gives}."]


@pytest.mark.parametrize(
    "text",
    [
        note("Costs 14 coins, as it has since 1984."),
        note("See rule 3."),
        section("Everyone starts with 100 coins. With 50 coins, or after 3 rounds, cheer."),
        "variants: {v: {text: The youngest starts with 120 coins.}}",
    ],
)
def test_other_numbers_are_left_alone(text):
    assert hints(text) == []


STEP = "balance: {penalty_step: 10}\n"
GEMS = "words: {coins: {one: gem, many: gems}}\n"
STARS = "counters: {stars: {one: star, many: stars, starting: 1}}\nplay: {goal: {stars: 8}}\n"


def tile(effects, key, text):
    return f"tiles: {{a: {{name: A, effects: [{effects}], {key}: '{text}'}}}}"


def warnings(text):
    found = checked(rules(text)).diagnostics
    assert not [d for d in found if d.severity == "error"]
    return [f"{d.message} {d.hint}" for d in found if d.id == "typed-number"]


FALSE = [
    (STEP + tile("lose: 10", "text", "Lose 10 coins."), "8 with 4 players.*gives 10 / 9 / 8"),
    (STEP + tile("lose: 10", "note", "Costs 8 coins."), "says 8, but the amount is 9 with 3"),
    (GEMS + tile("gain: 14", "note", "Wins 10 gems."), "{gain} gives 14"),
    (GEMS + section("Everyone starts with 30 Gems."), "{coins.starting} gives 100"),
    (GEMS + section("Collect 5 gems when you pass Start."), "{coins.start_bonus} gives 0"),
    (STARS + tile("gain: {stars: 2}", "note", "You get 3 stars."), "{gain} gives 2"),
    (STARS + tile("gain: 3, gain: {stars: 2}", "note", "You get 3 stars."), "effects. None"),
    (tile("lose: 10%", "note", "Costs 20% of your coins."), "{lose} gives 10%"),
    (tile("lose: 10%", "note", "You lose 20 percent."), "{lose} gives 10%"),
    (STARS + section("Everyone starts with 3 stars."), "says 3, but the rules have 1"),
    (STARS + section("Start with 100 coins and 3 stars."), "says 3, but the rules have 1"),
    (STARS + section("Start with 30 coins and 1 star."), "says 30, but the rules have 100"),
    (STARS + section("The first player to have 5 stars wins."), "{play.goal} gives 8"),
    ("play: {goal: {coins: 500}}\n" + section("Collect 1,000 coins to win."), "goal} gives 500"),
]
TRUE = [
    STEP + tile("lose: 10", "text", "Lose 10, 9 or 8 coins."),
    STEP + tile("lose: 10", "text", "Lose up to 10 coins."),
    STEP + tile("lose: 10", "note", "Costs 10 coins with two players."),
    STEP + tile("lose: 10", "note", "Costs 8 to 10 coins."),
    STEP + tile("gain: 10, lose: 10", "text", "Gain 10 coins, and lose {lose}."),
    tile("go_to: 7", "text", "Go to space 7."),
    tile("lose: 10%", "note", "There is a 50% chance, and 30% of players get 20% more."),
    STARS + tile("gain: {stars: 2}", "note", "You need 8 stars."),
    STARS + tile("gain: {stars: 2}", "note", "Everyone starts with 1 star."),
    STARS + tile("if: {has: {stars: 3}, then: [lose: {stars: 1}]}", "note", "Needs 3 stars."),
    STARS + section("The first player to have 5 stars wins a hat. Whoever has 200 coins wins."),
    STARS + section("Everyone starts with 1 star. Passing Start gives 2 stars."),
    "words: {coins: {one: gold, many: gold}}\n"
    "counters: {bars: {one: gold bar, many: gold bars, starting: 2}}\n"
    + section("Everyone starts with 2 gold bars."),
    "words: {coins: {one: '(#N', many: '@['}}\n" + section("Everyone starts with 100 @[."),
]


@pytest.mark.parametrize(("text", "said"), FALSE)
def test_a_number_is_checked_in_the_games_own_units_and_for_any_players(text, said):
    [warning] = warnings(text)
    assert re.search(said, warning)


@pytest.mark.parametrize("text", TRUE)
def test_a_true_or_qualified_number_is_left_alone(text):
    assert warnings(text) == []

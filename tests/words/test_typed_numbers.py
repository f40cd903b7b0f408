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

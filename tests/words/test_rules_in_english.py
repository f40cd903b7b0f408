"""How tiles, wedges, terms and variants read in English."""

import pytest
import yaml

from rulesc.model.language import ordinal
from rulesc.words.effects import Speaker
from rulesc.words.placeholders import DesignersText
from rulesc.words.tiles import tile_line
from tests.support import REPO, game_of

SETTING = """
words: {coins: {one: gem, many: gems}}
coins: {starting: 50, start_bonus: 5, pot: 7}
counters: {stars: {one: star, many: stars}, keys: {one: key, many: keys, starting: 1, max: 3}}
dice: {pair: {faces: [1, 2, 3], count: 2}}
wheels: {big: {name: The big wheel, wedges: {two: {effects: [move: 2]}, dud: {}}}}
decks: {luck: {cards: {dud: {}}}}
board: {shape: ring, size: 9, spaces: {3: {name: Halt, tags: [station, red]}, 6: {tags: [station]}}}
play: {rounds: 9, goal: {stars: 5}}
"""

CASES = """
effects: [take: {amount: 4, from: richest}] | Take 4 gems from the richest other player.
effects: [advance_to: station] | Advance to the next station.
effects: [advance_to: {tag: red, count: 2}] | Advance to the second red space ahead.
effects: [choice: [[spend: 20, gain: {stars: 1}], []]] | You may spend 20 gems to gain 1 star.
effects: [choice: [[], [spend: {keys: 2}, for: {who: next, do: [skip_turns: 1]}]]] | You may spend
  2 keys so that the next player skips their next normal turn.
effects: [for: {who: others, do: [lose: 10%, move: -1]}, shield: 1] | Each other player loses 10%
  of their gems and moves back 1 space, then you gain one gem-penalty shield.
effects: [gain: 1, for: {who: next, do: [move: 1]}, move: -3, gain: 2] | Gain 1 gem, then the next
  player moves forward 1 space, then you move back 3 spaces, then gain 2 gems.
effects: [for: {who: next, do: [gain: 1]}, for: {who: others, do: [lose: 1]}] | The next player
  gains 1 gem, then each other player loses 1 gem.
effects: [choice: [[spend: 5, spend: {stars: 1}, move: 2], []]] | You may spend 5 gems and spend 1
  star to move forward 2.
effects: [if: {is: richest, else: [gain: 5]}] | If another player has more gems than you,
  gain 5 gems.
effects: [if: {is: poorest, has: {keys: 1}, else: [lose: 5]}] | If you have at least 1 key and
  nobody has fewer gems than you, do nothing. Otherwise, lose 5 gems.
effects: [if: {has: {keys: 1}, at: 3, else: [lose: 100%]}, gain: 1] | Unless you have at least 1 key
  and you are on space 3 (Halt), lose all your gems. Then, in any case, gain 1 gem.
effects: [roll: {die: pair, needs: [2, 6], then: [spin: big]}] | Roll the two dice. If they total 2
  or 6, spin the big wheel.
on_pass: [gain: 1] | Each time you pass this space, gain 1 gem.
on_pass: [gain: 1], effects: [gain: 1] | When you land on or pass this space, gain 1 gem.
on_pass: [gain: 1], effects: [gain: 2] | If you land here, gain 2 gems. Each time you pass this
  space, gain 1 gem.
effects: [move: 1], chain: true | Move forward 1 space. If this moves you, the space where you
  arrive takes effect.
"""


def with_tile(body):
    return game_of(f"{SETTING}tiles: {{a: {{name: A, {body}}}}}")


def explained(game):
    return [line[2] for lines in game.explanations.values() for line in lines]


@pytest.mark.parametrize("case", CASES.replace("\n  ", " ").strip().splitlines())
def test_a_tile_reads_as_english(case):
    body, sentence = case.split(" | ")
    assert with_tile(body).tiles["a"].reads[2] == sentence


def test_a_long_rule_is_a_list_and_its_note_a_new_paragraph():
    game = with_tile("""note: Good luck., effects: [roll: pair, if: {doubles: 3, then: [go_to: 3],
        else: [if: {doubles: 1, then: [go_again: 1]}, move: rolled]}]""")
    assert game.tiles["a"].reads[2].splitlines() == [
        "Do this, in order:",
        "- Roll the two dice.",
        "- If you have rolled three doubles in a row this turn, go to space 3 (Halt).",
        "- Otherwise, do this:",
        "  - If you rolled a double, roll once more at the end of this turn.",
        "  - Move as many spaces as you rolled.",
        "Good luck.",
    ]
    assert tile_line(Speaker(game, [2]), game.tiles["a"]).endswith(
        "Otherwise, see whether you rolled a double (if so, roll once more at the end of this "
        "turn), then move as many spaces as you rolled."
    )


def test_a_clause_within_a_clause_doubles_no_negative_and_no_subject():
    game = with_tile("""effects: [if: {from_round: 2, then: [if: {is: poorest, else: [lose: 1]},
        for: {who: next, do: [gain: 1]}, choice: [[move: 1], []]]}]""")
    assert tile_line(Speaker(game, [2]), game.tiles["a"]) == (
        "If it is round 2 or later, see whether another player has fewer gems than you (if so, "
        "lose 1 gem), then the next player gains 1 gem, then you may move forward 1."
    )


def test_a_wedge_has_its_sentence():
    wedges = game_of(SETTING).wheels["big"].wedges
    assert [wedge.reads[2] for wedge in wedges] == ["Move forward 2 spaces.", "Nothing happens."]


def test_placeholders_name_percentages_counters_the_pot_and_the_goal():
    text = "{gain} {lose} {take} {pay} {coins.pot} {play.goal}"
    game = with_tile(f"""text: '{text}', on_pass: [pay: {{amount: 3, to: pot}}],
        effects: [gain: 10%, lose: {{keys: 2}}, take: {{amount: 4, from: next}}]""")
    tile = game.tiles["a"]
    assert tile.reads[2] == "10% 2 4 3 7 5"
    assert (
        DesignersText(game).filled("tile-text", text, [2], tile.effects + tile.on_pass)
        == tile.reads[2]
    )


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ("take: {amount: 1, from: poorest}", "In a tie, the poorest"),
        ("pay: {amount: 1, to: others}", "order of play"),
        ("pay: {amount: 1, to: pot}", "all that they have"),
        ("pay: {amount: 5%, to: others}", "work it out once"),
        ("lose: 5%", "nearest whole gem; halves round up"),
        ("shield: 1, take: {amount: 1, from: next}", "you lose the shield instead"),
        ("shield: 1, pay: {amount: 1, to: next}", "and pay nothing"),
        ("shield: 1, lose: {keys: 1}", "Shields protect only your gems."),
        ("advance_to: station", 'Spaces 3 and 6 count as "station".'),
        ("if: {at: red, then: [gain: 1]}", 'Space 3 counts as "red".'),
        ("wait: for_rescue", "rescues you"),
        ("move: again", "same direction"),
        ("swap: next", "neither space takes effect"),
        ("for: {who: next, do: [move: 1]}", "still collect the start bonus"),
    ],
)
def test_a_term_is_explained_once_and_only_where_it_is_used(effects, words):
    assert " ".join(explained(with_tile(f"effects: [{effects}, {effects}]"))).count(words) == 1
    assert words not in " ".join(explained(with_tile("effects: [gain: 1]")))


def test_a_games_own_word_replaces_coins_everywhere():
    season = yaml.safe_load((REPO / "examples/wheel-season.yaml").read_text())
    season["play"]["at_zero"] = "out"
    season["balance"] = {"penalty_percent": 150, "round_penalties_to": 5}
    game = game_of(season)
    said = [*explained(game), *(held.reads[2] for held in (*game.holders(), *game.spaces.values()))]
    assert "coin" not in " ".join(said).lower()
    assert {
        "You start with no toll passes. You can hold at most 1 toll pass; any more are lost.",
        "The pot starts with 20 gems, and grows only by what is paid into it.",
        "The first player to have 5 stars wins at once.",
        "The game ends after 20 rounds.",
        "The player with the most stars wins. A tie goes to the player with the most gems. "
        "Players who are still tied share the win.",
    } <= set(said)


def test_a_game_with_nothing_to_rank_by_says_who_wins():
    said = explained(game_of("coins: null\nplay: {rounds: 2}"))
    assert said[-1] == "The game ends after 2 rounds. All the players then share the win."


def test_ordinals():
    assert [ordinal(n) for n in (2, 10, 11, 21, 112)] == [
        "second",
        "tenth",
        "11th",
        "21st",
        "112th",
    ]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            "words: {coins: {one: euro, many: euros}}",
            "The game's money is counted as 1 euro, 2 euros and so on.",
        ),
        ("coins: {pot: null}", "There is no pot."),
        ("coins: {pot: 1}", "The pot starts with 1 gem, and grows only by what is paid into it."),
        ("counters: {keys: null}", "The game is played without keys."),
        ("counters: {keys: {max: null}}", "You start with 1 key. You can hold any number of keys."),
        (
            "counters: {keys: {many: keyz}}",
            "What were keys are counted as 1 key, 2 keyz and so on.",
        ),
        (
            "dice: {pair: {count: 3}}",
            "The three dice are rolled together and added up. Each has 3 faces: 1, 2 and 3.",
        ),
        ("wheels: null", "The game is played without the big wheel."),
        ("wheels: {big: {name: Fate}}", 'The big wheel is called "Fate".'),
        ("wheels: {big: {wedges: {dud: null}}}", "The big wheel is played without Dud."),
        (
            "wheels: {big: {wedges: {dud: {weight: 3}}}}",
            "Dud (chance 3 in 4), on the big wheel: Nothing happens.",
        ),
        (
            "decks: {luck: {shuffle: each_draw}}",
            "Luck: put each card back and shuffle before the next draw.",
        ),
        (
            "decks: {luck: {chain: true, cards: {dud: {effects: [move: 1]}}}}",
            "Luck: when a card moves you, the space where you arrive takes effect. "
            "Dud, in Luck: Move forward 1.",
        ),
        (
            "board: {spaces: {3: {name: Halt, tags: [station]}}}",
            'Halt (3): Nothing happens. No space counts as "red".',
        ),
        ("play: {goal: null}", "Nobody wins at once by reaching an amount."),
        ("play: {max_shields: 1}", "You can hold at most 1 shield; any more are lost."),
        (
            "play: {ranking: [keys]}",
            "The player with the most keys wins, and tied players share the win.",
        ),
    ],
)
def test_a_variant_states_each_key_that_it_changes(change, said):
    game = game_of(f"{SETTING}variants: {{v: {{set: {{{change}}}}}}}")
    assert game.variants[0].reads[2] == said

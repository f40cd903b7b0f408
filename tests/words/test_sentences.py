import pytest

from rulesc.words.effects import Speaker
from rulesc.words.explanations import scales
from rulesc.words.names import unplayed_texts
from rulesc.words.tiles import tile_line
from tests.support import game_of

SETTING = """
balance: {penalty_percent: 200, penalty_step: 5}
dice: {die: {faces: [0, 1, 2, 3]}, wind: {faces: [-1, 1]}}
"""

CASES = """
[] | Nothing happens.
[gain: 1] | Gain 1 coin.
[everyone_gains: 1] | Every player still in the game gains 1 coin.
[gain: 2, everyone_gains: 3] | Gain 2 coins and let every player still in the game gain 3 coins.
[shield: 2, skip_turns: 3] | Gain two coin-penalty shields and skip your next three normal turns.
[go_again: 1] | Roll once more this turn.
[go_again: 1, gain: 2] | Gain 2 coins and roll once more this turn.
[go_again: 12] | Roll 12 more times this turn.
[move: 1, move: -1, move: 0] | Move forward 1 space, move back 1 space and stay where you are.
[gain: 250000] | Gain 250,000 coins.
[gain: 2, gain: 2] | Gain 2 coins twice.
[shield: 1, shield: 1] | Gain two coin-penalty shields.
[roll: {die: die, needs: [1], then: [go_again: 1]}, move: 2] | Roll the die. If it shows 1, roll
  once more at the end of this turn. Then, in any case, move forward 2 spaces.
[choice: [[move_by: die, spend: 3]]] | Do all this only if you can pay: roll the die and move that
  many spaces, then spend 3 coins.
[go_to: 6] | Go to space 6.
[go_to: start] | Go to Start.
[move_by: die, gain: 2] | Roll the die and move that many spaces, then gain 2 coins.
[move_by: wind] | Roll the wind die and move that many spaces (backward for a minus).
[choice: [[spend: 1, shield: 1], []]] | You may spend 1 coin to gain one coin-penalty shield.
[choice: [[spend: 5, move: 2]]] | Spend 5 coins to move forward 2 (only if you can pay).
[choice: [[gain: 1], [move: 1], [move: -1]]] | Take 1 coin, or move forward 1, or move back 1.
[choice: [[gain: 1, move: 1, go_to: 2], [move: 1]]] | Choose one: take 1 coin, move forward 1 and
  go to space 2; or move forward 1.
[roll: {die: die, needs: [0, 3], then: [gain: 2], else: [lose: 1]}, move: 2] | Roll the die. If it
  shows a blank or 3, gain 2 coins. Otherwise, lose 2 coins. Then, in any case, move
  forward 2 spaces.
[gain: 2, roll: {die: die, needs: [1], else: [go_to: 3]}] | Gain 2 coins. Then roll the die. Unless
  it shows 1, go to space 3.
[roll: {die: die, needs: [1], then: [choice: [[gain: 2], [move: 1]], go_to: 4]}] | Roll the die. If
  it shows 1, choose one (take 2 coins; or move forward 1), then go to space 4.
[choice: [[roll: {die: die, needs: [1], then: [gain: 9]}], [gain: 2]]] | Choose one: roll the die
  (if it shows 1, take 9 coins); or take 2 coins.
"""


def tile(body):
    return game_of(f"{SETTING}tiles: {{a: {{name: A, {body}}}}}").tiles["a"]


@pytest.mark.parametrize("case", CASES.replace("\n  ", " ").strip().splitlines())
def test_effects_read_as_english(case):
    effects, sentence = case.split(" | ")
    game = game_of(f"{SETTING}tiles: {{a: {{name: A, effects: {effects}}}}}")
    assert tile_line(Speaker(game, [2]), game.tiles["a"]) == sentence


def test_text_replaces_the_sentence_and_the_note_follows():
    reads = tile(
        "effects: [lose: 10, move: -2], text: 'Pay {lose}.', note: 'Back {move} {{ok}}'"
    ).reads
    assert reads == {2: "Pay 20. Back 2 {ok}", 3: "Pay 20. Back 2 {ok}", 4: "Pay 19. Back 2 {ok}"}


def test_start_and_finish_take_their_rule_from_their_place():
    ring = (
        "coins: {starting: 5, start_bonus: 1}\nboard: {shape: ring, spaces: [effects: [gain: 2]]}"
    )
    assert game_of(ring).spaces[1].reads[2] == (
        "Passing the start clockwise grants 1 coin. A forward move that ends on Start pays the "
        "start bonus too. Moving back or jumping onto Start does not. "
        "If you land here, gain 2 coins."
    )
    track = game_of("board: {shape: track, size: 3, finish_on_last: true}")
    assert track.spaces[3].reads[2] == "The first player to reach this space wins."


def test_decks_whose_cards_share_a_name_are_told_apart():
    game = game_of("""
        decks: {luck: {cards: {a: {}}}, doom: {cards: {a: {}}}}
        tiles: {a: {name: A, effects: [draw: doom]}}
    """)
    assert game.tiles["a"].reads[2] == "Draw one card from Doom."


def test_only_stated_settings_are_explained():
    game = game_of("play: {rounds: 1, at_zero: stay}")
    assert [line[2] for line in game.explanations["turn"]] == [
        "A player with no coins stays in the game.",
        "The game ends after 1 round. "
        "The player with the most coins wins, and tied players share the win.",
    ]


def test_a_placeholder_cannot_add_markup_to_prose():
    game = game_of("name: '*x*'\npage: {sections: [{heading: H, text: 'Play {name}'}]}")
    assert game.page.sections[0].reads[2] == r"Play \*x\*"


def test_a_variant_without_text_says_what_it_changes():
    game = game_of(
        "variants: {v: {set: {play: {wins_needed: 2}, board: {spaces: {2: {name: A}}}}}}"
    )
    assert game.variants[0].reads[2] == (
        "The first player to win two games wins the match. A (2): Nothing happens."
    )


@pytest.mark.parametrize(
    ("setting", "effects", "sentence"),
    [
        ("", "go_again: 1", "Take another go this turn."),
        ("decks: {d: {cards: {a: {}}}}", "draw: d, draw: d, draw: d", "Draw three cards."),
        (
            "decks: {d: {card_name: omen, cards: {a: {}}}}",
            "draw: d, draw: d",
            "Draw one omen twice.",
        ),
        (
            "board: {shape: ring, size: 9, spaces: {7: {name: Inn}}}",
            "go_to: 7",
            "Go to space 7 (Inn).",
        ),
        (
            "dice: {red: {faces: [1]}, red-die: {faces: [2]}}",
            "move_by: red",
            'Roll the "red" die and move that many spaces.',
        ),
        (
            "dice: {two-dice: {faces: [2, 3]}}",
            "roll: {die: two-dice, needs: [2], then: [gain: 1]}",
            "Roll the two dice. If they show 2, gain 1 coin.",
        ),
    ],
)
def test_a_sentence_fits_its_game(setting, effects, sentence):
    game = game_of(f"{setting}\ntiles: {{a: {{name: A, effects: [{effects}]}}}}")
    assert game.tiles["a"].reads[2] == sentence


def test_several_dice_have_results():
    [line] = game_of("dice: {two-dice: {faces: [2, 3, 3]}}").explanations["turn"]
    assert line[2] == "The two dice have 3 equally likely results: 2 and 3 (two times)."


def test_a_game_that_scales_nothing_does_not_explain_scaling():
    toll = "tiles: {a: {name: A, effects: [lose: 10]}}\n"
    game = game_of(toll)
    assert [line[2] for line in game.explanations["balance"]] == [
        "The ring has 12 spaces.",
        "Starting coins are 100.",
    ]
    assert not scales(game)
    assert scales(game_of(toll + "balance: {penalty_step: 10}"))


VARIED = """
session_minutes: 5
dice: {die: {faces: [1]}}
tiles: {a: {name: A, effects: [gain: 1]}}
board: {shape: ring, size: 6, spaces: {2: a, 4: a}}
decks: {luck: {cards: {x: {}, z: {}}}}
play: {collision: bump, rounds: 3}
"""


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("players: {max: 8}", "The game is for 2 to 8 players."),
        ("play: {collision: null}", "Any number of pieces may share a space."),
        ("play: {rounds: null}", "There is no set number of rounds."),
        ("session_minutes: null", "A session has no set length."),
        ("name: B", 'The game is called "B".'),
        ("coins: {start_bonus: 2}", "The start bonus is 2 coins."),
        ("balance: {cost_percent: 50}", "Costs use 50%."),
        ("dice: null", "The game is played without the die."),
        ("tiles: {a: {effects: [gain: 2]}}", "A (2, 4): Gain 2 coins."),
        ("board: {spaces: {2: null}}", "Space 2 is blank."),
        ("decks: {luck: {cards: {x: null}}}", "Luck is played without X."),
        ("decks: {luck: {cards: {x: {copies: 2}}}}", "X (2 copies), in Luck: Nothing happens."),
    ],
)
def test_every_change_of_a_variant_is_stated(change, said):
    game = game_of(f"{VARIED}variants: {{v: {{set: {{{change}}}}}}}")
    assert game.variants[0].reads[2] == said


def test_rules_that_are_only_words_are_listed():
    game = game_of("""
        tiles: {a: {name: A, text: Sing.}, b: {name: B, text: Pay., effects: [lose: 1]}}
        board: {shape: ring, size: 6, spaces: {2: a, 3: b, 4: a, 5: {text: Hum.}}}
        decks: {luck: {cards: {swap: {text: Swap places.}, dud: {}}}}
    """)
    assert unplayed_texts(game) == ["A (2, 4)", "Space 5", "Swap (Luck)"]


def test_the_analysis_names_the_texts_that_it_cannot_play(studio):
    studio.draft(
        "1.0.0", "board: {shape: track, spaces: [text: Sing., null]}\nplay: {turn: [move: 1]}"
    )
    said = studio.run("analyze").stdout
    assert "Space 1" in said.partition("words but no effects")[2]
    assert "Nothing is assumed" not in said


@pytest.mark.parametrize(
    ("dice", "rolls", "test"),
    [
        (2, 1, "you rolled a double"),
        (3, 1, "your dice all showed the same face"),
        (3, 2, "your dice all showed the same face in each of your last two rolls this turn"),
    ],
)
def test_only_two_dice_make_a_double(dice, rolls, test):
    game = game_of(f"""
        dice: {{d: {{faces: [1, 2], count: {dice}}}}}
        tiles: {{a: {{name: A, effects: [if: {{doubles: {rolls}, then: [gain: 1]}}]}}}}
    """)
    assert game.tiles["a"].reads[2] == f"If {test}, gain 1 coin."

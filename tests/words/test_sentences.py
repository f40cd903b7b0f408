import pytest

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
[go_to: 6] | Go to space 6.
[go_to: start] | Go to Start.
[move_by: die, gain: 2] | Roll the die and move that many spaces, then gain 2 coins.
[move_by: wind] | Roll the wind die and move that many spaces (backward for a minus).
[choice: [[spend: 1, shield: 1], []]] | Spend 1 coin to gain one coin-penalty shield, or do nothing.
[choice: [[spend: 5, move: 2]]] | Spend 5 coins to move forward 2 (only if you can pay).
[choice: [[gain: 1], [move: 1], [move: -1]]] | Take 1 coin, or move forward 1, or move back 1.
[choice: [[gain: 1, move: 1, go_to: 2], []]] | Choose one: take 1 coin, move forward 1 and go to
  space 2; or do nothing.
[roll: {die: die, needs: [0, 3], then: [gain: 2], else: [lose: 1]}, move: 2] | Roll the die. If it
  shows a blank or 3, gain 2 coins. Otherwise, lose 2 coins. Then move forward 2 spaces.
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
    assert tile(f"effects: {effects}").reads[2] == sentence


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
        "Passing the start clockwise grants 1 coin. If you land here, gain 2 coins."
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
        "The first player to win two games wins the match. Some spaces or cards are different."
    )

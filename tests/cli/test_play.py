import pytest

TRACK = "board: {shape: track, size: 3}\n"


def on_space_2(effects):
    return f"board: {{shape: ring, size: 9, spaces: {{2: {{name: A, effects: {effects}}}}}}}\n"


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        (
            TRACK + "play: {turn: [move: 9]}",
            ["to Finish.", "over after 1 turn. Player 1 wins by reaching the finish."],
        ),
        (
            TRACK + "play: {turn: [move: 5], overshoot: bounce}",
            ["Player 1 moves forward 5, and bounces back from the finish to space 3."],
        ),
        (
            TRACK + "play: {turn: [move: 5], overshoot: stay}",
            ["because 5 steps would pass the finish.", "Stopped after 200 turns"],
        ),
        (
            TRACK + "play: {turn: [move: 1], collision: bump}",
            ["Pieces collide, and Player 1 goes back to Start."],
        ),
        (
            on_space_2("[gain: 1]") + "play: {turn: [move: 1], collision: both_to_start}",
            ["It does not take effect, because another piece is there."],
        ),
        (
            on_space_2("[shield: 1, lose: 7, lose: 500]") + "play: {turn: [move: 1], at_zero: out}",
            [
                "Player 1 gains 1 shield, and has 1.",
                "Player 1 uses up a shield instead of losing 7 coins.",
                "Player 1 loses 100 coins, and has 0.",
                "Player 1 is out of the game.",
                "Player 2 wins as the last player left.",
            ],
        ),
        (
            "play: {turn: [choice: [[spend: 500], [spend: 100]], skip_turns: 1], rounds: 150}",
            [
                'Player 1 cannot pay for option 1, and picks option 2 of 2: "Spend 100 coins."',
                "Player 1 will miss 1 turn.",
                "Player 1 misses this turn.",
                "Player 1 cannot pay for any option",
                "300 turns. Round 150 was the last, and Player 1 and Player 2 share the win",
            ],
        ),
        (
            "coins: {starting: 0, start_bonus: 5}\nplay: {turn: [move: 25], rounds: 1}",
            [
                "Player 1 moves forward 25 to space 2.",
                "Player 1 gains 10 coins as the start bonus, and has 10.",
            ],
        ),
        (
            "words: {coins: {one: gem, many: gems}}\ncoins: {starting: 4000, pot: 1}\n"
            "play: {rounds: 1, turn: [take: {amount: 1000, from: chosen}, "
            "pay: {amount: 1, to: next}, pay: {amount: 100%, to: pot}, "
            "take: {amount: 2000, from: pot}, shield: 1]}",
            [
                "Player 1 picks Player 2.",
                "Player 1 takes 1,000 gems from Player 2, and has 5,000. Player 2 has 3,000.",
                "Player 1 pays 1 gem to Player 2, and has 4,999. Player 2 has 3,001.",
                "Player 1 pays 4,999 gems into the pot, and has 0. The pot holds 5,000.",
                "Player 1 takes 2,000 gems from the pot, and has 2,000. The pot holds 3,000.",
                "Player 1 uses up a shield instead of handing over 1,000 gems.",
                "Player 1 wins with the most gems.",
                "The pot holds 4,000 gems.",
            ],
        ),
        (
            "counters: {keys: {one: key, many: keys, max: 2}}\n"
            "play: {rounds: 1, ranking: [keys, coins], turn: [if: {has: {keys: 1}, then: [gain: 1]}"
            ", gain: {keys: 3}, if: {has: {keys: 2}, at: 5, then: [gain: 1], else: [lose: 1]}]}",
            [
                "Player 1 has no keys. Nothing comes of it.",
                "Player 1 gains 2 keys, and has 2. That is the most allowed, so 1 key is lost.",
                "is lost.\n  Player 1 is not on space 5.\n  Player 1 loses 1 coin",
                "share the win, ranked by keys, then coins.",
                "with 99 coins and 2 keys.",
            ],
        ),
        (
            "board: {shape: ring, size: 9, spaces: {2: {name: A, on_pass: [gain: 5]}, "
            "5: {name: B, effects: [swap: next]}}}\ndice: {pair: {faces: [2], count: 2}}\n"
            "play: {turn: [move_by: pair], rounds: 9, goal: {coins: 110}}",
            [
                "Player 1 rolls 2 and 2, for a total of 4.\n  Player 1 moves forward 4 to B (5).",
                'Player 1 passes A (2). "Gain 5 coins."',
                "Player 1 arrives on B (5).",
                "Player 1 swaps places with Player 2, and is on Start (1). Player 2 is on B (5).",
                "Player 1 wins by reaching 110 coins.",
            ],
        ),
        (
            "wheels: {big: {name: Big, wedges: {a: {name: Luck, effects: [draw: d]}}}}\n"
            "decks: {d: {name: D, shuffle: when_empty, cards: {c: {effects: [gain: 1]}}}}\n"
            "play: {turn: [spin: big], rounds: 1}",
            ["Player 1 spins Luck (Big).", "Turn 2", "The deck (D) is empty", "Player 2 draws C"],
        ),
        (
            on_space_2("[wait: for_rescue]") + "play: {turn: [move: 1], rounds: 2}",
            [
                "Player 1 waits here until freed",
                "Player 1 is freed.",
                "Player 2, waiting on A (2)",
                "Player 2 is still waiting, and misses this turn.",
            ],
        ),
        (
            "players: {min: 1, max: 1}\nplay: {turn: [move: 1]}\n"
            "board: {shape: track, size: 3,\n"
            "  spaces: {1: {effects: [swap: next, wait: for_rescue]}}}",
            ["There is no other player", "is waiting to be freed, so nobody wins."],
        ),
        (
            "dice: {die: {faces: [1, 1, 1, 2]}}\n"
            "play: {turn: [roll: {die: die, needs: [1], then: [go_again: 9]}]}",
            ["And so on.", "had not ended after 10,000 goes."],
        ),
    ],
)
def test_a_match_is_told_in_order(studio, rules, lines):
    studio.draft("1.0.0", rules)
    told = studio.run("play").stdout
    for line in lines:
        assert line in told
        told = told[told.index(line) :]


def test_a_seed_gives_one_match(shipped):
    first, again, other = (shipped.run("play", "--seed", n).stdout for n in (1, 1, 2))
    assert first == again
    assert first.splitlines()[1:] != other.splitlines()[1:]


def test_players_variant_and_turns(shipped):
    assert "Turn 4 (round 1): Player 4" in shipped.run("play", "--players", 4).stdout
    told = shipped.run("play", "--game", "wwb", "--variant", "match-play", "--turns", 3).stdout
    assert "wins 2 games" in told
    assert told.count("\nTurn ") == 3
    assert "not 9" in shipped.run("play", "--players", 9, status=2).stderr


def test_a_name_cannot_drive_the_terminal(studio):
    board = 'board: {shape: ring, size: 2, spaces: {2: {name: "A\\u202eB", text: Sing.}}}'
    studio.draft("1.0.0", board + "\nplay: {turn: [move: 1], rounds: 1}")
    assert "A\\u202eB (2). Its rule is only in words" in studio.run("play").stdout


def test_play_loads_neither_numpy_nor_numba(shipped):
    imports = shipped.spawn("play", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert [name in imports for name in ("rulesc.engine", "numpy", "numba")] == [True, False, False]


def test_the_page_is_a_format(shipped):
    assert shipped.run("play", "--format", "html").stdout.lower().startswith("<!doctype html>")

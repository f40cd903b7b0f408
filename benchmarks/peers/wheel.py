"""The wheel game 1.0.0 in plain Python, as wheel.c plays it: python wheel.py GAMES"""

import random
import sys

BOARD = """none 0,gain 4,draw 0,move 2,lose 10,shield 0,gain 6,move -2,draw 0,again 0,lose 15,\
gain 8,none 0,move 3,lose 10,shield 0,gain 4,move -3,draw 0,fork 20,gain 10,lose 20,move -2,\
shield 0,gain 6,all 2,move 2,lose 10,draw 0,gain 8,skip 0,move -1,gain 4,fork 10,gain 6,gain 4"""
CARDS = """gain 6,gain 10,gain 4,stride 2,move 3,shield 0,lose 10,lose 20,move -2,skip 0,all 2,\
fork 10"""


def table(text):
    return [(kind, int(number)) for kind, number in map(str.split, text.split(","))]


def play(players, board, cards, landings, chance=random.random):
    pieces, shields, skips = ([0] * players for _ in range(3))
    coins, turns, left = [100] * players, 0, players

    def move(seat, steps):
        coins[seat] += 8 * (pieces[seat] + steps >= 36)
        pieces[seat] = (pieces[seat] + steps) % 36
        landings[pieces[seat]] += 1

    for seat in list(range(players)) * 20:
        if coins[seat] == 0:
            continue
        turns += 1
        goes = 0 if skips[seat] else 1
        skips[seat] -= not goes
        while goes:
            goes -= 1
            move(seat, 1 + int(chance() * 6))
            kind, n = board[pieces[seat]]
            if kind == "draw":
                kind, n = cards[int(chance() * 12)]
            if kind == "gain":
                coins[seat] += n
            elif kind in ("move", "stride"):
                coins[seat] += 4 * (kind == "stride")
                move(seat, n)
            elif kind == "lose" and shields[seat]:
                shields[seat] -= 1
            elif kind == "lose":
                coins[seat] = max(0, coins[seat] - (n * (210 - 5 * players) + 50) // 100)
            elif kind == "shield":
                shields[seat] += 1
            elif kind == "again":
                goes += 1
            elif kind == "skip":
                skips[seat] += 1
            elif kind == "all":
                coins[:] = [purse and purse + n for purse in coins]
            elif kind == "fork" and (coins[seat] < n or chance() < 0.5):
                coins[seat] += 2
            elif kind == "fork":
                coins[seat] -= n
                if coins[seat]:
                    move(seat, 3 if n == 20 else 4)
        left -= coins[seat] == 0
        if left == 1:
            break
    return (
        turns,
        sum(coins) / players,
        1 - left / players,
        (coins[0] == max(coins)) / coins.count(max(coins)),
    )


def main(games):
    board, cards, landings = table(BOARD), table(CARDS), [0] * 36
    for players in (2, 3, 4):
        totals = [0, 0, 0, 0]
        for _ in range(games):
            totals = [
                a + b for a, b in zip(totals, play(players, board, cards, landings), strict=True)
            ]
        print(*(total / games for total in totals))


main(int(sys.argv[1]))

/* The wheel game 1.0.0 as a plain loop: wheel GAMES prints the figures for 2, 3 and 4 players. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { NONE, GAIN, LOSE, MOVE, SHIELD, DRAW, AGAIN, SKIP, ALL, FORK, STRIDE };
typedef struct { int kind, n, steps; } Effect;

static const Effect board[36] = {
    {NONE}, {GAIN, 4}, {DRAW}, {MOVE, 2}, {LOSE, 10}, {SHIELD}, {GAIN, 6}, {MOVE, -2}, {DRAW},
    {AGAIN}, {LOSE, 15}, {GAIN, 8}, {NONE}, {MOVE, 3}, {LOSE, 10}, {SHIELD}, {GAIN, 4}, {MOVE, -3},
    {DRAW}, {FORK, 20, 3}, {GAIN, 10}, {LOSE, 20}, {MOVE, -2}, {SHIELD}, {GAIN, 6}, {ALL}, {MOVE, 2},
    {LOSE, 10}, {DRAW}, {GAIN, 8}, {SKIP}, {MOVE, -1}, {GAIN, 4}, {FORK, 10, 4}, {GAIN, 6}, {GAIN, 4}};
static const Effect cards[12] = {
    {GAIN, 6}, {GAIN, 10}, {GAIN, 4}, {STRIDE}, {MOVE, 3}, {SHIELD},
    {LOSE, 10}, {LOSE, 20}, {MOVE, -2}, {SKIP}, {ALL}, {FORK, 10, 4}};

static uint64_t state = 88172645463325252u;
static long landings[36];

static int pick(int ways) {
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return (state >> 32) * ways >> 32;
}

static void move(int *piece, int *coins, int steps) {
    if (*piece + steps >= 36) *coins += 8;
    *piece = (*piece + steps + 36) % 36;
    landings[*piece]++;
}

static void play(int players, long games) {
    double turns = 0, purses = 0, broke = 0, wins[4] = {0};
    for (long game = 0; game < games; game++) {
        int piece[4] = {0}, coins[4] = {100, 100, 100, 100}, shields[4] = {0}, skips[4] = {0};
        int out[4] = {0}, left = players;
        for (int round = 0; round < 20 && left > 1; round++)
            for (int p = 0; p < players && left > 1; p++) {
                if (out[p]) continue;
                turns++;
                if (skips[p]) { skips[p]--; continue; }
                for (int goes = 1; goes > 0; goes--) {
                    move(&piece[p], &coins[p], 1 + pick(6));
                    Effect e = board[piece[p]];
                    if (e.kind == DRAW) e = cards[pick(12)];
                    switch (e.kind) {
                    case GAIN: coins[p] += e.n; break;
                    case MOVE: move(&piece[p], &coins[p], e.n); break;
                    case SHIELD: shields[p]++; break;
                    case AGAIN: goes++; break;
                    case SKIP: skips[p]++; break;
                    case STRIDE: coins[p] += 4; move(&piece[p], &coins[p], 2); break;
                    case ALL: for (int q = 0; q < players; q++) coins[q] += 2 * !out[q]; break;
                    case LOSE:
                        if (shields[p]) shields[p]--;
                        else coins[p] -= (e.n * (210 - 5 * players) + 50) / 100;
                        break;
                    case FORK:
                        if (coins[p] < e.n || pick(2)) coins[p] += 2;
                        else if ((coins[p] -= e.n) > 0) move(&piece[p], &coins[p], e.steps);
                    }
                    if (coins[p] <= 0) coins[p] = 0, out[p] = 1, left--, broke++;
                }
            }
        int best = 0, tied = 0;
        for (int p = 0; p < players; p++) best = coins[p] > best ? coins[p] : best;
        for (int p = 0; p < players; p++) tied += coins[p] == best, purses += coins[p];
        for (int p = 0; p < players; p++) wins[p] += (double)(coins[p] == best) / tied;
    }
    printf("%f %f %f %f\n", turns / games, purses / games / players, broke / games / players, wins[0] / games);
}

int main(int count, char **arguments) {
    for (int players = 2; players <= 4; players++) play(players, atol(arguments[count - 1]));
    return landings[0] == 0;
}

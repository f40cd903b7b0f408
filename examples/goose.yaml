# yaml-language-server: $schema=../schemas/rules.schema.json
# The Game of the Goose, by its Dutch rules. It shows two dice, tests of a roll, a repeated move
# and waiting. With two players it can end in a stalemate: one in the well, and one in prison.
format: 1
version: 1.0.0
name: The Game of the Goose
players: {min: 2, max: 4}

dice:
  pair: {faces: [1, 2, 3, 4, 5, 6], count: 2}
play:
  turn:
    # The dice are rolled first and read afterwards, because a 9 from Start would otherwise fly
    # from goose to goose all the way to the finish.
    - roll: pair
    - if:
        at: start
        shows: [4, 5]
        then: [go_to: 53]
        else:
          - if:
              at: start
              shows: [3, 6]
              then: [go_to: 26]
              else: [move: rolled]
  overshoot: bounce
  # The space where a goose or a jump leaves you takes effect too.
  chain: true
  # Whoever lands on another piece goes back to where they came from.
  collision: return

tiles:
  # After a bounce off the finish, the repeated move goes backward.
  goose: {name: Goose, effects: [move: again]}

board:
  shape: track
  size: 63
  finish_on_last: true
  spaces:
    5: goose
    9: goose
    14: goose
    18: goose
    23: goose
    27: goose
    32: goose
    36: goose
    41: goose
    45: goose
    50: goose
    54: goose
    59: goose
    6: {name: Bridge, effects: [go_to: 12]}
    19: {name: Inn, effects: [skip_turns: 1]}
    31: {name: Well, effects: [wait: for_rescue]}
    42: {name: Maze, effects: [go_to: 30]}
    52: {name: Prison, effects: [wait: for_rescue]}
    58: {name: Death, effects: [go_to: start]}

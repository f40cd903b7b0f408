# yaml-language-server: $schema=../schemas/rules.schema.json
# Only the movement of Monopoly, as in Project Euler's problem 84, to see which squares are visited
# most. It shows doubles, tags, and cards that move a piece. For the heat map, run:
#   rulesc analyze examples/monopoly-squares.yaml --matches 2000 --out squares.html
format: 1
version: 1.0.0
name: Monopoly's squares
players: {min: 1, max: 1}

dice:
  pair: {faces: [1, 2, 3, 4, 5, 6], count: 2}
play:
  turn:
    - roll: pair
    - if:
        doubles: 3
        then: [go_to: 11]
        else:
          # This is asked before the move, so it is always about the turn's own roll.
          - if: {doubles: 1, then: [go_again: 1]}
          - move: rolled
  # Enough for the start on Go to make little difference.
  rounds: 1000

tiles:
  chest: {name: Community Chest, effects: [draw: chest]}
  chance: {name: Chance, effects: [draw: chance]}
  railway: {name: Railway, tags: [railway]}
  utility: {name: Utility, tags: [utility]}

decks:
  chest:
    name: Community Chest
    shuffle: each_draw
    cards:
      go: {effects: [go_to: start]}
      jail: {effects: [go_to: 11]}
      stay: {name: Stay where you are, effects: [], copies: 14}
  chance:
    name: Chance
    shuffle: each_draw
    # Three spaces back from 37 is a Community Chest, and its card is drawn too.
    chain: true
    cards:
      go: {effects: [go_to: start]}
      jail: {effects: [go_to: 11]}
      to-6: {effects: [go_to: 6]}
      to-12: {effects: [go_to: 12]}
      to-25: {effects: [go_to: 25]}
      to-40: {effects: [go_to: 40]}
      railway: {effects: [advance_to: railway], copies: 2}
      utility: {effects: [advance_to: utility]}
      back: {effects: [move: -3]}
      stay: {name: Stay where you are, effects: [], copies: 6}

board:
  shape: ring
  size: 40
  grid:
    - [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
    - [20,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 32]
    - [19,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 33]
    - [18,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 34]
    - [17,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 35]
    - [16,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 36]
    - [15,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 37]
    - [14,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 38]
    - [13,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 39]
    - [12,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~,  ~, 40]
    - [11, 10,  9,  8,  7,  6,  5,  4,  3,  2,  1]
  spaces:
    1: {name: Go}
    3: chest
    6: railway
    8: chance
    11: {name: Jail}
    13: utility
    16: railway
    18: chest
    23: chance
    26: railway
    29: utility
    31: {name: Go to Jail, effects: [go_to: 11]}
    34: chest
    36: railway
    37: chance

# yaml-language-server: $schema=../schemas/rules.schema.json
# The board of Milton Bradley's Chutes and Ladders, as a worked example.
format: 1
version: 1.0.0
name: Chutes and Ladders
players: {min: 1, max: 4}

dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
play:
  turn: [move_by: die]
  overshoot: stay

board:
  shape: track
  size: 100
  finish_on_last: true
  spaces:
    1: {name: Ladder, effects: [go_to: 38]}
    4: {name: Ladder, effects: [go_to: 14]}
    9: {name: Ladder, effects: [go_to: 31]}
    21: {name: Ladder, effects: [go_to: 42]}
    28: {name: Ladder, effects: [go_to: 84]}
    36: {name: Ladder, effects: [go_to: 44]}
    51: {name: Ladder, effects: [go_to: 67]}
    71: {name: Ladder, effects: [go_to: 91]}
    80: {name: Ladder, effects: [go_to: 100]}
    16: {name: Chute, effects: [go_to: 6]}
    47: {name: Chute, effects: [go_to: 26]}
    49: {name: Chute, effects: [go_to: 11]}
    56: {name: Chute, effects: [go_to: 53]}
    62: {name: Chute, effects: [go_to: 19]}
    64: {name: Chute, effects: [go_to: 60]}
    87: {name: Chute, effects: [go_to: 24]}
    93: {name: Chute, effects: [go_to: 73]}
    95: {name: Chute, effects: [go_to: 75]}
    98: {name: Chute, effects: [go_to: 78]}

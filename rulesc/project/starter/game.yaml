# yaml-language-server: $schema=../../schemas/rules.schema.json
@ADVICE@
format: 1
version: 1.0.0
name: @NAME@
players: {min: 2, max: 4}

coins: {starting: 30, start_bonus: 10}
balance: {reward_percent: 100, penalty_percent: 100, penalty_step: 10}

dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
play:
  turn: [move_by: die]
  rounds: 10

tiles:
  start: {name: Start}
  prize: {name: Prize, effects: [gain: 10]}
  toll: {name: Toll, effects: [lose: 10]}
  surprise: {name: Surprise, effects: [draw: surprises]}
  ferry:
    name: Ferry
    effects:
      - choice:
          - [spend: 5, move: 4]
          - [gain: 2]

board:
  shape: ring
  size: 12
  spaces: {1: start, 3: prize, 4: toll, 6: surprise, 8: ferry, 9: prize, 11: toll}

decks:
  surprises:
    name: Surprise cards
    cards:
      windfall: {name: Windfall, effects: [gain: 15]}
      umbrella: {name: Umbrella, effects: [shield: 1]}
      puddle: {name: Puddle, effects: [move: -2], copies: 2}

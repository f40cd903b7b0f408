# yaml-language-server: $schema=../../schemas/rules.schema.json
format: 1
version: 1.0.0
name: The wheel board game
title: Rules for the wheel board game
players: {min: 2, max: 4}
session_minutes: 30

# Every amount in this file is a listed amount. "rulesc show" gives what players really pay.
coins: {starting: 100, start_bonus: 20}
balance:
  reward_percent: 38
  penalty_percent: 200
  penalty_step: 5
words: {take_turn: spin the wheel}

tiles:
  start: {name: Start}
  safe: {name: Safe}

  small-prize: {name: Small prize, effects: [gain: 10]}
  prize: {name: Prize, effects: [gain: 15]}
  big-prize: {name: Big prize, effects: [gain: 20]}
  grand-prize: {name: Grand prize, effects: [gain: 25]}
  shared-prize: {name: Shared prize, effects: [everyone_gains: 5]}
  supply-stop: {name: Supply stop, effects: [gain: 10], note: This space does not end the match.}

  small-setback: {name: Small setback, effects: [lose: 10]}
  tax: {name: Tax, effects: [lose: 10]}
  late-setback: {name: Setback, effects: [lose: 10]}
  setback: {name: Setback, effects: [lose: 15]}
  heavy-setback: {name: Heavy setback, effects: [lose: 20]}
  shield: {name: Shield, effects: [shield: 1]}

  move-ahead: {name: Move ahead, effects: [move: 2]}
  long-stride: {name: Long stride, effects: [move: 3]}
  small-step-back: {name: Small step back, effects: [move: -1]}
  step-back: {name: Step back, effects: [move: -2]}
  long-step-back: {name: Long step back, effects: [move: -3]}

  extra-spin: {name: Extra spin, effects: [go_again: 1]}
  delay: {name: Delay, effects: [skip_turns: 1]}
  lucky-event: {name: Lucky event, effects: [draw: events]}

  fork:
    name: Fork
    effects:
      - choice:
          - [spend: 20, move: 3]
          - [gain: 5]
  lucky-fork:
    name: Lucky fork
    effects:
      - choice:
          - [gain: 5]
          - [spend: 10, move: 4]

board:
  shape: ring
  size: 36
  spaces:
    1: start
    2: small-prize
    3: lucky-event
    4: move-ahead
    5: small-setback
    6: shield
    7: prize
    8: step-back
    9: lucky-event
    10: extra-spin
    11: setback
    12: big-prize
    13: safe
    14: long-stride
    15: tax
    16: shield
    17: small-prize
    18: long-step-back
    19: lucky-event
    20: fork
    21: grand-prize
    22: heavy-setback
    23: step-back
    24: shield
    25: prize
    26: shared-prize
    27: move-ahead
    28: late-setback
    29: lucky-event
    30: big-prize
    31: delay
    32: small-step-back
    33: small-prize
    34: lucky-fork
    35: prize
    36: supply-stop

decks:
  events:
    name: Event cards
    card_name: event card
    cards:
      unexpected-find: {name: Unexpected find, effects: [gain: 15]}
      open-chest: {name: Open chest, effects: [gain: 25]}
      extra-supplies: {name: Extra supplies, effects: [gain: 10]}
      lucky-stride: {name: Lucky stride, effects: [gain: 10, move: 2]}
      quick-march: {name: Quick march, effects: [move: 3]}
      temporary-shield: {name: Temporary shield, effects: [shield: 1]}
      light-repairs: {name: Light repairs, effects: [lose: 10]}
      unexpected-cost: {name: Unexpected cost, effects: [lose: 20]}
      lost-the-way: {name: Lost the way, effects: [move: -2]}
      short-rest: {name: Short rest, effects: [skip_turns: 1]}
      team-supplies: {name: Team supplies, effects: [everyone_gains: 5]}
      adventure-route:
        name: Adventure route
        effects:
          - choice:
              - [gain: 5]
              - [spend: 10, move: 4]

# These are guesses. The published rules give no wheel faces, no number of rounds and no way to
# go out. Only the analysis reads them, and they may be corrected even after release.
assume:
  dice:
    wheel: {faces: [1, 2, 3, 4, 5, 6]}  # a guess
  play:
    turn: [move_by: wheel]
    rounds: 20  # a guess at what fits in a session
    at_zero: out  # a guess, from the words "every player still in the game"

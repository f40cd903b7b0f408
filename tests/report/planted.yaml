# Three faults are planted: the Pedlar's offer, the Umbrella, and a lead that feeds itself.
format: 1
version: 1.0.0
name: Market day
players: {min: 2, max: 3}
words: {coins: {one: shell, many: shells}}
coins: {starting: 30}
dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
play:
  rounds: 12
  turn:
    - move_by: die
    - if: {is: richest, from_round: 5, then: [gain: 12]}
tiles:
  stall: {name: Stall, effects: [gain: 7]}
  post: {name: Post, effects: [draw: letters]}
  pedlar: {name: Pedlar, effects: [choice: [[spend: 20, gain: 2], [gain: 9]]]}
board:
  shape: ring
  size: 10
  spaces: {2: stall, 3: post, 5: pedlar, 6: stall, 8: post, 9: pedlar}
decks:
  letters:
    name: Letters
    cards:
      order: {name: Big order, effects: [gain: 16]}
      tip: {name: Tip, effects: [gain: 5]}
      umbrella: {name: Umbrella, effects: [shield: 1]}

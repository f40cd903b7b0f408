# The stake is right for whoever is behind, and wrong for whoever leads.
format: 1
version: 1.0.0
name: Fair day
players: {min: 2, max: 3}
coins: {starting: 60}
dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
wheels:
  luck:
    name: Lucky wheel
    wedges:
      win: {name: Win, effects: [gain: 30]}
      loss: {name: Loss, effects: [lose: 22]}
play: {rounds: 8, turn: [move_by: die]}
tiles:
  stall: {name: Stall, effects: [gain: 7]}
  post: {name: Post, effects: [draw: letters]}
  booth: {name: Booth, effects: [choice: [[spin: luck], [gain: 4]]]}
board:
  shape: ring
  size: 10
  spaces: {2: stall, 3: post, 4: booth, 6: stall, 7: booth, 8: post, 10: booth}
decks:
  letters:
    name: Letters
    cards:
      order: {name: Big order, effects: [gain: 16]}
      bill: {name: Bill, effects: [lose: 9]}

on_pass runs for the spaces stepped over, not the origin or the destination:
  spaces: {2: {on_pass: [gain: 1]}, 3: {on_pass: [gain: 2], effects: [gain: 50]}, 4: {on_pass: [gain: 4]}}
  turn: [move: 2]
  start: {space: [2, 1]}
  turns: [{seat: 0, space: [4, 1], coins: [12, 10]}]
Spaces are passed in order, and then the piece arrives:
  spaces: {2: {on_pass: [lose: 50]}, 3: {on_pass: [gain: 7]}, 4: [lose: 2]}
  turn: [move: 3]
  turns: [{seat: 0, space: [4, 1], coins: [5, 10]}]
The piece is already on its destination while it passes:
  spaces: {2: {on_pass: [if: {at: 4, then: [gain: 1], else: [gain: 2]}]}}
  turn: [move: 3]
  turns: [{seat: 0, space: [4, 1], coins: [11, 10]}]
The bonus is paid at its place on the path, and before Start's own on_pass:
  spaces: {12: {on_pass: [lose: 50]}, 1: {on_pass: [lose: 30]}}
  turn: [move: 3]
  start: {space: [11, 1]}
  turns: [{seat: 0, space: [2, 1], coins: [70, 10]}]
Landing on Start pays the bonus, but does not pass it:
  spaces: {1: {on_pass: [gain: 1]}}
  turn: [move: 2]
  start: {space: [11, 1]}
  turns: [{seat: 0, space: [1, 1], coins: [110, 10]}]
A space is passed once for each lap:
  spaces: {2: {on_pass: [gain: 1]}}
  turn: [move: 25]
  turns: [{seat: 0, space: [2, 1], coins: [212, 10]}]
Backward moves and jumps pass nothing:
  spaces: {3: {on_pass: [gain: 1]}}
  turn: [go_to: 5, move: -3]
  turns: [{seat: 0, space: [2, 1]}]
A tile's move passes spaces, though it does not chain:
  spaces: {2: [move: 2], 3: {on_pass: [gain: 1]}, 4: [gain: 50]}
  turn: [move: 1]
  turns: [{seat: 0, space: [4, 1], coins: [11, 10]}]
A choice on the way is asked, and the move then goes on:
  spaces: {2: {on_pass: [choice: [[spend: 4], []]]}, 3: {on_pass: [gain: 1]}, 4: [gain: 50]}
  turn: [advance_to: 4]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], space: [4, 1], coins: [57, 10]}]
A bounce passes only what lies between its origin and its destination:
  base: track
  play: {overshoot: bounce}
  spaces: &late {10: {on_pass: [skip_turns: 1]}, 11: {on_pass: [skip_turns: 2]}, 12: {on_pass: [skip_turns: 4]}}
  turn: [move: 6]
  start: {space: [9, 0]}
  turns: [{seat: 0, space: [11, 0], skips: [1, 0]}]
A bounce that ends behind its origin passes nothing:
  base: track
  play: {overshoot: bounce}
  spaces: *late
  turn: [move: 6]
  start: {space: [11, 0]}
  turns: [{seat: 0, space: [9, 0]}]
A move that overshoot prevents passes nothing:
  base: track
  play: {overshoot: stay}
  spaces: *late
  turn: [move: 6]
  start: {space: [9, 0]}
  turns: [{seat: 0}]
Spaces are passed on the way to the finish:
  base: track
  spaces: *late
  turn: [move: 6]
  start: {space: [10, 0]}
  turns: [{seat: 0, space: [13, 0], skips: [6, 0]}]
  winners: [0]
A player who goes out on the way does not arrive:
  base: track
  players: 3
  coins: {starting: 10}
  play: {at_zero: out}
  spaces: {12: {on_pass: [lose: 10]}}
  turn: [move: 2]
  start: {space: [11, 0, 0]}
  turns: [{seat: 0, space: [null, 0, 0], coins: [0, 10, 10]}]
A player who wins on the way stands on the destination, but does not arrive:
  play: {goal: {coins: 100}, collision: bump}
  spaces: {2: {on_pass: [gain: 1]}, 3: [gain: 2]}
  turn: [move: 3]
  start: {space: [12, 3]}
  turns: [{seat: 0, space: [3, 3], coins: [110, 10]}]
  winners: [0]
Of several bonuses, those after the winning one are not paid:
  play: {goal: {coins: 100}}
  turn: [move: 25]
  turns: [{seat: 0, space: [2, 1], coins: [110, 10]}]
  winners: [0]

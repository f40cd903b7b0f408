A bump sends back every other piece on the space:
  players: 3
  play: {collision: bump}
  turn: [move: 2]
  start: {space: [1, 3, 3]}
  turns: [{seat: 0, space: [3, 1, 1]}]

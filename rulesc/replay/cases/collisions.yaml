Pieces share a space by default:
  turn: [move: 2]
  turns: [{seat: 0, space: [3, 1]}, {seat: 1, space: [3, 3]}]
A bump sends the other piece to Start, where it does not arrive, and the space still runs:
  play: {collision: bump, chain: true}
  spaces: {1: [gain: 1], 3: [gain: 2]}
  turn: [move: 2]
  start: {space: [1, 3]}
  turns: [{seat: 0, space: [3, 1], coins: [12, 10]}]
A piece that is only passed is not bumped:
  play: {collision: bump}
  turn: [move: 2]
  start: {space: [1, 2]}
  turns: [{seat: 0, space: [3, 2]}]
A tile's jump collides, though it does not chain:
  play: {collision: bump}
  spaces: {2: [go_to: 7]}
  turn: [move: 1]
  start: {space: [1, 7]}
  turns: [{seat: 0, space: [7, 1]}]
With both_to_start the turn ends, extra goes included:
  play: {collision: both_to_start}
  spaces: {2: [go_again: 1, move: 1], 3: [gain: 2]}
  turn: [move: 1, gain: 1]
  start: {space: [1, 3]}
  turns: [{seat: 0, space: [1, 1]}]
Nobody is sent back from Start:
  play: {collision: both_to_start}
  turn: [go_to: start, gain: 1]
  start: {space: [5, 1]}
  turns: [{seat: 0, space: [1, 1], coins: [11, 10]}]
A swap collision sends every other piece to where the go began, and the mover plays on:
  players: 3
  play: {collision: swap, chain: true}
  spaces: {2: [gain: 50], 3: [move: 2], 5: [gain: 2]}
  turn: [move: 1, gain: 1]
  start: {space: [2, 5, 5]}
  turns: [{seat: 0, space: [5, 2, 2], coins: [13, 10, 10]}]
An extra go has its own beginning:
  play: {collision: swap}
  spaces: {3: [go_again: 1]}
  turn: [move: 2]
  start: {space: [1, 5]}
  turns: [{seat: 0, space: [5, 3]}]
There is no swap collision on Start:
  base: track
  play: {collision: swap}
  turn: [go_to: start]
  start: {space: [5, 0]}
  turns: [{seat: 0, space: [0, 0]}]
A return sends the mover to where the go began, without arriving, and ends the turn:
  play: {collision: return, chain: true}
  spaces: {2: [gain: 50], 3: [go_again: 1, move: 2], 5: [gain: 2]}
  turn: [move: 1, gain: 1]
  start: {space: [2, 5]}
  turns: [{seat: 0}]
A return in an extra go goes back to that go's beginning:
  play: {collision: return}
  spaces: {3: [go_again: 1]}
  turn: [move: 2]
  start: {space: [1, 5]}
  turns: [{seat: 0, space: [3, 5]}]
A return applies on Start too, and the bonus is kept:
  play: {collision: return}
  turn: [move: 2]
  start: {space: [11, 1]}
  turns: [{seat: 0, coins: [110, 10]}]

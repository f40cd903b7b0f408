Skips add up, and a skipped turn is a turn:
  players: 1
  turn: [skip_turns: 1, skip_turns: 1, gain: 1]
  turns:
    - {seat: 0, skips: [2], coins: [11]}
    - {seat: 0, round: 2, skips: [1]}
    - {seat: 0, round: 3, skips: [0]}
    - {seat: 0, round: 4, skips: [2], coins: [12]}
Going again waits for all pending effects:
  base: track
  spaces: {1: [go_again: 1, go_to: 5]}
  turn: [move: 1, move: 2]
  turns: [{seat: 0, space: [10, 0]}]
Extra goes add up:
  base: track
  spaces: {1: [go_again: 2], 2: [go_again: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [4, 0]}, {seat: 1, space: [4, 4]}]
A skip does not cancel an extra go:
  base: track
  spaces: {1: [skip_turns: 1, go_again: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [2, 0], skips: [1, 0]}]
A player who is out has no turns, and the rounds still count:
  players: 3
  play: {at_zero: out}
  turn: [lose: 1]
  start: {seat: 2, space: [null, 1, 1], coins: [0, 10, 10]}
  turns: [{seat: 2, coins: [0, 10, 9]}, {seat: 1, round: 2, coins: [0, 9, 9]}]
Waiting ends the turn, extra goes included:
  base: track
  spaces: {1: [go_again: 1, wait: for_rescue]}
  turn: [move: 1, move: 2]
  turns: [{seat: 0, space: [1, 0], waiting: [true, false]}]
A waiting player misses turns without using up skips, and passing frees nobody:
  base: track
  spaces: &well {3: [wait: for_rescue]}
  turn: [move: 2]
  start: {space: [3, 2], waiting: [true, false], skips: [1, 0]}
  turns: [{seat: 0}, {seat: 1, space: [3, 4]}, {seat: 0, round: 2}]
An arrival frees all who wait there, meets no collision, and runs the space:
  base: track
  players: 3
  play: {collision: bump}
  spaces: *well
  turn: [move: 2]
  start: {space: [1, 3, 3], waiting: [false, true, true]}
  turns:
    - {seat: 0, space: [3, 3, 3], waiting: [true, false, false]}
    - {seat: 1, space: [3, 5, 3]}
An arrival frees only those on that space, even if it runs no effects:
  base: track
  players: 3
  spaces: {1: [go_to: 3], 3: [wait: for_rescue], 6: [wait: for_rescue]}
  turn: [move: 1]
  start: {space: [0, 3, 6], waiting: [false, true, true]}
  turns: [{seat: 0, space: [3, 3, 6], waiting: [false, false, true]}]
A swap frees the piece that it puts elsewhere, and no other:
  base: track
  players: 3
  spaces: *well
  turn: [swap: next]
  start: {space: [7, 3, 3], waiting: [false, true, true]}
  turns: [{seat: 0, space: [3, 7, 3], waiting: [false, false, true]}]
A swap on one space frees nobody:
  base: track
  spaces: *well
  turn: [swap: next]
  start: {space: [3, 3], waiting: [false, true]}
  turns: [{seat: 0}]
A piece that a for moves away is free:
  base: track
  spaces: *well
  turn: [for: {who: others, do: [move: -1]}]
  start: {space: [0, 3], waiting: [false, true]}
  turns: [{seat: 0, space: [0, 2], waiting: [false, false]}]
A piece that a for brings frees those who wait:
  base: track
  players: 3
  spaces: *well
  turn: [for: {who: next, do: [move: 1]}]
  start: {space: [0, 2, 3], waiting: [false, false, true]}
  turns: [{seat: 0, space: [0, 3, 3], waiting: [false, false, false]}]
A waiting piece's own arrival on the same space does not free it:
  base: track
  spaces: *well
  turn: [for: {who: others, do: [go_to: 3]}]
  start: {space: [0, 3], waiting: [false, true]}
  turns: [{seat: 0}]
A piece that a collision puts on a waiting one does not free it:
  base: track
  players: 3
  play: {collision: swap}
  spaces: *well
  turn: [move: 2]
  start: {space: [3, 5, 3], waiting: [false, false, true]}
  turns: [{seat: 0, space: [5, 3, 3]}]
A waiting player who goes out waits no longer, and keeps all else:
  players: 3
  play: {at_zero: out}
  spaces: *well
  turn: [take: {amount: 10, from: next}]
  start: {space: [1, 3, 1], waiting: [false, true, false], skips: [0, 2, 0]}
  turns: [{seat: 0, space: [1, null, 1], coins: [20, 0, 10], waiting: [false, false, false]}]
An effect of the app's is passed over:
  spaces: {2: {text: Play the bank heist., effects: [gain: 1, app_effect: bank-heist, gain: 2]}}
  turn: [move: 1]
  turns: [{seat: 0, space: [2, 1], coins: [13, 10]}]
A rescuer takes the waiting piece's place, even where a collision would end the turn:
  base: track
  play: {collision: return}
  spaces: *well
  turn: [move: 3]
  start: {space: [0, 3], waiting: [false, true]}
  turns: [{seat: 0, space: [3, 3], waiting: [true, false]}]

The test has holds from the exact amount, which is never scaled:
  balance: {reward_percent: 200, penalty_percent: 200, cost_percent: 200}
  turn: [if: {has: {coins: 10}, then: [move: 1], else: [move: 2]}]
  start: {coins: [10, 9]}
  turns: [{seat: 0, space: [2, 1]}, {seat: 1, space: [2, 3]}]
The test has needs each thing that it names, and takes none of them:
  players: 3
  counters: {keys: {one: key, many: keys}}
  turn: [if: {has: {shields: 1, keys: 2}, then: [gain: 1]}]
  start: {shields: [2, 0, 1], keys: [2, 2, 1]}
  turns: [{seat: 0, coins: [11, 10, 10]}, {seat: 1}, {seat: 2}]
Every test of an if must hold:
  players: 3
  turn: [if: {has: {coins: 10}, at: 4, then: [gain: 1], else: [gain: 2]}]
  start: {space: [4, 4, 5], coins: [10, 5, 10]}
  turns: [{seat: 0, coins: [11, 5, 10]}, {seat: 1, coins: [11, 7, 10]}, {seat: 2, coins: [11, 7, 12]}]
An if is tested once, so then cannot bring on else:
  turn: [if: {has: {coins: 10}, then: [lose: 5], else: [gain: 50]}]
  turns: [{seat: 0, coins: [5, 10]}]
The test at knows a track's Start:
  base: track
  turn: [if: {at: start, then: [move: 5], else: [move: 1]}]
  start: {space: [0, 1]}
  turns: [{seat: 0, space: [5, 1]}, {seat: 1, space: [5, 2]}]
The test at knows a tag:
  spaces: {3: {tags: [blue, red]}, 4: {tags: [blue]}}
  turn: [if: {at: red, then: [gain: 1]}]
  start: {space: [3, 4]}
  turns: [{seat: 0, coins: [11, 10]}, {seat: 1}]
The test rolled is of the last roll's total:
  dice: &pair {pair: {faces: [1, 2, 3, 4, 5, 6], count: 2}}
  turn: [roll: pair, roll: pair, if: {rolled: [4, 11], then: [gain: 1]}]
  turns:
    - {seat: 0, inputs: [{roll: pair, faces: [1, 1]}, {roll: pair, faces: [5, 6]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: pair, faces: [1, 3]}, {roll: pair, faces: [4, 1]}]}
With no roll yet, no total has been rolled, not even 0:
  dice: {die: {faces: [0, 1]}}
  spaces: {2: [if: {rolled: [0], then: [gain: 1], else: [gain: 2]}]}
  turn: [move: 1, roll: die]
  turns:
    - {seat: 0, inputs: [{roll: die, faces: [0]}], space: [2, 1], coins: [12, 10]}
    - {seat: 1, inputs: [{roll: die, faces: [0]}], space: [2, 2], coins: [12, 12]}
The test shows is of the faces in any order, not of their total:
  dice: *pair
  turn: [roll: pair, if: {shows: [4, 5], then: [gain: 1]}]
  turns:
    - {seat: 0, inputs: [{roll: pair, faces: [5, 4]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: pair, faces: [3, 6]}]}
    - {seat: 0, round: 2, inputs: [{roll: pair, faces: [4, 4]}]}
The test shows counts each face as often as it is listed:
  dice: &three {three: {faces: [1, 2, 3], count: 3}}
  turn: [roll: three, if: {shows: [2, 1, 1], then: [gain: 1]}]
  turns:
    - {seat: 0, inputs: [{roll: three, faces: [1, 2, 1]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: three, faces: [1, 2, 2]}]}
Doubles need all the dice alike:
  dice: *three
  turn: [roll: three, if: {doubles: 1, then: [gain: 1]}]
  turns:
    - {seat: 0, inputs: [{roll: three, faces: [2, 2, 2]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: three, faces: [2, 2, 3]}]}
A single die is no double, and breaks a run of them:
  dice: {pair: {faces: [1, 2], count: 2}, die: {faces: [1, 2]}}
  turn: [roll: pair, roll: die, roll: pair, if: {doubles: 2, then: [gain: 1], else: [gain: 2]}]
  turns:
    - seat: 0
      inputs: [{roll: pair, faces: [1, 1]}, {roll: die, faces: [1]}, {roll: pair, faces: [1, 1]}]
      coins: [12, 10]
Doubles run on through extra goes, and need not match each other:
  dice: *pair
  turn:
    - roll: pair
    - if: {doubles: 2, then: [gain: 1], else: [if: {doubles: 1, then: [go_again: 1]}]}
  turns:
    - {seat: 0, inputs: [{roll: pair, faces: [1, 1]}, {roll: pair, faces: [3, 3]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: pair, faces: [3, 3]}, {roll: pair, faces: [3, 4]}]}
A longer run of doubles satisfies a shorter test:
  dice: *pair
  turn: [roll: pair, roll: pair, if: {doubles: 1, then: [gain: 1]}]
  turns:
    - {seat: 0, inputs: [{roll: pair, faces: [1, 1]}, {roll: pair, faces: [2, 2]}], coins: [11, 10]}
The test from_round holds in that round and after it:
  players: 1
  turn: [if: {from_round: 2, then: [gain: 1]}]
  turns: [{seat: 0}, {seat: 0, round: 2, coins: [11]}, {seat: 0, round: 3, coins: [12]}]
A player who ties for the most coins is richest:
  turn: [if: {is: richest, then: [gain: 1]}]
  turns: [{seat: 0, coins: [11, 10]}, {seat: 1}]
A player who ties for the fewest coins is poorest, and those who are out do not count:
  players: 3
  play: {at_zero: out}
  turn: [if: {is: poorest, then: [lose: 1]}]
  start: {space: [1, 1, null], coins: [10, 10, 0]}
  turns: [{seat: 0, coins: [9, 10, 0]}, {seat: 1}]

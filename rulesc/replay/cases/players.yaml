The next player is the first in order who is still in:
  players: 4
  play: {at_zero: out}
  turn: [take: {amount: 1, from: next}]
  start: {seat: 2, space: [1, 1, 1, null], coins: [10, 10, 10, 0]}
  turns: [{seat: 2, coins: [9, 10, 11, 0]}]
The richest is another player, even if the player has more:
  players: 3
  turn: [take: {amount: 1, from: richest}]
  start: {coins: [50, 10, 20]}
  turns: [{seat: 0, coins: [51, 10, 19]}]
A tie for richest goes to the first in order:
  players: 4
  turn: [take: {amount: 1, from: richest}]
  start: {seat: 1, coins: [20, 10, 20, 20]}
  turns: [{seat: 1, coins: [20, 11, 19, 20]}]
The poorest is another player who is still in:
  players: 4
  play: {at_zero: out}
  turn: [pay: {amount: 1, to: poorest}]
  start: {space: [1, null, 1, 1], coins: [5, 0, 20, 10]}
  turns: [{seat: 0, coins: [4, 0, 20, 11]}]
A tie for poorest goes to the first in order:
  players: 4
  turn: [pay: {amount: 1, to: poorest}]
  start: {seat: 1}
  turns: [{seat: 1, coins: [10, 9, 11, 10]}]
The leader is the other player who is furthest along:
  base: track
  players: 3
  turn: [swap: leader]
  start: {space: [9, 2, 5]}
  turns: [{seat: 0, space: [5, 2, 9]}]
A tie for leader goes to the first in order:
  base: track
  players: 4
  turn: [swap: leader]
  start: {seat: 1, space: [5, 1, 5, 5]}
  turns: [{seat: 1, space: [5, 5, 1, 5]}]
The player picks among the others who are still in:
  players: 4
  play: {at_zero: out}
  turn: [take: {amount: 1, from: chosen}]
  start: {seat: 1, space: [1, 1, null, 1], coins: [10, 10, 0, 10]}
  turns: [{seat: 1, inputs: [{player: 0, of: [0, 3]}], coins: [9, 11, 0, 10]}]
A pick is asked even with one other player:
  turn: [take: {amount: 1, from: chosen}]
  turns: [{seat: 0, inputs: [{player: 1, of: [1]}], coins: [11, 9]}]
With nobody to act on, nothing is asked or done:
  players: 1
  turn: [take: {amount: 1, from: chosen}, swap: next, for: {who: richest, do: [gain: 5]}, gain: 1]
  turns: [{seat: 0, coins: [11]}]
Swapped pieces pay no bonus and run no space:
  play: {chain: true}
  spaces: {2: [gain: 1], 11: [gain: 2]}
  turn: [swap: next]
  start: {space: [11, 2]}
  turns: [{seat: 0, space: [2, 11]}]
Swapping with a piece on the same space is no collision:
  play: {collision: bump}
  turn: [swap: next]
  start: {space: [4, 4]}
  turns: [{seat: 0}]
A for runs as each of the others, with their own shields and coins:
  players: 3
  turn: [for: {who: others, do: [lose: 50%, skip_turns: 1]}, gain: 1]
  start: {coins: [10, 10, 30], shields: [1, 1, 0]}
  turns: [{seat: 0, coins: [11, 10, 15], shields: [1, 0, 0], skips: [0, 1, 1]}]
A for acts on the chosen player alone:
  players: 3
  turn: [for: {who: chosen, do: [shield: 1]}]
  turns: [{seat: 0, inputs: [{player: 2, of: [1, 2]}], shields: [0, 0, 1]}]
Whom a for acts on is settled before it starts:
  players: 3
  turn: [for: {who: richest, do: [lose: 15, lose: 1]}]
  start: {coins: [10, 20, 19]}
  turns: [{seat: 0, coins: [10, 4, 19]}]
Everyone begins with the player:
  base: track
  players: 3
  turn: [for: {who: everyone, do: [move: 1]}]
  start: {seat: 1, space: [12, 12, 12]}
  turns: [{seat: 1, space: [12, 13, 12]}]
  winners: [1]
Each runs the whole of do before the next, and can win by it:
  base: track
  players: 3
  turn: [for: {who: others, do: [move: 1, move: 1]}]
  start: {seat: 1, space: [12, 0, 11]}
  turns: [{seat: 1, space: [12, 0, 13]}]
  winners: [2]
A move in a for pays the start bonus, but runs no effects or on_pass:
  play: {chain: true}
  spaces: {2: {on_pass: [gain: 1]}, 3: [gain: 2]}
  turn: [for: {who: everyone, do: [move: 3]}]
  start: {space: [12, 12]}
  turns: [{seat: 0, space: [3, 3], coins: [110, 110]}]
A jump in a for runs no effects:
  play: {chain: true}
  spaces: {3: [gain: 2]}
  turn: [for: {who: others, do: [go_to: 3]}]
  turns: [{seat: 0, space: [1, 3]}]
Whoever goes out stops their own do, and the turn goes on:
  players: 3
  play: {at_zero: out}
  turn: [for: {who: others, do: [lose: 5, gain: 1]}, gain: 2]
  start: {coins: [10, 5, 10]}
  turns: [{seat: 0, coins: [12, 0, 6], space: [1, null, 1]}]
When the player goes out, a for runs to its end and then the turn ends:
  players: 3
  play: {at_zero: out}
  turn: [for: {who: everyone, do: [lose: 5, gain: 1]}, everyone_gains: 50]
  start: {coins: [5, 10, 10]}
  turns: [{seat: 0, coins: [0, 6, 6], space: [null, 1, 1]}]
A for leaves out those who are out:
  players: 3
  play: {at_zero: out}
  turn: [for: {who: everyone, do: [gain: 1]}]
  start: {space: [1, null, 1], coins: [10, 0, 10]}
  turns: [{seat: 0, coins: [11, 0, 11]}]

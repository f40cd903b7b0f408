Each giver hands over the amount, or all that they have:
  players: 3
  turn: [take: {amount: 4, from: others}]
  start: {coins: [10, 3, 10]}
  turns: [{seat: 0, coins: [17, 0, 6]}]
A take is scaled as a reward, and a pay as a penalty:
  balance: {reward_percent: 200, penalty_percent: 300}
  turn: [take: {amount: 4, from: next}, pay: {amount: 1, to: next}]
  turns: [{seat: 0, coins: [15, 5]}]
A giver's shield goes instead, and the other givers still give:
  players: 3
  turn: [take: {amount: 4, from: others}]
  start: {shields: [1, 2, 0]}
  turns: [{seat: 0, coins: [14, 10, 6], shields: [1, 1, 0]}]
A giver's shield goes even when they have nothing to give:
  turn: [take: {amount: 4, from: next}]
  start: {coins: [10, 0], shields: [0, 1]}
  turns: [{seat: 0, shields: [0, 0]}]
A take can put a giver out, and the rest still give:
  players: 3
  play: {at_zero: out}
  turn: [take: {amount: 4, from: others}]
  start: {coins: [10, 4, 10]}
  turns: [{seat: 0, coins: [18, 0, 6], space: [1, null, 1]}]
The last giver's coins are handed over before the game ends:
  play: {at_zero: out}
  turn: [take: {amount: 10, from: next}, gain: 1]
  turns: [{seat: 0, coins: [20, 0], space: [1, null]}]
  winners: [0]
A take in percent is of each giver's coins:
  players: 3
  turn: [take: {amount: 10%, from: others}]
  start: {coins: [100, 25, 54]}
  turns: [{seat: 0, coins: [108, 22, 49]}]
Receivers are paid in order, from the next seat, while the coins last:
  players: 4
  turn: [pay: {amount: 6, to: others}]
  start: {seat: 2}
  turns: [{seat: 2, coins: [14, 10, 0, 16]}]
One shield goes instead of a whole pay:
  players: 3
  turn: [pay: {amount: 2, to: others}]
  start: {shields: [2, 1, 0]}
  turns: [{seat: 0, shields: [1, 1, 0]}]
The receiver is picked before the shield goes:
  players: 3
  turn: [pay: {amount: 2, to: chosen}]
  start: {shields: [1, 0, 0]}
  turns: [{seat: 0, inputs: [{player: 2, of: [1, 2]}], shields: [0, 0, 0]}]
With nobody to pay, the shield stays:
  players: 1
  turn: [pay: {amount: 2, to: others}]
  start: {shields: [1]}
  turns: [{seat: 0}]
A payer's shield goes even when they have nothing to pay:
  turn: [pay: {amount: 2, to: next}]
  start: {coins: [0, 10], shields: [1, 0]}
  turns: [{seat: 0, shields: [0, 0]}]
A pay in percent is of the player's coins, worked out once:
  players: 3
  turn: [pay: {amount: 25%, to: others}]
  start: {coins: [40, 10, 100]}
  turns: [{seat: 0, coins: [20, 20, 110]}]
A pay can put the player out, which ends the turn:
  players: 3
  play: {at_zero: out}
  turn: [pay: {amount: 10, to: others}, everyone_gains: 1]
  turns: [{seat: 0, coins: [0, 20, 10], space: [null, 1, 1]}]
Players who are out are not paid:
  players: 3
  play: {at_zero: out}
  turn: [pay: {amount: 2, to: others}]
  start: {space: [1, null, 1], coins: [10, 0, 10]}
  turns: [{seat: 0, coins: [8, 0, 12]}]
The pot starts with coins.pot, and gets what the player can pay:
  coins: {pot: 7}
  turn: [pay: {amount: 25, to: pot}]
  turns: [{seat: 0, coins: [0, 10], pot: 17}]
A loss or a cost does not feed the pot:
  coins: {pot: 0}
  turn: [lose: 2, choice: [[spend: 3], []], pay: {amount: 1, to: pot}]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [4, 10], pot: 1}]
A shield goes instead of a pay into the pot:
  coins: {pot: 0}
  turn: [pay: {amount: 4, to: pot}]
  start: {shields: [1, 0]}
  turns: [{seat: 0, shields: [0, 0]}]
The pot gives the amount, or all that it has, and costs no shield:
  coins: {pot: 7}
  turn: [take: {amount: 5, from: pot}]
  start: {shields: [1, 1]}
  turns: [{seat: 0, coins: [15, 10], pot: 2}, {seat: 1, coins: [15, 12], pot: 0}]
A percentage taken from the pot is of the pot, and one paid into it is of the purse:
  coins: {pot: 45}
  turn: [take: {amount: 50%, from: pot}, pay: {amount: 10%, to: pot}]
  turns: [{seat: 0, coins: [30, 10], pot: 25}]
The pot stops at 10^15:
  coins: {pot: 0}
  turn: [pay: {amount: 5, to: pot}]
  start: {pot: 999999999999998}
  turns: [{seat: 0, coins: [5, 10], pot: 1000000000000000}]

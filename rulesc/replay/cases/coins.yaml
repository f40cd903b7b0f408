A gain goes to the player alone:
  turn: [gain: 5]
  turns: [{seat: 0, coins: [15, 10]}, {seat: 1, coins: [15, 15]}]
Coins stop at 0, and by default the player stays in:
  turn: [lose: 99, gain: 3]
  turns: [{seat: 0, coins: [3, 10]}]
Shields stack, and one goes for each penalty:
  turn: [shield: 1, shield: 1, lose: 1, lose: 2, lose: 4]
  turns: [{seat: 0, coins: [6, 10]}]
A shield goes even when there are no coins to lose:
  turn: [lose: 5]
  start: {coins: [0, 10], shields: [2, 0]}
  turns: [{seat: 0, shields: [1, 0]}]
A shield goes even for a penalty that rounds to nothing:
  turn: [lose: 1%]
  start: {shields: [2, 0]}
  turns: [{seat: 0, shields: [1, 0]}]
Shields above max_shields are lost:
  play: {max_shields: 2}
  turn: [shield: 3, lose: 1]
  turns: [{seat: 0, shields: [1, 0]}]
A purse stops at 10^15:
  turn: [gain: 5, lose: 1]
  start: {coins: [999999999999998, 10]}
  turns: [{seat: 0, coins: [999999999999999, 10]}]
everyone_gains pays the player too, and nobody who is out:
  players: 3
  play: {at_zero: out}
  turn: [everyone_gains: 5]
  start: {space: [1, null, 1], coins: [10, 0, 10]}
  turns: [{seat: 0, coins: [15, 0, 15]}]
A shield does not stop a cost:
  turn: [choice: [[spend: 4], []]]
  start: {shields: [1, 0]}
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [6, 10]}]
An option is open at its exact price, and its costs count together:
  turn: [choice: [[spend: 6, spend: 5], [spend: 10, gain: 1], []]]
  turns: [{seat: 0, inputs: [{option: 1, of: [1, 2]}], coins: [1, 10]}]
A gain in an option does not help to pay for it:
  turn: [choice: [[gain: 5, spend: 11], [gain: 1]]]
  turns: [{seat: 0, inputs: [{option: 1, of: [1]}], coins: [11, 10]}]
With no option open, nothing is asked and the turn goes on:
  turn: [choice: [[spend: 11, gain: 50], [spend: 12]], gain: 1]
  turns: [{seat: 0, coins: [11, 10]}]
A penalty does not close an option:
  turn: [choice: [[lose: 50], []]]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [0, 10]}]
An option is open if its scaled cost can be paid:
  balance: {cost_percent: 50}
  turn: [choice: [[spend: 20], [spend: 22]]]
  turns: [{seat: 0, inputs: [{option: 0, of: [0]}], coins: [0, 10]}]
Half a coin of a percentage rounds up:
  turn: [lose: 10%]
  start: {coins: [25, 24]}
  turns: [{seat: 0, coins: [22, 24]}, {seat: 1, coins: [22, 22]}]
A gain in percent is of the player's own coins:
  turn: [gain: 50%]
  start: {coins: [5, 100]}
  turns: [{seat: 0, coins: [8, 100]}]
A percentage is worked out in whole numbers:
  turn: [lose: 29%]
  start: {coins: [50, 999999999999950]}
  turns: [{seat: 0, coins: [35, 999999999999950]}, {seat: 1, coins: [35, 709999999999964]}]
A percentage is never scaled:
  balance: {reward_percent: 200, penalty_percent: 300}
  turn: [gain: 100%, lose: 10%]
  turns: [{seat: 0, coins: [18, 10]}]

A named value stands for a number or a percentage, in an effect or a test:
  values: {prize: 30, tax: 10%, rich: 36}
  turn: [gain: $prize, lose: $tax, if: {has: {coins: $rich}, then: [move: 1]}]
  turns: [{seat: 0, space: [2, 1], coins: [36, 10]}]
A jump may name the tag of one space:
  spaces: {7: {tags: [jail], effects: [lose: 1]}}
  turn: [go_to: jail]
  turns: [{seat: 0, space: [7, 1], coins: [9, 10]}]
A gain and a loss are multiplied by the counter that the player holds:
  counters: &stars {stars: {one: star, many: stars}}
  turn: [gain: {amount: 5, per: stars}, lose: {amount: 2, per: stars}]
  start: {stars: [3, 0]}
  turns: [{seat: 0, coins: [19, 10]}, {seat: 1}]
An amount is scaled first, and then multiplied:
  counters: *stars
  balance: {reward_percent: 30}
  turn: [gain: {amount: 4, per: stars}]
  start: {stars: [5, 0]}
  turns: [{seat: 0, coins: [15, 10]}]
An amount of a counter is multiplied too, and never scaled:
  counters: &two {stars: {one: star, many: stars}, keys: {one: key, many: keys}}
  balance: {reward_percent: 30}
  turn: [gain: {amount: {keys: 4}, per: stars}, lose: {amount: {keys: 1}, per: stars}]
  start: {stars: [5, 0]}
  turns: [{seat: 0, keys: [15, 0]}]
What is taken is multiplied by the player's counter, not by each giver's:
  players: 3
  counters: *stars
  turn: [take: {amount: 2, from: others, per: stars}]
  start: {stars: [3, 1, 0]}
  turns: [{seat: 0, coins: [22, 4, 4]}]
What is paid is multiplied by the player's counter, not by each receiver's:
  players: 3
  counters: *stars
  turn: [pay: {amount: 1, to: others, per: stars}]
  start: {stars: [3, 1, 0]}
  turns: [{seat: 0, coins: [4, 13, 13]}]
The factor is read once, before anything changes hands:
  players: 3
  counters: *stars
  turn: [take: {amount: {stars: 1}, from: others, per: stars}]
  start: {stars: [2, 9, 9]}
  turns: [{seat: 0, stars: [6, 7, 7]}]
Inside for, the factor is that of each player in turn:
  counters: *stars
  turn: [for: {who: everyone, do: [gain: {amount: 2, per: stars}]}]
  start: {stars: [1, 4]}
  turns: [{seat: 0, coins: [12, 18]}]
A counter hides a word of the same name:
  counters: {owned: {one: deed, many: deeds}, level: {one: rank, many: ranks}}
  turn: [claim: here, gain: {amount: 1, per: owned}, gain: {amount: 10, per: level}]
  start: {level: [3, 0]}
  turns: [{seat: 0, coins: [40, 10], lots: {1: [0, 0]}}]
Per rolled is the total of this turn's last roll:
  dice: {pair: {faces: [1, 2, 3], count: 2}}
  turn: [roll: pair, roll: pair, gain: {amount: 2, per: rolled}]
  turns: [{seat: 0, inputs: [{roll: pair, faces: [1, 1]}, {roll: pair, faces: [2, 3]}], coins: [20, 10]}]
Per rolled is 0 before this turn's first roll:
  dice: {die: {faces: [1, 2, 3]}}
  turn: [gain: {amount: 2, per: rolled}, roll: die]
  turns: [{seat: 0, inputs: [{roll: die, faces: [3]}]}, {seat: 1, inputs: [{roll: die, faces: [3]}]}]
Per rolled is 0 after a negative roll:
  dice: {die: {faces: [-3, 3]}}
  turn: [roll: die, gain: {amount: 2, per: rolled}]
  turns: [{seat: 0, inputs: [{roll: die, faces: [-3]}]}]
Per round is the number of this round, from 1:
  turn: [gain: {amount: 2, per: round}]
  turns: [{seat: 0, coins: [12, 10]}, {seat: 1, coins: [12, 12]}, {seat: 0, round: 2, coins: [16, 12]}]
Per level is the level of here, whoever owns it:
  turn: [move: 1, gain: {amount: 2, per: level}, claim: here, upgrade: 1]
  start: {lots: {1: [0, 1], 2: [1, 3]}}
  turns: [{seat: 0, space: [2, 1], coins: [16, 10], lots: {1: [0, 1], 2: [0, 4]}}]
Per owned counts the player's spaces, and not their levels:
  turn: [claim: here, upgrade: 1, gain: {amount: 2, per: owned}]
  start: {lots: {3: [0, 5], 4: [1, 0], 5: [null, 1]}}
  turns: [{seat: 0, coins: [14, 10], lots: {1: [0, 1], 3: [0, 5], 4: [1, 0], 5: [null, 1]}}]
An option is open at exactly its multiplied price, and closed one short of it:
  counters: *stars
  turn: [choice: [[spend: {amount: 5, per: stars}], []]]
  start: {stars: [2, 2], coins: [10, 9]}
  turns:
    - {seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [0, 9]}
    - {seat: 1, inputs: [{option: 1, of: [1]}]}
Fixed and multiplied costs add up:
  counters: *two
  turn: [choice: [[spend: {keys: 1}, spend: 4, spend: {amount: {keys: 2}, per: stars}], []]]
  start: {stars: [2, 2], keys: [5, 4]}
  turns:
    - {seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [6, 10], keys: [0, 4]}
    - {seat: 1, inputs: [{option: 1, of: [1]}]}
An option is open by its costs as they stand, and each is worked out again when it runs:
  counters: *stars
  turn: [choice: [[gain: {stars: 2}, spend: {amount: 3, per: stars}], []]]
  start: {stars: [1, 1], coins: [10, 3]}
  turns:
    - {seat: 0, inputs: [{option: 0, of: [0, 1]}], coins: [1, 3], stars: [3, 1]}
    - {seat: 1, inputs: [{option: 0, of: [0, 1]}], coins: [1, 0], stars: [3, 3]}
One shield stops a whole multiplied penalty, even one of 0:
  counters: *stars
  turn: [shield: 2, lose: {amount: 1, per: stars}]
  start: {stars: [3, 0]}
  turns: [{seat: 0, shields: [1, 0]}, {seat: 1, shields: [1, 1]}]
A penalty that is multiplied by 0 puts nobody out:
  counters: *stars
  play: {at_zero: out}
  turn: [lose: {amount: 1, per: stars}]
  start: {coins: [0, 10]}
  turns: [{seat: 0}]
A multiplied price above 10^15 is more than anyone can pay:
  counters: *stars
  turn: [choice: [[spend: {amount: 1000000000, per: stars}], [spend: {amount: 1, per: stars}]]]
  start: {stars: [&most 1000000000000000, 0], coins: [*most, 10]}
  turns: [{seat: 0, inputs: [{option: 1, of: [1]}], coins: [0, 10]}]
A multiplied gain stops at 10^15:
  counters: *stars
  turn: [gain: {amount: 1000000000, per: stars}]
  start: {stars: [*most, 0]}
  turns: [{seat: 0, coins: [*most, 10]}]
A multiplied counter is paid to each receiver in turn, for as long as it lasts:
  players: 3
  counters: *two
  turn: [pay: {amount: {keys: 2}, to: others, per: stars}]
  start: {stars: [2, 0, 0], keys: [7, 0, 0]}
  turns: [{seat: 0, keys: [0, 4, 3]}]
What is taken from the pot is multiplied, up to what it holds:
  counters: *stars
  coins: {pot: 10}
  turn: [take: {amount: 3, from: pot, per: stars}]
  start: {stars: [2, 2]}
  turns: [{seat: 0, coins: [16, 10], pot: 4}, {seat: 1, coins: [16, 14], pot: 0}]

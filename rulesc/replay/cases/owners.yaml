A space has at first no owner and level 0, and a claim leaves that level:
  turn: [if: {owner: nobody, then: [gain: 1]}, if: {level: 1, then: [upgrade: 1]}, claim: here]
  turns: [{seat: 0, coins: [11, 10], lots: {1: [0, 0]}}]
A claim takes a space from whoever owned it, and the level stays:
  turn: [claim: here, upgrade: 1, for: {who: everyone, do: [gain: {amount: 1, per: owned}]}]
  start: {lots: {1: [1, 2]}}
  turns: [{seat: 0, coins: [11, 10], lots: {1: [0, 3]}}]
An upgrade adds to the level, and changes no owner:
  spaces: &lot {12: [claim: here, upgrade: 1]}
  turn: [upgrade: 2]
  start: {space: [3, 2], lots: {3: [1, 1]}}
  turns: [{seat: 0, lots: {3: [1, 3]}}, {seat: 1, lots: {2: [null, 2], 3: [1, 3]}}]
A freed space has no owner and level 0, whoever owned it:
  spaces: *lot
  turn: [free: here]
  start: {lots: {1: [1, 2], 2: [1, 1]}}
  turns: [{seat: 0, lots: {2: [1, 1]}}]
All the spaces of a player who goes out are freed:
  players: 3
  play: {at_zero: out}
  spaces: *lot
  turn: [lose: 10]
  start: {lots: {2: [0, 2], 3: [1, 1], 4: [0, 0]}}
  turns: [{seat: 0, space: [null, 1, 1], coins: [0, 10, 10], lots: {3: [1, 1]}}]
Spaces are freed even by the going out that ends the game:
  play: {at_zero: out}
  spaces: *lot
  turn: [pay: {amount: 5, to: owner, per: level}]
  start: {lots: {1: [1, 3], 2: [0, 2]}}
  turns: [{seat: 0, space: [null, 1], coins: [0, 20], lots: {1: [1, 3]}}]
  winners: [1]
Here is owned by exactly one of nobody, the player and another:
  players: 3
  spaces: *lot
  turn:
    - if: {owner: nobody, then: [gain: 1]}
    - if: {owner: player, then: [gain: 2]}
    - if: {owner: other, then: [gain: 4]}
  start: {space: [1, 2, 2], lots: {1: [null, 1], 2: [1, 0]}}
  turns: [{seat: 0, coins: [11, 10, 10]}, {seat: 1, coins: [11, 12, 10]}, {seat: 2, coins: [11, 12, 14]}]
The test of a level holds from that level up:
  players: 3
  spaces: *lot
  turn: [if: {level: 2, then: [gain: 1]}]
  start: {space: [1, 2, 3], lots: {1: [0, 1], 2: [0, 2], 3: [0, 3]}}
  turns: [{seat: 0}, {seat: 1, coins: [10, 11, 10]}, {seat: 2, coins: [10, 11, 11]}]
The test of spaces owned holds from that many up:
  players: 3
  spaces: *lot
  turn: [if: {owned: 2, then: [gain: 1]}]
  start: {lots: {1: [0, 5], 2: [1, 0], 3: [1, 0], 4: [2, 0], 5: [2, 0], 6: [2, 0]}}
  turns: [{seat: 0}, {seat: 1, coins: [10, 11, 10]}, {seat: 2, coins: [10, 11, 11]}]
The owner is the other player who owns here:
  players: 3
  spaces: *lot
  turn:
    - pay: {amount: 4, to: owner}
    - take: {amount: 1, from: owner}
    - for: {who: owner, do: [skip_turns: 1]}
    - swap: owner
  start: {space: [2, 1, 5], lots: {2: [2, 0], 5: [1, 0]}}
  turns: [{seat: 0, space: [5, 1, 2], coins: [7, 10, 13], skips: [0, 0, 1]}]
On the player's own space or on nobody's there is no owner, and no shield is used:
  spaces: *lot
  turn: [shield: 1, pay: {amount: 4, to: owner}, for: {who: owner, do: [gain: 1]}]
  start: {space: [1, 2], lots: {1: [0, 0]}}
  turns: [{seat: 0, shields: [1, 0]}, {seat: 1, shields: [1, 1]}]
Inside on_pass, here is the space being passed:
  spaces: {2: {on_pass: [pay: {amount: 1, to: owner, per: level}, claim: here, upgrade: 1]}}
  turn: [move: 2]
  start: {lots: {2: [1, 3]}}
  turns: [{seat: 0, space: [3, 1], coins: [7, 13], lots: {2: [0, 4]}}]
Inside on_pass, tests and prices are those of the space being passed:
  spaces:
    <<: *lot
    2: {on_pass: [if: {owner: other, level: 3, then: [choice: [[spend: {amount: 4, per: level}], [free: here]]]}]}
  turn: [move: 2]
  start: {lots: {2: [1, 3]}}
  turns: [{seat: 0, inputs: [{option: 1, of: [1]}], space: [3, 1], lots: {}}]
After the passing, here is where the piece stands:
  spaces: {2: {on_pass: [gain: 1]}, 3: [upgrade: 1, move: 1, upgrade: 2]}
  turn: [move: 2, claim: here]
  turns: [{seat: 0, space: [4, 1], coins: [11, 10], lots: {3: [null, 1], 4: [0, 2]}}]
Inside for, here is where each player's own piece stands:
  spaces: *lot
  turn: [for: {who: everyone, do: [if: {owner: player, then: [gain: {amount: 1, per: level}]}]}]
  start: {space: [1, 2], lots: {1: [0, 1], 2: [1, 4]}}
  turns: [{seat: 0, coins: [11, 14]}]
A for inside on_pass keeps the passed space as here:
  spaces: {<<: *lot, 2: {on_pass: [for: {who: others, do: [gain: {amount: 1, per: level}]}]}}
  turn: [move: 2]
  start: {lots: {1: [null, 1], 2: [null, 2], 3: [null, 4]}}
  turns: [{seat: 0, space: [3, 1], coins: [10, 12]}]
A ranking by owned goes to the most spaces, whatever their levels:
  spaces: *lot
  play: {rounds: 1, ranking: [owned, coins]}
  turn: [gain: 1]
  start: {seat: 1, lots: {2: [0, 0], 3: [0, 0], 4: [1, 9]}}
  turns: [{seat: 1, coins: [10, 11]}]
  winners: [0]
In a ranking too, a counter hides the word owned:
  counters: {owned: {one: deed, many: deeds}}
  play: {rounds: 1, ranking: [owned]}
  turn: [claim: here]
  start: {seat: 1, owned: [1, 0]}
  turns: [{seat: 1, lots: {1: [1, 0]}}]
  winners: [0]

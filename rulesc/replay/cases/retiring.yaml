A win is at once, whatever the player holds:
  turn: [lose: 5, win: now, gain: 1]
  turns: [{seat: 0, coins: [5, 10]}]
  winners: [0]
A player who retires leaves the board, and keeps what they hold and own:
  counters: &stars {stars: {one: star, many: stars}}
  turn: [claim: here, upgrade: 2, shield: 1, gain: {stars: 1}, retire: now]
  turns: [{seat: 0, space: [null, 1], retired: [true, false], shields: [1, 0], stars: [1, 0], lots: {1: [0, 2]}}]
Retiring ends the turn, extra goes included:
  spaces: {2: [retire: now, gain: 1]}
  turn: [go_again: 1, move: 1, gain: 2]
  turns: [{seat: 0, space: [null, 1], retired: [true, false]}]
A player who retires on the way does not arrive:
  spaces: {2: {on_pass: [retire: now]}, 3: {on_pass: [gain: 1]}, 4: [gain: 2]}
  turn: [move: 3]
  turns: [{seat: 0, space: [null, 1], retired: [true, false]}]
The last who has not retired does not win, and takes every turn:
  spaces: &exit {12: [retire: now]}
  turn: [move: 1]
  start: {space: [11, 1]}
  turns:
    - {seat: 0, space: [null, 1], retired: [true, false]}
    - {seat: 1, space: [null, 2]}
    - {seat: 1, round: 2, space: [null, 3]}
A retired player is never paid, picked, compared or placed:
  players: 3
  spaces: *exit
  contests: {race: {name: Race, prizes: [100, 50, 25]}}
  turn:
    - everyone_gains: 1
    - take: {amount: 2, from: chosen}
    - if: {is: richest, then: [pay: {amount: 1, to: richest}]}
    - contest: race
  start: {space: [1, null, 1], retired: [false, true, false], coins: [10, 90, 10]}
  turns:
    - seat: 0
      inputs: [{player: 2, of: [2]}, {contest: race, seat: 0}, {contest: race, seat: 2}]
      coins: [112, 90, 60]
A retired owner is not paid, though the space is still another's:
  spaces: {12: [claim: here, retire: now]}
  turn: [if: {owner: other, then: [gain: 1]}, pay: {amount: 5, to: owner}]
  start: {space: [1, null], retired: [false, true], lots: {1: [1, 0]}}
  turns: [{seat: 0, coins: [11, 10]}]
A retired player is ranked after the last round:
  spaces: *exit
  play: {rounds: 2}
  turn: [gain: 1]
  start: {round: 2, space: [1, null], retired: [false, true], coins: [10, 12]}
  turns: [{seat: 0, coins: [11, 12]}]
  winners: [1]
When all have retired the game is over at once, and the ranking decides:
  counters: *stars
  play: {rounds: 5, ranking: [stars, coins], round_end: [everyone_gains: 1]}
  turn: [retire: now]
  start: {stars: [1, 0], coins: [10, 50]}
  turns: [{seat: 0, space: [null, 1], retired: [true, false]}, {seat: 1, space: [null, null], retired: [true, true]}]
  winners: [0]
A tie among those who retired shares the win, and who is out has no part in it:
  players: 3
  counters: *stars
  play: {at_zero: out, ranking: [stars]}
  turn: [retire: now]
  start: {space: [1, null, null], retired: [false, true, false], coins: [10, 10, 0], stars: [1, 1, 5]}
  turns: [{seat: 0, space: [null, null, null], retired: [true, true, false]}]
  winners: [0, 1]
A lone player who retires wins:
  players: 1
  turn: [retire: now]
  turns: [{seat: 0, space: [null], retired: [true]}]
  winners: [0]
A retired player is one of those left, so a player's going out does not end the game:
  players: 3
  spaces: *exit
  play: {at_zero: out}
  turn: [lose: 10]
  start: {space: [1, null, 1], retired: [false, true, false]}
  turns: [{seat: 0, space: [null, null, 1], coins: [0, 10, 10]}]
A retired player who is the only one left wins:
  spaces: *exit
  play: {at_zero: out}
  turn: [lose: 10]
  start: {space: [1, null], retired: [false, true]}
  turns: [{seat: 0, space: [null, null], coins: [0, 10]}]
  winners: [1]
When the last who plays goes out, those who retired are ranked:
  players: 3
  spaces: *exit
  play: {at_zero: out}
  turn: [lose: 10]
  start: {space: [1, null, null], retired: [false, true, true], coins: [10, 5, 6]}
  turns: [{seat: 0, space: [null, null, null], coins: [0, 5, 6]}]
  winners: [2]
The finish may retire a player, and then the ranking decides on a track too:
  base: track
  coins: {starting: 10}
  play: {at_finish: retire}
  turn: [move: 13, gain: 50]
  start: {coins: [10, 11]}
  turns: [{seat: 0, space: [null, 0], retired: [true, false]}, {seat: 1, space: [null, null], retired: [true, true]}]
  winners: [1]
Retiring on the finish inside for stops only that player's own do:
  base: track
  players: 3
  coins: {starting: 10}
  play: {at_finish: retire}
  turn: [for: {who: others, do: [move: 2, gain: 1]}, gain: 5]
  start: {space: [0, 12, 0]}
  turns: [{seat: 0, space: [0, null, 2], retired: [false, true, false], coins: [15, 10, 11]}]
When the player retires inside for, it runs to its end, and then the turn ends:
  base: track
  coins: {starting: 10}
  play: {at_finish: retire}
  turn: [for: {who: everyone, do: [move: 2, gain: 1]}, everyone_gains: 5]
  start: {space: [12, 0]}
  turns: [{seat: 0, space: [null, 2], retired: [true, false], coins: [10, 11]}]
The finish still wins where a player may retire elsewhere:
  base: track
  coins: {starting: 10}
  spaces: *exit
  turn: [move: 13]
  start: {space: [0, null], retired: [false, true], coins: [10, 50]}
  turns: [{seat: 0, space: [13, null]}]
  winners: [0]
If all who have not retired are waiting, play stops with no winner:
  spaces: *exit
  turn: [wait: for_rescue]
  start: {space: [1, null], retired: [false, true]}
  turns: [{seat: 0, waiting: [true, false]}]
  winners: []

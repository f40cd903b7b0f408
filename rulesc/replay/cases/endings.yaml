A ring ends when its last round is complete, and the most coins win:
  play: {rounds: 2}
  turn: [gain: 1]
  start: {round: 2, coins: [10, 11]}
  turns: [{seat: 0, coins: [11, 11]}, {seat: 1, coins: [11, 12]}]
  winners: [1]
A tie shares the win:
  players: 3
  play: {rounds: 1}
  turn: [gain: 1]
  start: {seat: 2, coins: [11, 5, 10]}
  turns: [{seat: 2, coins: [11, 5, 11]}]
  winners: [0, 2]
The last round ends without a last seat that is out:
  players: 3
  play: {rounds: 1, at_zero: out}
  turn: [lose: 1]
  start: {seat: 1, space: [1, 1, null], coins: [10, 10, 0]}
  turns: [{seat: 1, coins: [10, 9, 0]}]
  winners: [0]
Going out is at once, and the last player left wins:
  players: 3
  play: {at_zero: out}
  turn: [lose: 10, gain: 50]
  turns:
    - {seat: 0, space: [null, 1, 1], coins: [0, 10, 10]}
    - {seat: 1, space: [null, null, 1], coins: [0, 0, 10]}
  winners: [2]
A lone player who is out does not win:
  players: 1
  play: {at_zero: out}
  turn: [lose: 10]
  turns: [{seat: 0, space: [null], coins: [0]}]
  winners: []
A cost that leaves no coins puts the player out before its reward:
  play: {at_zero: out}
  turn: [choice: [[spend: 10, gain: 50], []]]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], space: [null, 1], coins: [0, 10]}]
  winners: [1]
A penalty of 0 puts nobody out:
  play: {at_zero: out}
  turn: [lose: 0]
  start: {coins: [0, 10]}
  turns: [{seat: 0}]
A penalty above 0 puts out a player who already had nothing, unless a shield goes:
  play: {at_zero: out}
  turn: [lose: 1]
  start: {coins: [0, 0], shields: [1, 0]}
  turns: [{seat: 0, shields: [0, 0]}, {seat: 1, space: [1, null]}]
  winners: [0]
A player who is out has no piece to collide with:
  players: 3
  play: {at_zero: out, collision: both_to_start}
  spaces: {2: [lose: 10]}
  turn: [move: 1]
  start: {coins: [10, 15, 10]}
  turns:
    - {seat: 0, space: [null, 1, 1], coins: [0, 15, 10]}
    - {seat: 1, space: [null, 2, 1], coins: [0, 5, 10]}
The game ends in the middle of a for when one player is left:
  players: 3
  play: {at_zero: out}
  turn: [for: {who: everyone, do: [lose: 10]}]
  turns: [{seat: 0, space: [null, null, 1], coins: [0, 0, 10]}]
  winners: [2]
Reaching the goal exactly wins at once:
  play: {goal: {coins: 15}}
  turn: [gain: 5, lose: 1]
  start: {coins: [9, 10]}
  turns: [{seat: 0, coins: [13, 10]}, {seat: 1, coins: [13, 15]}]
  winners: [1]
A counter can be the goal, and coins then are not:
  counters: &stars {stars: {one: star, many: stars}}
  play: {goal: {stars: 2}}
  turn: [gain: 5, gain: {stars: 3}, gain: 1]
  turns: [{seat: 0, coins: [15, 10], stars: [3, 0]}]
  winners: [0]
everyone_gains pays the player first, then in order, and stops at a win:
  players: 4
  play: {goal: {coins: 20}}
  turn: [everyone_gains: 5]
  start: {seat: 1, coins: [19, 10, 15, 19]}
  turns: [{seat: 1, coins: [19, 15, 20, 19]}]
  winners: [2]
A receiver can reach the goal, and those after them are not paid:
  players: 3
  play: {goal: {coins: 20}}
  turn: [pay: {amount: 2, to: others}]
  start: {coins: [10, 18, 19]}
  turns: [{seat: 0, coins: [8, 20, 19]}]
  winners: [1]
A giver goes out before the taker wins, and later givers keep their coins:
  players: 3
  play: {goal: {coins: 20}, at_zero: out}
  turn: [take: {amount: 10, from: others}]
  turns: [{seat: 0, space: [1, null, 1], coins: [20, 0, 10]}]
  winners: [0]
The ranking goes by its first entry, and then by the next:
  players: 3
  counters: *stars
  play: {rounds: 1, ranking: [stars, coins]}
  turn: [gain: {stars: 1}]
  start: {seat: 2, coins: [99, 10, 11], stars: [1, 2, 1]}
  turns: [{seat: 2, stars: [1, 2, 2]}]
  winners: [2]
A ranking without coins is not decided by them, and leaves out those who are out:
  players: 3
  counters: *stars
  play: {rounds: 1, ranking: [stars], at_zero: out}
  turn: [gain: {stars: 1}]
  start: {seat: 2, space: [null, 1, 1], coins: [0, 10, 11], stars: [9, 2, 1]}
  turns: [{seat: 2, stars: [9, 2, 2]}]
  winners: [1, 2]
If all are waiting and there are no rounds, play stops with no winner:
  base: track
  spaces: &wells {2: [wait: for_rescue], 5: [wait: for_rescue]}
  turn: [move: 1]
  start: {space: [1, 4]}
  turns:
    - {seat: 0, space: [2, 4], waiting: [true, false]}
    - {seat: 1, space: [2, 5], waiting: [true, true]}
  winners: []
Play also stops when the last player who could move goes out:
  base: track
  players: 3
  coins: {starting: 10}
  play: {at_zero: out}
  spaces: *wells
  turn: [lose: 10]
  start: {space: [0, 2, 5], waiting: [false, true, true]}
  turns: [{seat: 0, space: [null, 2, 5], coins: [0, 10, 10]}]
  winners: []
If all are waiting and there are rounds, the missed turns run out and the most coins win:
  play: {rounds: 2}
  spaces: *wells
  turn: [move: 1]
  start: {seat: 1, space: [2, 4], waiting: [true, false], coins: [11, 10]}
  turns: [{seat: 1, space: [2, 5], waiting: [true, true]}, {seat: 0, round: 2}, {seat: 1}]
  winners: [0]
A cost of 0 puts nobody out:
  play: {at_zero: out}
  turn: [choice: [[spend: 0, skip_turns: 1], []]]
  start: {coins: [0, 10]}
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], skips: [1, 0]}]
A player who goes out loses the extra goes that they had earned:
  players: 3
  play: {at_zero: out}
  spaces: {2: [go_again: 1, lose: 10]}
  turn: [everyone_gains: 1, move: 1]
  start: {coins: [9, 10, 10]}
  turns: [{seat: 0, space: [null, 1, 1], coins: [0, 11, 11]}]

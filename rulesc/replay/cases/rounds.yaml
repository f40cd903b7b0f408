Each prize of a contest goes, in order, to the seat that the app names:
  players: 3
  contests: &race {race: {name: Race, prizes: [10, 5]}}
  turn: [contest: race]
  turns: [{seat: 0, inputs: [&c {contest: race, seat: 2}, &a {contest: race, seat: 0}], coins: [15, 10, 20]}]
A contest asks while anyone who is still in is unplaced, even only one:
  players: 3
  contests: {race: {name: Race, prizes: [10, 5, 2]}}
  play: {at_zero: out}
  turn: [contest: race]
  start: {space: [1, null, 1], coins: [10, 0, 10]}
  turns: [{seat: 0, inputs: [*a, *c], coins: [20, 0, 15]}]
Each contest starts with nobody placed:
  contests: *race
  turn: [contest: race, contest: race]
  turns: [{seat: 0, inputs: [*a, &b {contest: race, seat: 1}, *a, *b], coins: [30, 20]}]
A prize is a reward, or a counter:
  counters: &stars {stars: {one: star, many: stars}}
  balance: {reward_percent: 50}
  contests: {race: {name: Race, prizes: [{stars: 2}, 10]}}
  turn: [contest: race]
  turns: [{seat: 0, inputs: [*b, *a], coins: [15, 10], stars: [0, 2]}]
A prize is gained at once, so a win ends the contest:
  contests: *race
  play: {goal: {coins: 20}}
  turn: [contest: race]
  turns: [{seat: 0, inputs: [*b], coins: [10, 20]}]
  winners: [1]
A player who waits or must skip takes part in a contest:
  players: 3
  contests: *race
  spaces: {5: [wait: for_rescue, skip_turns: 1]}
  turn: [contest: race]
  start: {space: [1, 5, 1], waiting: [false, true, false], skips: [0, 0, 1]}
  turns: [{seat: 0, inputs: [*b, *c], coins: [10, 20, 15]}]
The end of a round runs once, as the end of its last turn:
  play: {round_end: [everyone_gains: 1]}
  turn: [move: 1]
  turns:
    - {seat: 0, space: [2, 1]}
    - {seat: 1, space: [2, 2], coins: [11, 11]}
    - {seat: 0, round: 2, space: [3, 2]}
    - {seat: 1, space: [3, 3], coins: [12, 12]}
The end of a round comes after the last turn's extra goes:
  contests: *race
  play: {round_end: [contest: race]}
  turn: [choice: [[go_again: 1], []]]
  start: {seat: 1}
  turns: [{seat: 1, inputs: [{option: 0, of: [0, 1]}, {option: 1, of: [0, 1]}, *a, *b], coins: [20, 15]}]
The end of a round follows a skipped turn too:
  play: {round_end: [everyone_gains: 1]}
  turn: [skip_turns: 1]
  start: {seat: 1, skips: [0, 1]}
  turns: [{seat: 1, skips: [0, 0], coins: [11, 11]}]
The last turn of a round is that of the last seat that is still in:
  players: 4
  play: {at_zero: out, round_end: [everyone_gains: 1]}
  turn: [lose: 10]
  start: {seat: 2, space: [1, 1, 1, null], coins: [10, 10, 10, 0]}
  turns: [{seat: 2, space: [1, 1, null, null], coins: [11, 11, 0, 0]}]
The end of the last round runs before the players are ranked:
  contests: *race
  play: {rounds: 1, round_end: [contest: race]}
  turn: [gain: 1]
  start: {seat: 1}
  turns: [{seat: 1, inputs: [*a, *b], coins: [20, 16]}]
  winners: [0]
A game that is won in a round's last turn has no end of that round:
  play: {goal: {coins: 11}, round_end: [everyone_gains: 5]}
  turn: [gain: 1]
  start: {seat: 1}
  turns: [{seat: 1, coins: [10, 11]}]
  winners: [1]
The end of a round has no last roll:
  dice: {pair: {faces: [1, 2], count: 2}}
  play:
    round_end:
      - for:
          who: everyone
          do: [gain: {amount: 1, per: rolled}, if: {rolled: [4], then: [gain: 10]}, if: {doubles: 1, then: [gain: 20]}]
  turn: [roll: pair]
  start: {seat: 1}
  turns: [{seat: 1, inputs: [{roll: pair, faces: [2, 2]}]}]
The end of a round still has that round's number:
  play:
    round_end:
      - if: {from_round: 3, then: [everyone_gains: 100], else: [everyone_gains: 10]}
      - for: {who: everyone, do: [gain: {amount: 1, per: round}]}
  turn: [move: 1]
  start: {seat: 1, round: 2}
  turns: [{seat: 1, space: [1, 2], coins: [22, 22]}]
At the end of a round, the player is the lowest seat that is still in:
  players: 3
  play: {at_zero: out, goal: {coins: 11}, round_end: [everyone_gains: 1]}
  turn: [move: 1]
  start: {seat: 2, space: [null, 1, 1], coins: [0, 10, 10]}
  turns: [{seat: 2, space: [null, 1, 2], coins: [0, 11, 10]}]
  winners: [1]
Going out at the end of a round stops only that player's own do:
  players: 3
  play: {at_zero: out, round_end: [for: {who: everyone, do: [lose: 5, gain: 1]}, everyone_gains: 20]}
  turn: [move: 1]
  start: {seat: 2, coins: [5, 10, 10]}
  turns:
    - {seat: 2, space: [null, 1, 2], coins: [0, 26, 26]}
    - {seat: 1, round: 2, space: [null, 2, 2]}
The end of a round goes on when the player of its last turn goes out in it:
  players: 3
  play: {at_zero: out, round_end: [for: {who: everyone, do: [lose: 5]}, everyone_gains: 20]}
  turn: [move: 1]
  start: {seat: 2, coins: [10, 10, 5]}
  turns: [{seat: 2, space: [1, 1, null], coins: [25, 25, 0]}]
At the end of a round, the lowest seat is found anew for each effect:
  players: 3
  play:
    at_zero: out
    goal: {coins: 20}
    round_end: [for: {who: everyone, do: [lose: 5]}, for: {who: everyone, do: [gain: 15]}]
  turn: [move: 1]
  start: {seat: 2, coins: [5, 10, 10]}
  turns: [{seat: 2, space: [null, 1, 2], coins: [0, 20, 5]}]
  winners: [1]
A marker may move at the end of a round:
  board: {markers: {star: {name: Star, starts: 2, among: spot}}}
  spaces: {7: {tags: [spot]}}
  play: {round_end: [relocate: star]}
  turn: [move: 1]
  start: {seat: 1}
  turns: [{seat: 1, inputs: [{relocate: star, space: 7}], space: [1, 2], markers: {star: 7}}]
If all are waiting, play stops before the end of the round:
  play: {round_end: [everyone_gains: 1]}
  turn: [wait: for_rescue]
  turns: [{seat: 0, waiting: [true, false]}, {seat: 1, waiting: [true, true]}]
  winners: []
An if inside for tests each player in turn, as things then stand:
  players: 3
  turn: [for: {who: everyone, do: [if: {is: richest, then: [lose: 8], else: [move: 2]}]}]
  start: {coins: [12, 5, 10]}
  turns: [{seat: 0, space: [1, 3, 1], coins: [4, 5, 2]}]
A move in an if inside for runs no space's effects:
  spaces: {2: {on_pass: [gain: 1]}, 3: [gain: 2]}
  turn: [for: {who: others, do: [if: {at: start, then: [move: 2]}]}]
  start: {space: [5, 1]}
  turns: [{seat: 0, space: [5, 3]}]
An if inside for sees this turn's last roll:
  dice: {die: {faces: [1, 2]}}
  turn: [roll: die, for: {who: others, do: [if: {rolled: [2], then: [gain: {amount: 3, per: rolled}]}]}]
  turns: [{seat: 0, inputs: [{roll: die, faces: [2]}], coins: [10, 16]}]
The end of a round follows a turn that ended early:
  play: {round_end: [everyone_gains: 1]}
  turn: [wait: for_rescue]
  start: {seat: 1}
  turns: [{seat: 1, waiting: [false, true], coins: [11, 11]}]

The start bonus is scaled as a reward:
  balance: {reward_percent: 50}
  turn: [move: 12]
  turns: [{seat: 0, coins: [60, 10]}]
Amounts are for all the players of the match, in or out:
  players: 3
  balance: {penalty_percent: 100, penalty_step: 50}
  play: {at_zero: out}
  turn: [lose: 8]
  start: {space: [1, null, 1], coins: [10, 0, 10]}
  turns: [{seat: 0, coins: [6, 0, 10]}]

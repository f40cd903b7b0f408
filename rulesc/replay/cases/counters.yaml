A counter begins at its starting value, or at 0:
  counters: {stars: {one: star, many: stars}, keys: {one: key, many: keys, starting: 2}}
  turn: [gain: {stars: 1}, lose: {keys: 1}]
  turns: [{seat: 0, stars: [1, 0], keys: [1, 2]}]
A counter stops at 0 and at its max:
  counters: {keys: {one: key, many: keys, starting: 1, max: 3}}
  turn: [lose: {keys: 5}, gain: {keys: 4}, lose: {keys: 1}]
  turns: [{seat: 0, keys: [2, 1]}]
A counter without a max stops at 10^15:
  counters: &stars {stars: {one: star, many: stars}}
  turn: [gain: {stars: 5}]
  start: {stars: [999999999999998, 0]}
  turns: [{seat: 0, stars: [1000000000000000, 0]}]
Counters are never scaled:
  counters: *stars
  balance: {reward_percent: 200, penalty_percent: 300, cost_percent: 200}
  turn: [gain: {stars: 9}, lose: {stars: 1}, choice: [[spend: {stars: 2}], []]]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}], stars: [6, 0]}]
A shield does not guard a counter from a loss:
  counters: *stars
  turn: [lose: {stars: 1}]
  start: {stars: [2, 0], shields: [1, 0]}
  turns: [{seat: 0, stars: [1, 0]}]
A shield does not stop a counter being taken or paid:
  counters: *stars
  turn: [take: {amount: {stars: 3}, from: next}, pay: {amount: {stars: 1}, to: next}]
  start: {stars: [0, 2], shields: [1, 1]}
  turns: [{seat: 0, stars: [1, 1]}]
Losing a counter puts nobody out, even with no coins:
  counters: *stars
  play: {at_zero: out}
  turn: [lose: {stars: 1}]
  start: {stars: [1, 0], coins: [0, 10]}
  turns: [{seat: 0, stars: [0, 0]}]
What is taken above the taker's max is lost:
  counters: &keys {keys: {one: key, many: keys, starting: 2, max: 3}}
  turn: [take: {amount: {keys: 2}, from: next}]
  turns: [{seat: 0, keys: [3, 0]}]
What is paid above the receiver's max is lost:
  counters: *keys
  turn: [pay: {amount: {keys: 2}, to: next}]
  turns: [{seat: 0, keys: [0, 3]}]
An option is open only if every kind of cost can be paid:
  counters: *keys
  turn:
    - choice:
        - [spend: 1, spend: {keys: 3}]
        - [spend: 11, spend: {keys: 1}]
        - [spend: {keys: 2}, spend: {keys: 1}]
        - [spend: 10, spend: {keys: 2}]
  turns: [{seat: 0, inputs: [{option: 3, of: [3]}], coins: [0, 10], keys: [0, 2]}]
A kept card is a counter, which lasts until it is spent:
  counters: {passes: {one: pass, many: passes}}
  decks: {events: {cards: {pass: {effects: [gain: {passes: 1}]}}}}
  players: 1
  turn: [choice: [[spend: {passes: 1}, gain: 5], [draw: events]]]
  turns:
    - {seat: 0, inputs: [{option: 1, of: [1]}, {draw: events, card: pass}], passes: [1]}
    - {seat: 0, round: 2, inputs: [{option: 0, of: [0, 1]}], passes: [0], coins: [15]}
A counter may be called note or die:
  counters: {note: {one: note, many: notes}, die: {one: die, many: dice}}
  turn: [gain: {note: 2}, gain: {die: 1}]
  turns: [{seat: 0, note: [2, 0], die: [1, 0]}]

A roll runs then for a face in needs, and otherwise else:
  dice: &die {die: {faces: [1, 2, 3, 4, 5, 6]}}
  turn: [roll: {die: die, needs: [2, 5], then: [gain: 1], else: [gain: 2]}]
  turns:
    - {seat: 0, inputs: [{roll: die, faces: [5]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: die, faces: [6]}], coins: [11, 12]}
A die with one face is still rolled:
  dice: {die: {faces: [2]}}
  turn: [move_by: die]
  turns: [{seat: 0, inputs: [{roll: die, faces: [2]}], space: [3, 1]}]
Several dice move by their total, in one move:
  dice: &pair {pair: {faces: [1, 2, 3, 4, 5, 6], count: 2}}
  spaces: {2: [gain: 1], 5: [gain: 2]}
  turn: [move_by: pair]
  turns: [{seat: 0, inputs: [{roll: pair, faces: [4, 1]}], space: [6, 1]}]
With several dice, needs is of their total:
  dice: *pair
  turn: [roll: {die: pair, needs: [4], then: [gain: 1], else: [gain: 2]}]
  turns:
    - {seat: 0, inputs: [{roll: pair, faces: [1, 3]}], coins: [11, 10]}
    - {seat: 1, inputs: [{roll: pair, faces: [4, 4]}], coins: [11, 12]}
A plain roll is only remembered, and can be moved more than once:
  dice: *die
  turn: [roll: die, move: rolled, move: rolled]
  turns: [{seat: 0, inputs: [{roll: die, faces: [3]}], space: [7, 1]}]
A roll by any effect becomes the last roll:
  dice: *die
  spaces: {3: [roll: {die: die, needs: [6], then: [gain: 1]}]}
  turn: [move_by: die, move: rolled]
  turns: [{seat: 0, inputs: [{roll: die, faces: [2]}, {roll: die, faces: [5]}], space: [8, 1]}]
A roll is forgotten when the turn ends:
  dice: *die
  players: 1
  spaces: {2: [move: rolled], 3: [move: rolled]}
  turn: [move: 1, roll: die]
  turns:
    - {seat: 0, inputs: [{roll: die, faces: [4]}], space: [2]}
    - {seat: 0, round: 2, inputs: [{roll: die, faces: [4]}], space: [3]}
A roll is remembered in an extra go:
  dice: *die
  spaces: {2: [roll: die, go_again: 1], 3: [move: rolled]}
  turn: [move: 1]
  turns: [{seat: 0, inputs: [{roll: die, faces: [4]}], space: [7, 1]}]
A spin runs one wedge, which can come up again:
  wheels: {big: {wedges: {small: {effects: [gain: 1], weight: 9}, large: {effects: [gain: 20]}}}}
  turn: [spin: big]
  turns:
    - {seat: 0, inputs: [{spin: big, wedge: large}], coins: [30, 10]}
    - {seat: 1, inputs: [{spin: big, wedge: large}], coins: [30, 30]}
    - {seat: 0, round: 2, inputs: [{spin: big, wedge: small}], coins: [31, 30]}
A deck that says nothing is whole for every draw:
  decks: {events: {cards: &cards {a: {effects: [gain: 1]}, b: {effects: [gain: 5]}}}}
  turn: [draw: events, draw: events]
  turns: [{seat: 0, inputs: [{draw: events, card: b}, {draw: events, card: b}], coins: [20, 10]}]
So is a deck that is shuffled for each draw:
  decks: {events: {shuffle: each_draw, cards: *cards}}
  turn: [draw: events, draw: events]
  turns: [{seat: 0, inputs: [{draw: events, card: b}, {draw: events, card: b}], coins: [20, 10]}]
Drawn cards stay aside, copy by copy and for all players, until a draw finds the deck empty:
  decks:
    events: {shuffle: when_empty, cards: {a: {effects: [gain: 1], copies: 2}, b: {effects: [gain: 5]}}}
  turn: [draw: events]
  turns:
    - {seat: 0, inputs: [{draw: events, card: a, of: [a, b]}], coins: [11, 10]}
    - {seat: 1, inputs: [{draw: events, card: a, of: [a, b]}], coins: [11, 11]}
    - {seat: 0, round: 2, inputs: [{draw: events, card: b, of: [b]}], coins: [16, 11]}
    - {seat: 1, inputs: [{draw: events, card: b, of: [a, b]}], coins: [16, 16]}
    - {seat: 0, round: 3, inputs: [{draw: events, card: a, of: [a]}], coins: [17, 16]}
A card is set aside before its effects run:
  decks:
    events: {shuffle: when_empty, cards: {more: {effects: [draw: events]}, b: {effects: [gain: 5]}}}
  turn: [draw: events]
  turns:
    - seat: 0
      inputs: [{draw: events, card: more, of: [more, b]}, {draw: events, card: b, of: [b]}]
      coins: [15, 10]
A card that empties the deck and draws again can draw itself:
  decks:
    events: {shuffle: when_empty, cards: {more: {effects: [draw: events]}, b: {effects: [gain: 5]}}}
  turn: [draw: events]
  turns:
    - {seat: 0, inputs: [{draw: events, card: b}], coins: [15, 10]}
    - seat: 1
      inputs: [{draw: events, card: more}, {draw: events, card: more}, {draw: events, card: b}]
      coins: [15, 15]

A tile's move does not run the next space:
  spaces: {2: [move: 1], 3: [gain: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [3, 1]}]
With play.chain, a tile's moves and jumps run the next space:
  play: {chain: true}
  spaces: {2: [move: 1], 3: [go_to: 7], 7: [gain: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [7, 1], coins: [11, 10]}]
The turn's jump runs the space:
  spaces: &prize {3: [gain: 1]}
  turn: [go_to: 3]
  turns: [{seat: 0, space: [3, 1], coins: [11, 10]}]
A move in the turn's roll or choice is the turn's:
  dice: {die: {faces: [1, 2]}}
  spaces: *prize
  turn: [roll: {die: die, needs: [1], then: [choice: [[move: 2], []]]}]
  turns:
    - seat: 0
      inputs: [{roll: die, faces: [1]}, {option: 0, of: [0, 1]}]
      space: [3, 1]
      coins: [11, 10]
A move in the turn's if is the turn's:
  spaces: *prize
  turn: [if: {at: start, then: [move: 2]}]
  turns: [{seat: 0, space: [3, 1], coins: [11, 10]}]
A move in a wedge that the turn spun is the turn's:
  wheels: &wheel {big: {wedges: {two: {effects: [move: 2]}, none: {effects: [gain: 9]}}}}
  spaces: *prize
  turn: [spin: big]
  turns: [{seat: 0, inputs: [{spin: big, wedge: two}], space: [3, 1], coins: [11, 10]}]
A move in a wedge that a tile spun is the tile's:
  wheels: *wheel
  spaces: {2: [spin: big], 4: [gain: 1], 6: {effects: [spin: big], chain: true}, 8: [gain: 2]}
  turn: [move: 1]
  start: {space: [1, 5]}
  turns:
    - {seat: 0, inputs: [{spin: big, wedge: two}], space: [4, 5]}
    - {seat: 1, inputs: [{spin: big, wedge: two}], space: [4, 8], coins: [10, 12]}
A move in a wedge that a card spun is the card's:
  wheels: *wheel
  decks: {events: {cards: {whirl: {effects: [spin: big]}}}}
  spaces: *prize
  turn: [draw: events]
  turns: [{seat: 0, inputs: [{draw: events, card: whirl}, {spin: big, wedge: two}], space: [3, 1]}]
A card owns its move, even when the turn drew it:
  decks: &step {events: {cards: {step: {effects: [move: 2]}}}}
  spaces: *prize
  turn: [draw: events]
  turns: [{seat: 0, inputs: [{draw: events, card: step}], space: [3, 1]}]
A card's move follows play.chain when neither it nor its deck says:
  decks: *step
  play: {chain: true}
  spaces: *prize
  turn: [draw: events]
  turns: [{seat: 0, inputs: [{draw: events, card: step}], space: [3, 1], coins: [11, 10]}]
A card does not take the chain of the tile that drew it:
  decks: *step
  spaces: {2: {effects: [draw: events], chain: true}, 4: [gain: 1]}
  turn: [move: 1]
  turns: [{seat: 0, inputs: [{draw: events, card: step}], space: [4, 1]}]
A tile's own chain holds for its move alone:
  spaces: {2: {effects: [move: 1], chain: true}, 3: [move: 1], 4: [gain: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [4, 1]}]
A tile's chain of false overrules play.chain:
  play: {chain: true}
  spaces: {2: {effects: [move: 1], chain: false}, 3: [gain: 1]}
  turn: [move: 1]
  turns: [{seat: 0, space: [3, 1]}]
A card's chain overrules its deck's, which overrules play.chain:
  decks:
    events: {chain: true, cards: {a: {effects: [move: 2]}, b: {effects: [move: 2], chain: false}}}
  spaces: *prize
  turn: [draw: events]
  turns:
    - {seat: 0, inputs: [{draw: events, card: a}], space: [3, 1], coins: [11, 10]}
    - {seat: 1, inputs: [{draw: events, card: b}], space: [3, 3]}
A deck's chain of false overrules play.chain, and a card's of true overrules that:
  play: {chain: true}
  decks:
    events: {chain: false, cards: {a: {effects: [move: 2]}, b: {effects: [move: 2], chain: true}}}
  spaces: *prize
  turn: [draw: events]
  turns:
    - {seat: 0, inputs: [{draw: events, card: a}], space: [3, 1]}
    - {seat: 1, inputs: [{draw: events, card: b}], space: [3, 3], coins: [10, 11]}
After a card, the turn's next move is the turn's again:
  decks: *step
  spaces: {3: [gain: 1], 4: [gain: 2]}
  turn: [draw: events, move: 1]
  turns: [{seat: 0, inputs: [{draw: events, card: step}], space: [4, 1], coins: [12, 10]}]

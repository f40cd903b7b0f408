A wheel is spun 1,000 times in a chain, and once more cuts the turn off:
  wheels: &wheel
    big: {wedges: {again: {effects: [spin: big]}, prize: {effects: [gain: 1]}, none: {effects: []}}}
  turn: [spin: big]
  turns:
    - seat: 0
      inputs: [{spin: big, wedge: again, times: 999}, &prize {spin: big, wedge: prize}]
      coins: [11, 10]
    - {seat: 1, inputs: [{spin: big, wedge: again, times: 1000}, *prize], cut_off: true}
What has no effects is no link of a chain:
  wheels: *wheel
  turn: [spin: big]
  turns: [{seat: 0, inputs: [{spin: big, wedge: again, times: 1000}, {spin: big, wedge: none}]}]
Spaces, cards and wedges are links of the same chain:
  wheels: *wheel
  decks: {luck: {cards: {wheel: {effects: [spin: big]}}}}
  spaces: {2: [draw: luck]}
  turn: [move: 1]
  turns:
    - seat: 0
      inputs: [&card {draw: luck, card: wheel}, {spin: big, wedge: again, times: 997}, *prize]
      space: [2, 1]
      coins: [11, 10]
    - {seat: 1, inputs: [*card, {spin: big, wedge: again, times: 998}, *prize], cut_off: true}
The links of two chains in one turn do not add up:
  wheels: *wheel
  turn: [spin: big, spin: big]
  turns:
    - seat: 0
      inputs: [&half {spin: big, wedge: again, times: 500}, *prize, *half, *prize]
      coins: [12, 10]
A turn has 10,000 goes, and one more cuts it off:
  turn: [gain: 1, if: {has: {coins: 10010}, then: [], else: [go_again: 1]}]
  start: {coins: [10, 9]}
  turns: [{seat: 0, coins: [10010, 9]}, {seat: 1, cut_off: true}]
A turn runs on_pass 10,000 times, and once more cuts it off:
  board: {size: 2}
  coins: {start_bonus: 0}
  spaces: {2: {on_pass: [gain: 1]}}
  turn: [move: 20002]
  start: {space: [2, 1]}
  turns: [{seat: 0, coins: [10010, 10]}, {seat: 1, cut_off: true}]

# Small games that between them have each reason that a told match gives. Each is laid over BASE.

finish:
  board: {shape: track, size: 3}
  play: {turn: [move: 9]}

bounce:
  board: {shape: track, size: 3}
  play: {turn: [move: 5], overshoot: bounce}

overshoot:
  board: {shape: track, size: 3}
  play: {turn: [move: 5], overshoot: stay}

bump:
  board: {shape: track, size: 3}
  play: {turn: [move: 1], collision: bump}

both-to-start:
  board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [gain: 1]}}}
  play: {turn: [move: 1], collision: both_to_start}

out:
  board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [shield: 1, lose: 7, lose: 500]}}}
  play: {turn: [move: 1], at_zero: out}

choice:
  play: {turn: [choice: [[spend: 500], [spend: 100]], skip_turns: 1], rounds: 3}

laps:
  coins: {starting: 0, start_bonus: 5}
  play: {turn: [move: 25], rounds: 1}

pot:
  words: {coins: {one: gem, many: gems}}
  coins: {starting: 14000, pot: 1}
  play: {rounds: 1, turn: [take: {amount: 1000, from: chosen},
    pay: {amount: 1, to: next}, pay: {amount: 100%, to: pot},
    take: {amount: 2000, from: pot}, shield: 1]}

cap:
  counters: {keys: {one: key, many: keys, max: 2}}
  play: {rounds: 1, ranking: [keys, coins], turn: [if: {has: {keys: 1}, then: [gain: 1]},
    gain: {keys: 3}, if: {has: {keys: 2}, at: 5, then: [gain: 1], else: [lose: 1]}]}

passing:
  board: {shape: ring, size: 9, spaces: {2: {name: A, on_pass: [gain: 5]}, 5: {name: B, effects: [swap: next]}}}
  dice: {pair: {faces: [2], count: 2}}
  play: {turn: [move_by: pair], rounds: 9, goal: {coins: 110}}

shuffle:
  wheels: {big: {name: Big, wedges: {a: {name: Luck, effects: [draw: d]}}}}
  decks: {d: {name: D, shuffle: when_empty, cards: {c: {effects: [gain: 1]}}}}
  play: {turn: [spin: big], rounds: 1}

rescue:
  board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [wait: for_rescue]}}}
  play: {turn: [move: 1], rounds: 2}

alone:
  players: {min: 1, max: 1}
  play: {turn: [move: 1]}
  board: {shape: track, size: 3,
    spaces: {1: {effects: [swap: next, wait: for_rescue]}}}

runaway:
  dice: {die: {faces: [1, 1, 1, 2]}}
  play: {turn: [roll: {die: die, needs: [1], then: [go_again: 9]}]}

unchained:
  board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [move: 2, move: -1, go_to: 4]},
    4: {name: B, effects: [gain: 1]}}}
  play: {turn: [move: 1], rounds: 1}

in-for:
  board: {shape: ring, size: 9, spaces: {2: {name: A, effects: [gain: 1]},
    4: {name: B, effects: [gain: 1]}}}
  play: {turn: [for: {who: others, do: [move: 3]}], rounds: 1}

no-place:
  board: {shape: track, size: 9}
  play: {turn: [move: 3, advance_to: 2]}

words:
  board: {shape: ring, size: 9, spaces: {2: {name: A, text: Sing.}}}
  decks: {d: {name: D, cards: {c: {text: Dance.}, e: {text: Answer., effects: [app_effect: quiz]}}}}
  play: {turn: [move: 1, draw: d], rounds: 3}

nothing:
  play: {turn: [if: {from_round: 2, then: [gain: 1]}], rounds: 2}

toll:
  board:
    shape: ring
    size: 3
    spaces:
      2:
        name: Toll
        effects: [if: {owner: nobody, then: [claim: here], else: [pay: {amount: 5, to: owner}]}]
        on_pass: [pay: {amount: 5, to: owner}]
  play: {turn: [move: 1, move: 2, move: 3], rounds: 1}

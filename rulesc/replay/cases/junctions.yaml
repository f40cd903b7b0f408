At a junction the player picks an exit, and the move goes on from there:
  board: &side {paths: {3: [4, 9], 8: [1], 12: [6]}}
  turn: [move: 4]
  turns:
    - {seat: 0, inputs: [&out {exit: 9, of: [4, 9]}], space: [10, 1]}
    - {seat: 1, inputs: [&on {exit: 4, of: [4, 9]}], space: [10, 5]}
The exits are offered in the order in which they are written:
  board: {paths: {1: [9, 2, 5]}}
  turn: [move: 1]
  turns: [{seat: 0, inputs: [{exit: 5, of: [9, 2, 5]}], space: [5, 1]}]
One exit asks nothing, and any other space leads to the next:
  board: *side
  turn: [move: 4]
  start: {space: [10, 1]}
  turns: [{seat: 0, space: [7, 1]}]
A junction asks when a piece leaves it, and not when it arrives:
  players: 1
  board: *side
  turn: [move: 2]
  turns: [{seat: 0, space: [3]}, {seat: 0, round: 2, inputs: [*out], space: [10]}]
Start and finish may stand for their numbers:
  base: track
  board: {paths: {start: [1, finish]}}
  turn: [move: 1]
  turns: [{seat: 0, inputs: [{exit: 13, of: [1, 13]}], space: [13, 0]}]
  winners: [0]
The bonus is paid for each step onto Start, by whichever way:
  board: {paths: {2: [3, 1]}}
  turn: [move: 4]
  turns: [{seat: 0, inputs: [{exit: 1, of: [3, 1], times: 2}], coins: [210, 10]}]
A step to a lower number pays no bonus:
  board: *side
  turn: [move: 1]
  start: {space: [12, 1]}
  turns: [{seat: 0, space: [6, 1]}]
A track's Start pays no bonus:
  base: track
  coins: {starting: 10}
  board: {paths: {2: [3, start]}}
  turn: [move: 4]
  turns: [{seat: 0, inputs: [{exit: 0, of: [3, 0]}], space: [1, 0]}]
Along paths the bonus is paid before Start's own on_pass:
  board: *side
  spaces: {1: {on_pass: [lose: 30]}}
  turn: [move: 2]
  start: {space: [8, 1]}
  turns: [{seat: 0, space: [2, 1], coins: [80, 10]}]
Along paths on_pass runs with the piece on the space:
  board: *side
  spaces: {2: {on_pass: [if: {at: 2, then: [gain: 1], else: [gain: 2]}]}}
  turn: [move: 2]
  turns: [{seat: 0, space: [3, 1], coins: [11, 10]}]
Along paths only the way that is taken is passed, and its last space is arrived on:
  board: *side
  spaces:
    1: {on_pass: [gain: 1]}
    4: {on_pass: [gain: 2]}
    9: {on_pass: [gain: 4], effects: [gain: 8]}
    10: {on_pass: [gain: 16], effects: [gain: 32]}
  turn: [move: 4]
  turns: [{seat: 0, inputs: [*out], space: [10, 1], coins: [46, 10]}]
A junction's on_pass runs before its exit is picked:
  board: *side
  spaces: {3: {on_pass: [choice: [[gain: 1], []]]}}
  turn: [move: 3]
  turns: [{seat: 0, inputs: [{option: 0, of: [0, 1]}, *on], space: [4, 1], coins: [11, 10]}]
Along paths a player who wins on the way stays where they won:
  board: *side
  play: {goal: {coins: 100}}
  turn: [move: 5]
  start: {space: [8, 2]}
  turns: [{seat: 0, space: [1, 2], coins: [110, 10]}]
  winners: [0]
A player who goes out on the way picks no exit:
  players: 3
  board: *side
  play: {at_zero: out}
  spaces: {2: {on_pass: [lose: 10]}}
  turn: [move: 4]
  turns: [{seat: 0, space: [null, 1, 1], coins: [0, 10, 10]}]
Along paths pieces meet only where the move ends:
  players: 3
  board: *side
  play: {collision: bump}
  turn: [move: 3]
  start: {space: [1, 3, 9]}
  turns: [{seat: 0, inputs: [*out], space: [9, 3, 1]}]
A piece arrives on the finish with steps to spare, and does not pass it:
  base: track
  board: {finish_on_last: true, paths: {2: [3, 11]}}
  turn: [move: 9]
  turns: [{seat: 0, inputs: [{exit: 11, of: [3, 11]}], space: [12, 0]}]
  winners: [0]
A backward step goes to the number before, if that space leads here:
  board: {paths: {2: [3, 6]}}
  turn: [move: -2]
  start: {space: [7, 1]}
  turns: [{seat: 0, space: [5, 1]}]
Otherwise a backward step goes to the lowest space that leads here:
  board: {paths: {3: [4, 9], 5: [6, 9], 8: [1], 12: [9]}}
  turn: [move: -3]
  start: {space: [10, 1]}
  turns: [{seat: 0, space: [2, 1]}]
A backward step from a ring's Start goes to the last number, if that leads to Start:
  board: {paths: {5: [6, 1]}}
  turn: [move: -1]
  turns: [{seat: 0, space: [12, 1]}]
A backward move passes nothing and pays nothing, also from Start to a lower number than the last:
  board: *side
  spaces: {1: {on_pass: [gain: 1]}, 8: {on_pass: [gain: 2]}}
  turn: [move: -3]
  start: {space: [2, 1]}
  turns: [{seat: 0, space: [7, 1]}]
Where no space leads here, a backward move ends and the piece arrives:
  board: {paths: {8: [1]}}
  spaces: {9: [gain: 1]}
  turn: [go_to: 11, move: -5]
  turns: [{seat: 0, space: [9, 1], coins: [11, 10]}]
A backward move ends on a track's Start, even if a space leads there:
  base: track
  board: {paths: {5: [6, start]}}
  turn: [move: -4]
  start: {space: [2, 0]}
  turns: [{seat: 0, space: [0, 0]}]
An advance takes the fewest steps, asks nothing, and passes what lies on its way:
  board: {paths: {2: [3, 9], 8: [1], 10: [7]}}
  spaces: {3: {on_pass: [gain: 1]}, 9: {on_pass: [gain: 2]}}
  turn: [advance_to: 7]
  turns: [{seat: 0, space: [7, 1], coins: [12, 10]}]
An advance to a tag goes to the nearest by steps, not by number:
  board: *side
  spaces: {7: {tags: [shop]}, 10: {tags: [shop]}}
  turn: [advance_to: shop]
  turns: [{seat: 0, space: [10, 1]}]
An advance along paths takes at least one step:
  board: *side
  turn: [advance_to: start]
  turns: [{seat: 0, coins: [110, 10]}]
Among equally short ways the earlier exit wins, at the first junction where they part:
  board: {paths: {1: [7, 2], 2: [4, 3], 7: [8, 9], 8: [12], 9: [10]}}
  spaces: {4: {on_pass: [gain: 1]}, 5: {tags: [shop]}, 9: {on_pass: [gain: 2]}, 10: {tags: [shop]}}
  turn: [advance_to: shop]
  turns: [{seat: 0, space: [10, 1], coins: [12, 10]}]
An advance to a place that cannot be reached does nothing:
  board: {paths: {8: [1]}}
  spaces: {1: [gain: 1]}
  turn: [advance_to: 10]
  turns: [{seat: 0}]
To move again after an advance is to take as many steps, with a pick at each junction:
  board: {paths: {1: [2, 7], 8: [9, 3]}}
  turn: [advance_to: 8, move: again]
  turns: [{seat: 0, inputs: [{exit: 3, of: [9, 3]}], space: [4, 1]}]
A move inside for takes the first exit, and passes nothing but the bonus:
  board: {paths: {2: [11, 3]}}
  spaces: {11: {on_pass: [gain: 1]}}
  turn: [for: {who: others, do: [move: 5]}]
  turns: [{seat: 0, space: [1, 2], coins: [10, 110]}]
A waiting piece that is moved along paths is freed, even if it comes round to its own space:
  board: {paths: {4: [1]}}
  spaces: {1: [wait: for_rescue]}
  turn: [for: {who: others, do: [move: 4]}]
  start: {space: [2, 1], waiting: [false, true]}
  turns: [{seat: 0, coins: [10, 110], waiting: [false, false]}]
The leader is the fewest steps from the finish:
  base: track
  players: 3
  board: {paths: {2: [3, 12]}}
  turn: [swap: leader]
  start: {space: [0, 9, 2]}
  turns: [{seat: 0, space: [2, 9, 0]}]
A piece that cannot reach the finish is last:
  base: track
  players: 3
  board: &trap {paths: {10: [finish, 11], 12: [11]}}
  turn: [swap: leader]
  start: {space: [5, 12, 0]}
  turns: [{seat: 0, space: [0, 12, 5]}]
Among pieces that cannot reach the finish, the first in order leads:
  base: track
  players: 3
  board: *trap
  turn: [swap: leader]
  start: {space: [5, 11, 12]}
  turns: [{seat: 0, space: [11, 5, 12]}]
A grid, a colour and an icon change no play:
  board: {size: 4, grid: [[1, 3, null], [null, 4, 2]]}
  spaces: {2: {colour: "#4c9be8", icon: "⭐", effects: [gain: 1]}}
  turn: [move: 1]
  turns: [{seat: 0, space: [2, 1], coins: [11, 10]}]

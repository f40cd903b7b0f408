A piece moves what the die shows, and the space runs:
  dice: &die {die: {faces: [0, 1, 2, 3, -1]}}
  spaces: {4: [gain: 5]}
  turn: [move_by: die]
  turns:
    - {seat: 0, inputs: [{roll: die, faces: [3]}], space: [4, 1], coins: [15, 10]}
    - {seat: 1, inputs: [{roll: die, faces: [-1]}], space: [4, 12]}
A move of 0 does nothing:
  dice: *die
  spaces: {1: [gain: 1]}
  turn: [move_by: die]
  turns: [{seat: 0, inputs: [{roll: die, faces: [0]}]}]
The bonus is paid for reaching Start, and not again for leaving it:
  players: 1
  turn: [move: 1]
  start: {space: [12]}
  turns: [{seat: 0, space: [1], coins: [110]}, {seat: 0, round: 2, space: [2]}]
The bonus is paid for each pass:
  turn: [move: 25]
  turns: [{seat: 0, space: [2, 1], coins: [210, 10]}]
The bonus comes before the arrival:
  spaces: {2: [lose: 50]}
  turn: [move: 13]
  turns: [{seat: 0, space: [2, 1], coins: [60, 10]}]
Backward moves wrap and pay nothing, but the space runs:
  spaces: {12: [gain: 1]}
  turn: [move: -2]
  start: {space: [2, 3]}
  turns: [{seat: 0, space: [12, 3], coins: [11, 10]}, {seat: 1, space: [12, 1]}]
A jump pays no bonus:
  turn: [go_to: start]
  start: {space: [9, 1]}
  turns: [{seat: 0, space: [1, 1]}]
Finish comes after the last space:
  base: track
  players: 1
  turn: [move: 1]
  start: {space: [11]}
  turns: [{seat: 0, space: [12]}, {seat: 0, round: 2, space: [13]}]
  winners: [0]
With finish_on_last, the last space wins:
  base: track
  board: {finish_on_last: true}
  turn: [move: 1]
  start: {space: [11, 0]}
  turns: [{seat: 0, space: [12, 0]}]
  winners: [0]
Backward moves stop at Start:
  base: track
  turn: [move: -3, move: 4]
  start: {space: [1, 0]}
  turns: [{seat: 0, space: [4, 0]}]
Passing the finish wins, and at once:
  base: track
  turn: [move: 5, move: -2]
  start: {space: [11, 0]}
  turns: [{seat: 0, space: [13, 0]}]
  winners: [0]
A piece that stays does not arrive, and an exact move wins:
  base: track
  play: {overshoot: stay}
  spaces: {11: [skip_turns: 1]}
  turn: [move: 3]
  start: {space: [11, 10]}
  turns: [{seat: 0}, {seat: 1, space: [11, 13]}]
  winners: [1]
A piece bounces by the excess, and arrives there:
  base: track
  play: {overshoot: bounce}
  spaces: {10: [skip_turns: 1]}
  turn: [move: 5]
  start: {space: [11, 0]}
  turns: [{seat: 0, space: [10, 0], skips: [1, 0]}]
A piece bounces once, and stops at Start:
  base: track
  play: {overshoot: bounce}
  turn: [move: 30]
  start: {space: [11, 0]}
  turns: [{seat: 0, space: [0, 0]}]
An arrival comes before the next effect:
  base: track
  spaces: {1: [go_to: 5]}
  turn: [move: 1, move: 2]
  turns: [{seat: 0, space: [7, 0]}]
Moving again repeats the player's last move:
  base: track
  spaces: {5: [move: again]}
  turn: [move: 2, move: 3]
  turns: [{seat: 0, space: [8, 0]}]
Moving again repeats a backward move in full, though Start cut it short:
  base: track
  turn: [move: -3, go_to: 9, move: again]
  start: {space: [1, 0]}
  turns: [{seat: 0, space: [6, 0]}]
After a bounce, moving again goes backward by all the steps asked for:
  base: track
  play: {overshoot: bounce}
  turn: [move: 5, move: again]
  start: {space: [9, 0]}
  turns: [{seat: 0, space: [7, 0]}]
Moving again repeats the distance of an advance:
  base: track
  turn: [advance_to: 5, move: again]
  start: {space: [2, 0]}
  turns: [{seat: 0, space: [8, 0]}]
A move of 0 is not remembered:
  base: track
  dice: *die
  turn: [move: 2, move_by: die, move: again]
  turns: [{seat: 0, inputs: [{roll: die, faces: [0]}], space: [4, 0]}]
A move that overshoot prevented is not remembered:
  base: track
  play: {overshoot: stay}
  turn: [move: 2, move: 12, move: again]
  turns: [{seat: 0, space: [4, 0]}]
A move inside a for is not remembered:
  base: track
  turn: [move: 2, for: {who: everyone, do: [move: 1]}, move: again]
  turns: [{seat: 0, space: [5, 1]}]
A move is forgotten when the turn ends:
  base: track
  players: 1
  turn: [move: again, move: 2]
  turns: [{seat: 0, space: [2]}, {seat: 0, round: 2, space: [4]}]
A move is remembered in an extra go:
  base: track
  spaces: {2: [go_again: 1]}
  turn: [move: again, move: 2]
  turns: [{seat: 0, space: [6, 0]}]
An advance wraps on a ring, and pays the bonus:
  spaces: {3: [gain: 1]}
  turn: [advance_to: 3]
  start: {space: [9, 1]}
  turns: [{seat: 0, space: [3, 1], coins: [111, 10]}]
An advance to where the piece stands goes right round:
  turn: [advance_to: start]
  turns: [{seat: 0, coins: [110, 10]}]
An advance to a tag goes to the next such space, not this one:
  spaces: &red {3: {tags: [red]}, 6: {tags: [blue, red]}, 9: {tags: [red]}}
  turn: [advance_to: red]
  start: {space: [3, 9]}
  turns: [{seat: 0, space: [6, 9]}, {seat: 1, space: [6, 3], coins: [10, 110]}]
An advance with a count goes to the second such space:
  spaces: *red
  turn: [advance_to: {tag: red, count: 2}]
  start: {space: [1, 7]}
  turns: [{seat: 0, space: [6, 7]}, {seat: 1, space: [6, 3], coins: [10, 110]}]
A count beyond a ring's tagged spaces goes round again:
  spaces: {3: {tags: [red]}}
  turn: [advance_to: {tag: red, count: 3}]
  turns: [{seat: 0, space: [3, 1], coins: [210, 10]}]
On a track, too few ahead means the last of them, and none means no move:
  base: track
  spaces: *red
  turn: [advance_to: {tag: red, count: 3}]
  start: {space: [4, 10]}
  turns: [{seat: 0, space: [9, 10]}, {seat: 1}]
On a track, an advance to a number that is not ahead does nothing:
  base: track
  spaces: {5: [skip_turns: 1]}
  turn: [advance_to: 5]
  start: {space: [7, 5]}
  turns: [{seat: 0}, {seat: 1}]

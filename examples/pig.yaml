# Pig, the dice game. It has no board to speak of.
format: 1
version: 1.0.0
name: Pig
players: {min: 2, max: 2}
counters:
  points: {one: point, many: points}
  stake: {one: point at stake, many: points at stake}
dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
board: {shape: ring, size: 1}
play:
  goal: {points: 100}
  turn:
    - roll:
        die: die
        needs: [1]
        then: [lose: {amount: {stake: 1}, per: stake}]
        else:
          - gain: {amount: {stake: 1}, per: rolled}
          - choice:
              - [go_again: 1]
              - [gain: {amount: {points: 1}, per: stake}, lose: {amount: {stake: 1}, per: stake}]

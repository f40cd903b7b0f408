# A party board: side paths, a star that moves, a mini-game each round and a bonus star.
format: 1
version: 1.0.0
name: Lantern Island
players: {min: 2, max: 4}
values: {star-price: 20, toll: 4}
coins: {starting: 10, start_bonus: 5}
balance: {reward_percent: 100, penalty_percent: 100, penalty_step: 0, cost_percent: 100}
counters:
  stars: {one: star, many: stars}
  shells: {one: shell, many: shells}
dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
contests:
  minigame: {name: Mini-game, prizes: [6, 3]}
tiles:
  meadow: {name: Meadow, colour: "#4c9be8", effects: [gain: 3]}
  bog: {name: Bog, colour: "#e2574c", effects: [lose: 3]}
  beach: {name: Beach, colour: "#f2c879", icon: 🐚, effects: [gain: {shells: 1}]}
  bridge: {name: Toll bridge, colour: "#9b8b7a", icon: 🌉, on_pass: &toll [lose: $toll], effects: *toll}
  shrine:
    name: Shrine
    colour: "#b58be0"
    icon: ⛩
    tags: [shrine]
    effects: &star
      - if:
          marker: star
          then: [choice: [[spend: $star-price, gain: {stars: 1}, relocate: star], []]]
    on_pass: *star
  gull: {name: Thieving gull, colour: "#6bbf8a", icon: 🐦, effects: [take: {amount: 5, from: richest}]}
board:
  shape: ring
  size: 28
  paths: {4: [5, 21], 14: [15, 25], 20: [1], 24: [11], 28: [1]}
  markers:
    star: {name: The star, starts: 8, among: shrine}
  spaces:
    {2: meadow, 3: meadow, 5: meadow, 6: beach, 7: bog, 8: shrine, 9: meadow, 10: gull,
     11: meadow, 12: beach, 13: meadow, 15: meadow, 16: bog, 17: shrine, 18: meadow, 19: beach,
     20: meadow, 21: bridge, 22: meadow, 23: shrine, 24: beach, 25: bog, 26: gull, 27: shrine,
     28: meadow}
play:
  turn: [move_by: die]
  rounds: 15
  ranking: [stars, coins]
  round_end:
    - contest: minigame
    - if:
        from_round: 15
        then: [for: {who: everyone, do: [if: {has: {shells: 3}, then: [gain: {stars: 1}]}]}]

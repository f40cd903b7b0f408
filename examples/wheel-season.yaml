# yaml-language-server: $schema=../schemas/rules.schema.json
# A season for the wheel game, as a worked example. It is not a planned release.
format: 1
version: 1.0.0
name: The season of stars
players: {min: 2, max: 4}
words:
  take_turn: spin the wheel
  coins: {one: gem, many: gems}

coins: {starting: 60, start_bonus: 15, pot: 20}
values: {star-price: 30}
counters:
  stars: {one: star, many: stars}
  passes: {one: toll pass, many: toll passes, max: 1}  # a kept card

wheels:
  big:
    name: The big wheel
    wedges:
      one: {name: One, effects: [move: 1], weight: 3}
      two: {name: Two, effects: [move: 2], weight: 4}
      three: {name: Three, effects: [move: 3], weight: 4}
      four: {name: Four, effects: [move: 4], weight: 4}
      five: {name: Five, effects: [move: 5], weight: 3}
      express: {name: Express, effects: [advance_to: shop]}
      jackpot: {name: Jackpot, effects: [take: {amount: 100%, from: pot}]}

play:
  turn: [spin: big]
  rounds: 20
  ranking: [stars, coins]
  goal: {stars: 5}
  max_shields: 2

tiles:
  start: {name: Start}
  prize: {name: Prize, effects: [gain: 10]}
  big-prize: {name: Big prize, effects: [gain: 20]}
  shield: {name: Shield, effects: [shield: 1]}
  event: {name: Lucky event, effects: [draw: events]}
  thief: {name: Thief, effects: [take: {amount: 12, from: richest}]}
  tax: {name: Tax, effects: [pay: {amount: 10%, to: pot}]}
  storm: {name: Storm, effects: [for: {who: others, do: [move: -2]}]}
  toll:
    name: Toll bridge
    effects:
      - if:
          has: {passes: 1}
          then: [lose: {passes: 1}]
          else: [pay: {amount: 15, to: pot}]
  shop:
    name: Star shop
    tags: [shop]
    effects: &buy-a-star
      - choice:
          - [spend: $star-price, gain: {stars: 1}]
          - []
    on_pass: *buy-a-star

board:
  shape: ring
  size: 24
  spaces:
    1: start
    2: prize
    3: event
    5: tax
    6: shield
    7: thief
    8: big-prize
    9: shop
    11: toll
    12: event
    13: prize
    15: storm
    16: tax
    17: prize
    18: event
    19: thief
    21: shop
    22: toll
    23: prize

decks:
  events:
    name: Event cards
    card_name: event card
    shuffle: when_empty
    cards:
      pass: {name: Toll pass, effects: [gain: {passes: 1}], copies: 2}
      find: {name: Unexpected find, effects: [gain: 15], copies: 2}
      interest: {name: Interest, effects: [gain: 20%]}
      round: {name: Your round, effects: [pay: {amount: 5, to: others}]}
      switch: {name: Switch, effects: [swap: chosen]}
      shooting-star: {name: Shooting star, effects: [gain: {stars: 1}]}

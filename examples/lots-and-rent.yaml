# Buy lots, build on them, and collect rent.
format: 1
version: 1.0.0
name: Market Street
players: {min: 2, max: 4}
values: {price: 20, building: 12, rent: 8}
coins: {starting: 60, start_bonus: 10}
balance: {reward_percent: 100, penalty_percent: 100, penalty_step: 0, cost_percent: 100}
dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}
tiles:
  lot:
    name: Lot
    icon: 🏠
    effects:
      - if:
          owner: nobody
          then: [choice: [[spend: $price, claim: here, upgrade: 1], []]]
          else:
            - if:
                owner: player
                then: [choice: [[spend: $building, upgrade: 1], []]]
                else: [pay: {amount: $rent, to: owner, per: level}]
  tax: {name: Rates, icon: 🧾, effects: [lose: {amount: 2, per: owned}]}
  fair: {name: Street fair, icon: 🎪, effects: [gain: {amount: 4, per: owned}]}
board:
  shape: ring
  spaces: [{name: Start}, lot, lot, tax, lot, lot, fair, lot, lot, null, lot, lot]
play:
  turn: [move_by: die]
  rounds: 20
  at_zero: out

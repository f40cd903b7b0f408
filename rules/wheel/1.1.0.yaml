# yaml-language-server: $schema=../../schemas/rules.schema.json
# This draft is an example of a rebalance. It is not a planned release.
format: 1
version: 1.1.0
extends: 1.0.0
notes: |
  Setbacks sting a little less, so fewer players run out of coins,
  and the **Grand prize** lives up to its name.

balance:
  penalty_percent: 180

tiles:
  grand-prize: {effects: [gain: 40]}

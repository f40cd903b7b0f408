The test of a marker holds only where it lies:
  board: &two {markers: {star: {name: Star, starts: 2, among: spot}, moon: {name: Moon, starts: 3, among: spot}}}
  spaces: &spots {2: &spot {tags: [spot]}, 3: *spot, 7: *spot}
  turn: [if: {marker: star, then: [gain: 1]}]
  start: {space: [2, 3]}
  turns: [{seat: 0, coins: [11, 10]}, {seat: 1}]
A marker moves to another space with its tag, and is then found there:
  board: *two
  spaces: *spots
  turn: [relocate: star, if: {marker: star, then: [gain: 1]}]
  start: {space: [2, 2]}
  turns:
    - {seat: 0, inputs: [{relocate: star, space: 7}], markers: {star: 7, moon: 3}}
    - {seat: 1, inputs: [{relocate: star, space: 2}], markers: {star: 2, moon: 3}, coins: [10, 11]}
Markers may share a space:
  board: *two
  spaces: *spots
  turn: [relocate: moon]
  turns: [{seat: 0, inputs: [{relocate: moon, space: 2}], markers: {star: 2, moon: 2}}]
A marker's move is asked with one space to go to, and does nothing with none:
  board: {markers: {star: {name: Star, starts: 5, among: spot}}}
  spaces: {7: *spot}
  turn: [relocate: star]
  turns: [{seat: 0, inputs: [{relocate: star, space: 7}], markers: {star: 7}}, {seat: 1}]
A marker without a tag stays where it starts:
  board: {markers: {star: {name: Star, starts: 1}}}
  turn: [relocate: star, if: {marker: star, then: [gain: 1]}]
  turns: [{seat: 0, coins: [11, 10]}]
A marker is found and moved in passing, and may be met again in the same move:
  board: {markers: {star: {name: Star, starts: 2, among: spot}}}
  tiles: {spot: {name: Spot, tags: [spot], on_pass: [if: {marker: star, then: [gain: 1, relocate: star]}]}}
  spaces: {2: spot, 3: spot, 4: spot}
  turn: [move: 4]
  turns:
    - seat: 0
      inputs: [{relocate: star, space: 4}, {relocate: star, space: 3}]
      space: [5, 1]
      coins: [12, 10]
      markers: {star: 3}

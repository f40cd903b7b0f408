"""Changes to paths, markers, contests, owners, the end of a round and the look."""

import pytest

from rulesc.diff.marks import marks
from rulesc.model.versions import largest
from tests.diff.test_changes import diff
from tests.diff.test_languages import assert_whole
from tests.support import game_of

PARTY = """
players: {min: 2, max: 3}
values: {price: 20, rent: 8}
coins: {starting: 50}
counters: {stars: {one: star, many: stars}}
dice: {die: {faces: [1, 2, 3]}}
contests: {race: {name: Race, prizes: [6, {stars: 1}]}}
tiles:
  shop:
    name: Shop
    tags: [spot]
    effects: [if: {marker: star, then: [choice: [[spend: $price, relocate: star], []]]}]
  lot: {name: Lot, effects: [pay: {amount: $rent, to: owner, per: level}, claim: here, upgrade: 1]}
  fair: {name: Fair, effects: [gain: {amount: 4, per: stars}]}
  well: {name: Well, effects: [gain: $rent]}
board:
  shape: ring
  spaces: [null, shop, lot, fair, null, shop, well, null]
  paths: {3: [4, 7], 6: [1], 8: [5]}
  markers: {star: {name: Star, starts: 2, among: spot}}
play: {turn: [move_by: die], rounds: 5, round_end: [contest: race]}
"""
TRACK = """
dice: {die: {faces: [1, 2, 3]}}
board: {shape: track, size: 8}
play: {turn: [move_by: die]}
"""
RING = "board: {shape: ring, size: 8}"
RENUMBERED = "spaces: [null, shop, null, lot, fair, null, shop, well, null]"

CASES = {
    "junction added": (PARTY, "board: {paths: {4: [5, 8]}}"),
    "junction removed": (PARTY, "board: {paths: {3: null}}"),
    "exits reordered": (PARTY, "board: {paths: {3: [7, 4]}}"),
    "other exit": (PARTY, "board: {paths: {8: [6]}}"),
    "usual exit stated": (PARTY, "board: {paths: {4: [5]}}"),
    "only usual exits": (RING, "board: {paths: {4: [5]}}"),
    "first side path": (RING, "board: {size: 10, paths: {2: [3, 9], 8: [1], 10: [5]}}"),
    "junction at Start": (TRACK, "board: {paths: {start: [1, 4], 3: [finish]}}"),
    "paths follow": (
        PARTY,
        f"board: {{{RENUMBERED}, paths: {{3: null, 6: null, 8: null, 4: [5, 8], 7: [1], 9: [6]}}}}",
    ),
    "paths left behind": (PARTY, f"board: {{{RENUMBERED}}}"),
    "side path grows": (
        PARTY,
        "board: {spaces: [null, shop, lot, fair, null, shop, well, null, fair], "
        "paths: {8: null, 9: [5]}}",
    ),
    "marker added": (PARTY, "board: {markers: {moon: {starts: 5}}}"),
    "marker starts elsewhere": (PARTY, "board: {markers: {star: {starts: 6}}}"),
    "marker gains a spot": (PARTY, "tiles: {well: {tags: [spot]}}"),
    "marker stays": (PARTY, "board: {markers: {star: {among: null}}}"),
    "new names": (PARTY, "{board: {markers: {star: {name: Sun}}}, contests: {race: {name: Run}}}"),
    "contest id": (
        PARTY,
        "{contests: {race: null, run: {name: Race, prizes: [6, {stars: 1}]}}, "
        "play: {round_end: [contest: run]}}",
    ),
    "prizes swapped": (PARTY, "contests: {race: {prizes: [{stars: 1}, 6]}}"),
    "prize added": (PARTY, "contests: {race: {prizes: [6, {stars: 1}, 1]}}"),
    "prize pays the same": (
        PARTY + "balance: {reward_percent: 10}",
        "contests: {race: {prizes: [7, {stars: 1}]}}",
    ),
    "spare contest": (PARTY, "contests: {quiz: {prizes: [1]}}"),
    "contest added": (
        PARTY,
        "{contests: {quiz: {prizes: [1]}}, play: {round_end: [contest: race, contest: quiz]}}",
    ),
    "rewards scaled": (PARTY, "balance: {reward_percent: 50}"),
    "penalties scaled": (PARTY, "balance: {penalty_step: 25}"),
    "value changed": (PARTY, "values: {rent: 9}"),
    "number named": (
        PARTY,
        "{values: {tip: 4}, tiles: {fair: {effects: [gain: {amount: $tip, per: stars}]}}}",
    ),
    "other factor": (PARTY, "tiles: {fair: {effects: [gain: {amount: 4, per: round}]}}"),
    "factor dropped": (PARTY, "tiles: {fair: {effects: [gain: 4]}}"),
    "round end edited": (
        PARTY,
        "play: {round_end: [contest: race, for: {who: everyone, do: [lose: 2]}]}",
    ),
    "round end added": (TRACK, "play: {round_end: [everyone_gains: 2]}"),
    "round end removed": (PARTY, "play: {round_end: null}"),
    "ranked by spaces": (PARTY, "play: {ranking: [owned, coins]}"),
    "finish retires": (TRACK, "play: {at_finish: retire}"),
    "first owner": (TRACK, "board: {spaces: {3: {effects: [claim: here]}}}"),
    "spare owner": (TRACK, "tiles: {lot: {name: Lot, effects: [claim: here, retire: now]}}"),
    "look": (
        PARTY,
        "{board: {grid: [[1, 2, 3, 4], [8, 7, 6, 5]]}, "
        "tiles: {lot: {colour: '#123'}, well: {icon: W}}}",
    ),
}


def report(name):
    base, patch = CASES[name]
    changes = diff(patch, base)
    yield f"== {name}: {largest(change.bump for change in changes)}"
    for change in changes:
        yield f"{change.id}: {change.for_players or f'[{change.message}]'}"
        yield from (f"  {line}" for line in change.consequences)


def test_the_notes(golden):
    golden("diff/party-boards.txt", "".join(f"{line}\n" for name in CASES for line in report(name)))


def test_the_descriptions_of_variants(golden):
    said = []
    for name, (base, patch) in CASES.items():
        own = patch if patch.startswith("{") else f"{{{patch}}}"
        [variant] = game_of(f"{base}\nvariants: {{other: {{set: {own}}}}}").variants
        said.append(f"== {name}\n{variant.reads.get(2, '')}\n")
    golden("diff/party-variants.txt", "".join(said))


@pytest.mark.parametrize("name", CASES)
def test_no_english_is_left(name):
    base, patch = CASES[name]
    assert_whole(diff(patch, base))


def test_the_picture_marks_other_exits_starts_and_colours():
    edited = PARTY.replace("8: [5]", "8: [6]").replace("starts: 2", "starts: 6")
    before, after = marks(game_of(PARTY), game_of(edited.replace("Lot,", "Lot, icon: L,")))
    assert before == dict.fromkeys([2, 3, 8], "changed")
    assert after == dict.fromkeys([3, 6, 8], "changed")

import copy
import random
import re

from hypothesis import given
from hypothesis import strategies as st

from rulesc.diff import compare
from rulesc.model.versions import largest
from tests.diff.oracle import play_of
from tests.games import Designer
from tests.support import game_of

SEEDS = st.integers(0, 10**9)


def compiled(rules):
    return game_of({"coins": None} | rules)


@given(SEEDS)
def test_a_version_against_itself_is_empty(seed):
    rules = Designer(seed).game()
    assert compare(compiled(rules), compiled(copy.deepcopy(rules))) == []


@given(SEEDS, st.integers(1, 4))
def test_every_edit_is_reported_and_play_is_never_a_patch(seed, edits):
    designer = Designer(seed)
    before = after = designer.game()
    for _ in range(edits):
        after = designer.edited(after)
    old, new = compiled(before), compiled(after)
    for one, other in ((old, new), (new, old)):
        changes = compare(one, other)
        assert bool(changes) == (one.bundle != other.bundle)
        if play_of(one) != play_of(other):
            assert largest(change.bump for change in changes) in ("minor", "major")


@given(SEEDS, SEEDS)
def test_any_two_games_can_be_compared(one, other):
    old, new = (compiled(Designer(seed).game()) for seed in (one, other))
    assert bool(compare(old, new)) == (old.bundle != new.bundle)


def announced(old, new):
    return [change for change in compare(old, new) if change.for_players]


def with_chains(chance):
    """Return a game with chance chains, and the chain that applies to each thing that moves."""

    def stated():
        return chance.choice([{}, {}, {"chain": True}, {"chain": False}])

    play, deck, gate, *cards = (stated() for _ in range(6))
    effects = ([{"move": 1}], [{"move": 2}], [{"gain": 1}])
    held = {
        id: {"effects": does} | own for id, does, own in zip("abc", effects, cards, strict=True)
    }
    game = game_of(
        {
            "tiles": {
                "gate": {"name": "Gate", "effects": [{"go_to": 4}]} | gate,
                "luck": {"name": "Luck", "effects": [{"draw": "luck"}]},
            },
            "board": {"shape": "ring", "spaces": [None, "gate", "luck", None, None, None]},
            "decks": {"luck": {"cards": held} | deck},
            "play": {"rounds": 5} | play,
        }
    )
    owns = {"Gate (2)": gate, "A": deck | cards[0], "B": deck | cards[1]}
    return game, {name: (play | own).get("chain", False) for name, own in owns.items()}


@given(SEEDS)
def test_players_are_told_of_a_chain_exactly_where_it_changes(seed):
    chance = random.Random(seed)
    (old, before), (new, after) = with_chains(chance), with_chains(chance)
    flipped = {name for name in after if before[name] != after[name]}
    told = set()
    for change in announced(old, new):
        if change.id == "own-chain":
            label, _, claim = change.message.partition(": ")
            names = {"A", "B"} if label == "Luck" else {label}
            assert names <= flipped
            assert {after[name] for name in names} == {"no longer" not in claim}
            told |= names
        elif change.id == "play-setting":
            names = {name for name in flipped if after[name] == new.play.chain}
            assert names
            told |= names
    assert told == flipped


@given(SEEDS)
def test_players_are_told_nothing_when_cards_and_wedges_trade_ids(seed):
    before = Designer(seed).game()
    before.pop("variants", None)
    holders = [("decks", "cards"), ("wheels", "wedges")]

    def held(rules):
        return [each[inner] for key, inner in holders for each in rules.get(key, {}).values()]

    for things in held(before):
        things.update({id: {"name": f"The {id}"} | thing for id, thing in things.items()})
    after = copy.deepcopy(before)
    for things in held(after):
        ids = random.Random(seed).sample(list(things), len(things))
        things.update(dict(zip(ids, list(things.values()), strict=True)))
    assert announced(compiled(before), compiled(after)) == []


def some_spaces(chance, least, most):
    return chance.choices([None, None, None, *"abc"], k=chance.randint(least, most))


def board_lines(old, new):
    tiles = {id: {"name": id.upper(), "effects": [{"gain": ord(id)}]} for id in "abcz"}
    games = (game_of({"tiles": tiles, "board": {"shape": "ring", "spaces": s}}) for s in (old, new))
    return "\n".join(line for c in compare(*games) for line in (c.message, *c.consequences))


@given(SEEDS)
def test_nothing_moves_or_shifts_while_every_tile_keeps_its_number(seed):
    chance = random.Random(seed)
    old = some_spaces(chance, 4, 14)
    new = [tile or chance.choice([None, None, *"abc"]) for tile in old] + some_spaces(chance, 0, 5)
    assert not re.search("moved to|shift", board_lines(old, new) + board_lines(new, old))


@given(SEEDS)
def test_no_tile_is_moved_to_where_it_was(seed):
    chance = random.Random(seed)
    old = some_spaces(chance, 10, 30)
    new = some_spaces(chance, 1, 3) + old
    stays = chance.randrange(len(old))
    old[stays] = new[stays] = "z"
    for said in (board_lines(old, new), board_lines(new, old)):
        assert not re.search(r"moved to space (\d+) \(was on \1\)", said)
        assert "Z" not in said


@given(SEEDS)
def test_spaces_inserted_before_a_tile_are_one_gap(seed):
    chance = random.Random(seed)
    before, inserted = some_spaces(chance, 2, 8), some_spaces(chance, 1, 4)
    after = ["z", *some_spaces(chance, 0, 8)]
    old, new = before + after, before + inserted + after
    for said, verb in ((board_lines(old, new), "inserted"), (board_lines(new, old), "removed")):
        assert re.findall("inserted|removed|moved|is now|shift", said) == [verb, "shift"]

import copy
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesc.compile import compile_bundle, size
from rulesc.compile.size import size_faults
from rulesc.diagnostics import Place
from rulesc.model.bundle import canonical, read_game, with_variant
from rulesc.words import wording
from tests.games import Designer
from tests.support import bundle_of, rules

LONG = "word " * 2000


def with_variant_of(seed):
    """Return rules and a variant, which share what is unchanged, as a patch leaves them."""
    designer = Designer(seed)
    base = designer.game()
    edited = designer.edited(base)
    for game in (base, edited):
        for tile in game.get("tiles", {}).values():
            tile["note"] = "For {players.max}, on {board.size} spaces."
    varied = {key: base[key] if base.get(key) == value else value for key, value in edited.items()}
    return base | {"variants": {"v": {"set": {}}}}, varied


@given(st.integers(0, 10**9))
def test_a_variant_that_shares_parts_is_the_game_compiled_afresh(seed):
    base, varied = with_variant_of(seed)
    game = read_game(compile_bundle("test", base, {"v": varied}))
    afresh = compile_bundle("test", copy.deepcopy(varied), {})
    assert with_variant(game, game.variants[0]).bundle | {"variants": []} == afresh


@given(st.integers(0, 10**9))
def test_a_variant_of_the_settings_alone_is_the_game_compiled_afresh(seed):
    base, _ = with_variant_of(seed)
    for tile in base["tiles"].values():
        tile["note"] = ["Note.", "Best of {play.wins_needed}."][seed % 2]
    settings = Designer(seed + 2, "coins" in base, base["board"]["shape"]).play()
    turn = [settings["turn"], base["play"]["turn"]][seed % 3 > 0]
    varied = base | {"play": settings | {"turn": turn, "wins_needed": 3}}
    game = read_game(compile_bundle("test", base, {"v": varied}))
    afresh = compile_bundle("test", copy.deepcopy(varied) | {"variants": {}}, {})
    assert with_variant(game, game.variants[0]).bundle | {"variants": []} == afresh


@given(st.integers(0, 10**9))
def test_the_limit_falls_at_the_real_size(seed):
    base, varied = with_variant_of(seed)
    real = len(canonical(compile_bundle("", base, {"v": varied})))
    for limit, is_over in ((real, False), (real - 1, True)):
        with mock.patch.object(size, "MAX_BYTES", limit):
            assert is_refused(base, {"v": varied}) == is_over


def test_a_variant_words_only_what_it_changes(monkeypatch):
    worded = []
    original = wording._RuleWriter.tile
    monkeypatch.setattr(
        wording._RuleWriter, "tile", lambda *args: worded.append(args[1]) or original(*args)
    )
    bundle_of("""
        board: {shape: ring, spaces: [null, effects: [gain: 1], effects: [lose: 1]]}
        variants: {a: {set: {coins: {starting: 1}}}, b: {set: {play: {rounds: 2}}}}
    """)
    assert len(worded) == 2


def ring(tile, spaces):
    return {"shape": "ring", "size": spaces, "spaces": {str(n + 1): tile for n in range(spaces)}}


def crowded(**keys):
    return rules({"players": {"min": 1, "max": 16}}) | keys


def is_refused(base, variants=None):
    return [fault.id for fault in size_faults(base, variants or {}, lambda _: Place("a"))] == [
        "limit"
    ]


@pytest.mark.parametrize(
    "base",
    [
        crowded(board=ring({"text": LONG}, 1000)),
        crowded(name=LONG, tiles={"a": {"name": "A", "note": "{name}" * 5000}}),
        crowded(name=LONG, page={"sections": [{"heading": "H", "text": "{name}" * 5000}]}),
        crowded(name=LONG, variants={"v": {"text": "{name}" * 5000}}),
        crowded(words={"take_turn": LONG}, board=ring({"effects": [{"go_again": 1}]}, 1000)),
        crowded(
            decks={"d": {"card_name": LONG, "cards": {"a": {}}}},
            board=ring({"effects": [{"draw": "d"}]}, 1000),
        ),
        crowded(
            wheels={
                str(n): {"wedges": {str(n): {"text": LONG} for n in range(100)}} for n in range(10)
            }
        ),
        crowded(
            wheels={"w": {"name": LONG, "wedges": {"a": {}}}},
            board=ring({"effects": [{"spin": "w"}]}, 1000),
        ),
        crowded(
            words={"coins": {"one": LONG, "many": LONG}},
            board=ring({"on_pass": [{"gain": 1}]}, 1000),
        ),
        crowded(
            words={"coins": {"one": LONG, "many": LONG}},
            board=ring({"effects": [{"gain": 1}, {"lose": 1}] * 20_000}, 1),
        ),
    ],
    ids=[
        "alias",
        "note",
        "section",
        "variant",
        "take_turn",
        "card_name",
        "wedge",
        "wheel",
        "noun",
        "one rule",
    ],
)
def test_what_would_make_too_large_a_bundle_is_refused(base):
    assert is_refused(base)


def test_only_variants_that_copy_the_board_count_it_again():
    ids = [f"v{n}" for n in range(100)]
    base = crowded(board=ring({"text": LONG}, 100), variants={id: {"set": {}} for id in ids})
    assert not is_refused(base, dict.fromkeys(ids, base | {"coins": {"starting": 1}}))
    assert is_refused(base, dict.fromkeys(ids, base | {"board": base["board"] | {"size": 101}}))

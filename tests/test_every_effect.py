"""Takes each effect of the schema through every stage, and so names any stage that lacks one."""

import pytest

from rulesc.diff import compare
from rulesc.project import resources
from rulesc.publish.symbols import LEGEND, tile_kind
from tests.analysis.reference import Match
from tests.analysis.tools import result_of
from tests.games import COIN_EFFECTS, PLAIN_EFFECTS
from tests.support import REPO, game_of

EFFECTS = list(resources.schema("rules").json["$defs"]["effect"]["properties"])
VALUES = {"move_by": "die", "draw": "deck", "choice": [[]], "roll": {"die": "die", "needs": [1]}}


def game_with(effects, coins):
    return game_of(
        {
            "coins": {"starting": 9} if coins else None,
            "dice": {"die": {"faces": [1]}},
            "decks": {"deck": {"cards": {"card": {}}}},
            "board": {"shape": "track", "size": 3, "spaces": {1: {"effects": effects}}},
            "play": {"turn": [{"move": 1}]},
        }
    )


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_known_to_every_stage(name):
    effect = {name: VALUES.get(name, 2)}
    needs_coins = name in (*COIN_EFFECTS, "spend")
    game = game_with([{"choice": [[effect]]} if name == "spend" else effect], needs_coins)
    assert name in game.requires
    assert resources.schema("bundle").accepts(game.bundle)
    assert game.spaces[1].reads[2] != "Nothing happens."
    assert tile_kind(game.spaces[1].tile) in LEGEND
    assert compare(game_with([], needs_coins), game)
    turns = Match(game.bundle, 2, pick=lambda items: items[0]).run().turns
    for method in ("auto", "simulation"):
        assert result_of(game, 2, method, matches=2).metrics["turns"].value == turns
    assert name in (*PLAIN_EFFECTS, *COIN_EFFECTS, "spend")
    assert f"`{name}:" in (REPO / "docs/format.md").read_text()

"""Both engines cut a turn off at the same moment."""

import json
from itertools import islice

import pytest

from rulesc.engine import assemble, moves, state, turns
from rulesc.model.bundle import read_game
from rulesc.project.resources import engine_source
from rulesc.replay.turns import seeded
from rulesc.replay.written import written_turn
from tests.games import Designer
from tests.second_engine.node import drive

LIMITS = {
    "goes": (turns, "MOST_GOES"),
    "links": (state, "MOST_LINKS"),
    "passes": (moves, "MOST_PASSES"),
    "effects": (turns, "MOST_EFFECTS"),
}


def recorded(game, seed):
    players = game.players[-1]
    played = list(islice(seeded(assemble(game, players), seed), 30))
    written = [written_turn(game, turn) for turn in played]
    if played[-1].ending.is_cut_off:
        written[-1]["after"] = None
    return {"players": players, "turns": written, "winners": played[-1].winners}


def test_generated_games_are_cut_off_alike_under_small_limits(studio):
    bundles = []
    for seed in range(40):
        path = studio.write(f"game-{seed}.json", json.dumps(Designer(seed).game()))
        match = studio.run("play", path, "--turns", 1, "--format", "json")
        bundles.append(json.loads(match.stdout)["bundle"])
    small = [("goes", 1), ("links", 1), ("links", 2), ("passes", 1)]
    for what, most in [*small, *(("effects", most) for most in (2, 3, 5, 8))]:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(*LIMITS[what], most)
            files = [
                {"bundle": bundle, "replays": [recorded(read_game(bundle), seed)]}
                for seed, bundle in enumerate(bundles)
            ]
        assert any(file["replays"][0]["turns"][-1]["after"] is None for file in files), what
        engine = f"{engine_source()}\nTURN_LIMITS.{what} = {most};"
        assert drive("check-engines.mjs", engines={what: engine}, files=files) == {what: []}


def test_both_engines_have_the_same_limits():
    ours = {what: getattr(*where) for what, where in LIMITS.items()}
    engine = engine_source().replace("export function checkReplay", "function unused")
    engine += "export const checkReplay = () => TURN_LIMITS;"
    found = drive("check-engines.mjs", engines={"ours": engine}, files=[{"replays": [{}]}])
    assert found == {"ours": [{"difference": ours}]}

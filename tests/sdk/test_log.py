from pathlib import Path

from rulesc import make_replays, replay_suite
from tests.second_engine.node import drive


def essentials(replay):
    """A log may leave out the open answers."""
    turns = [
        turn | {"inputs": [given | {"of": None} for given in turn["inputs"]]}
        for turn in replay["turns"]
    ]
    return {key: replay[key] for key in ("variant", "players", "start", "winners")} | {
        "turns": turns
    }


def test_the_log_of_a_replay_is_that_replay(studio):
    variant = "variants: {short: {set: {play: {rounds: 2}}}}"
    studio.draft("1.0.0", f"play: {{turn: [move: 1], rounds: 3}}\n{variant}")
    cases = [*replay_suite()["cases"], make_replays()]
    logs = drive(Path(__file__).parent / "log-replays.mjs", files=cases)
    replays = [replay for case in cases for replay in case["replays"]]
    assert any(replay["turns"][-1]["after"] is None for replay in replays)
    assert any(replay["variant"] for replay in replays)
    for log, replay in zip(logs, replays, strict=True):
        assert essentials(log) == essentials(replay), replay["name"]

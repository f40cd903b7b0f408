"""Each limit is refused by name, under a cap on memory and processor time."""

import json
import resource

import pytest

from tests.support import rules

MEGABYTE = 1024 * 1024


def game(**changes):
    return json.dumps(rules(changes))


def tile(effect, spaces=1):
    listed = [{"effects": [{"gain": 1}]}] * (spaces - 1) + [{"effects": [effect]}]
    return game(board={"shape": "ring", "spaces": listed})


def laughs():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *lines])


def repeated_words():
    spaces = f"[&tile {{text: {'word ' * 2000}}}{', *tile' * 999}]"
    head = "format: 1\nversion: 1.0.0\nname: A\nplayers: {min: 1, max: 16}\n"
    return f"{head}board: {{shape: ring, spaces: {spaces}}}"


LIMITS = [
    (repeated_words, "128 MB"),
    (lambda: "#" * (2 * MEGABYTE + 1), "2 MB"),
    (lambda: "a: " + "[" * 500_000, "32 levels"),
    (
        lambda: "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)),
        "32 levels",
    ),
    (laughs, "200,000 values"),
    (lambda: "a: [" + "1, " * 600_000 + "]", "200,000 values"),
    (lambda: game(board={"shape": "track", "size": 10**9}), "10,000 spaces"),
    (lambda: tile({"gain": 1}, spaces=40_000), "10,000 spaces"),
    (lambda: game(players={"min": 1, "max": 10**9}), "16 players"),
    (
        lambda: game(variants={f"v{n}": {"set": {"name": "x"}} for n in range(20_000)}),
        "100 variants",
    ),
    (lambda: game(dice={"d": {"faces": [1] * 150_000}}), "1,000 faces"),
    (lambda: tile({"shield": 1001}), "1,000"),
    (lambda: tile({"skip_turns": 1001}), "1,000"),
    (lambda: game(decks={"d": {"cards": {"c": {"copies": 1001}}}}), "1,000 copies"),
    (lambda: game(play={"rounds": 1001}), "1,000 rounds"),
    (lambda: tile({"gain": 10**9 + 1}, spaces=10_000), "1,000,000,000"),
    (lambda: tile({"gain": 10**400}), "1,000,000,000"),
    (lambda: game(balance={"reward_percent": 100_001}), "100,000"),
]


def capped():
    # The cap on time leaves room for a slow, busy machine; the benchmark has the real figure.
    resource.setrlimit(resource.RLIMIT_DATA, (200 * MEGABYTE,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (6, 6))


@pytest.mark.parametrize(("content", "limit"), LIMITS, ids=[limit for _, limit in LIMITS])
def test_a_limit_is_refused_by_name(studio, content, limit):
    studio.write("a.yaml", content())
    result = studio.spawn("check", "a.yaml", preexec_fn=capped)
    assert (result.returncode, f"limit of {limit}" in result.stderr) == (1, True), result.stderr[
        :500
    ]


def test_a_game_at_the_limits_is_accepted(studio):
    effects = [{"lose": 10**9}, {"shield": 1000}, {"move_by": "d"}]
    studio.release(
        "1.0.0",
        {
            "players": {"min": 1, "max": 16},
            "balance": {"penalty_percent": 100_000},
            "dice": {"d": {"faces": list(range(1000))}},
            "board": {"shape": "ring", "size": 10_000, "spaces": {10_000: {"effects": effects}}},
            "variants": {f"v{n}": {"set": {"session_minutes": n + 1}} for n in range(100)},
        },
    )
    assert "Lose 1,000,000,000,000 coins" in studio.run("show").stdout

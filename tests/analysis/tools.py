from rulesc.analysis import Options, analyze
from tests.support import REPO, game_of, rules


def result_of(game, players, method="auto", progress=lambda _: None, **options):
    """Unless a test asks, players are random and no metric gets games of its own."""
    options = Options(method, **{"skill": "random", "needs": ()} | options)
    return analyze(game, range(players, players + 1), options, progress)[0]


def figures_of(result):
    return {**result.metrics, **result.landings}


def track(size, faces=(1, 2, 3, 4, 5, 6), spaces=None, **play):
    return game_of(
        {
            "coins": None,
            "players": {"min": 1, "max": 4},
            "dice": {"die": {"faces": list(faces)}},
            "board": {
                "shape": "track",
                "size": size,
                "finish_on_last": True,
                "spaces": spaces or {},
            },
            "play": {"turn": [{"move_by": "die"}]} | play,
        }
    )


def shipped_game(path, **changes):
    written = rules(base=(REPO / path).read_text())
    changed = {key: written[key] | change for key, change in changes.items()}
    return game_of(written | changed | {"coins": None, "variants": None})

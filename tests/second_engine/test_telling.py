"""`rulesc play` and the playtest page, each on its own engine, tell a match in the same words."""

import json
import re

import pytest
import yaml

from rulesc.text import one_line, unmarked
from rulesc.words.phrases.playtest import COUNTED, OF_THINGS, PLAIN
from tests.games import Designer
from tests.second_engine.node import drive
from tests.support import REPO
from tests.told import TOLD_GAMES

DATA = re.compile(r'<script type="application/json" id="data">(.*?)</script>', re.DOTALL)


def assert_told_alike(studio, language, games):
    """Each game is its file and its number of players."""
    studio.write("rules/rulesc.yaml", "languages: [ar, ja, ru]")
    texts, matches = [], []
    for seed, (path, players) in enumerate(games):
        play = ("play", path, "--players", players, "--seed", seed, "--language", language)
        [replay] = json.loads(studio.run(*play, "--turns", 30, "--format", "json").stdout)[
            "replays"
        ]
        data = DATA.search(studio.run(*play, "--format", "html").stdout)[1]
        matches.append({"json": data, "lang": language, "replay": replay})
        # A replay stops before a turn that runs away.
        texts.append(studio.run(*play, "--turns", len(replay["turns"]) or 1).stdout)
    for text, page in zip(texts, drive("tell.mjs", matches=matches), strict=True):
        *blocks, end = (block.splitlines() for block in text.split("\n\n"))
        turns = [[line[2:] for line in lines[1:]] for lines in blocks]
        on_page = [[one_line(unmarked(line)) for line in lines] for lines in page["turns"]]
        assert on_page == turns[len(turns) - len(on_page) :]
        assert end[0].endswith(unmarked(page["ending"] or ""))
    assert sum(len(match["replay"]["turns"]) for match in matches) > len(matches)


@pytest.mark.parametrize(("language", "first"), [("en", 0), ("ru", 15), ("ar", 30), ("ja", 45)])
def test_generated_games(studio, language, first):
    games = {seed: Designer(seed).game() for seed in range(first, first + 10)}
    files = [
        (studio.write(f"rules/game-{seed}/{game['version']}.json", json.dumps(game)), game)
        for seed, game in games.items()
    ]
    assert_told_alike(studio, language, [(path, game["players"]["max"]) for path, game in files])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_each_reason(studio, language):
    games = [
        (studio.draft("1.0.0", rules, game=name), rules.get("players", {"min": 2})["min"])
        for name, rules in TOLD_GAMES.items()
    ]
    assert_told_alike(studio, language, games)


def test_the_examples(studio):
    paths = sorted(REPO.glob("examples/*.yaml"))
    games = [(path, yaml.safe_load(path.read_text())["players"]["max"]) for path in paths]
    assert_told_alike(studio, "en", games)


def test_translators_are_asked_for_no_phrase_that_is_never_named():
    paths = [*REPO.glob("templates/play*"), *REPO.glob("rulesc/report/*.py")]
    named = set(re.findall(r"""["'](\w+)["']""", "".join(path.read_text() for path in paths)))
    assert set(PLAIN | COUNTED | OF_THINGS) - named == set()

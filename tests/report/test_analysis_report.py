import json
import re
from itertools import pairwise

import pytest

from rulesc.model.figures import ENDLESS, Figure, Flow, Result, unknown
from rulesc.report import flows
from rulesc.report.charts import chart
from rulesc.report.heat_map import heat_map
from tests.support import REPO, game_of

RING = game_of("board: {shape: ring, size: 6}")


def heat(*figures):
    landings = dict.fromkeys(range(1, 7), Figure(9))
    return heat_map(
        RING, Result(2, "exact", {}, landings, [], triggers=dict(enumerate(figures, 1)))
    )


def test_the_heat_map_shows_triggers_and_its_key_names_every_shade():
    found = heat(Figure(0), Figure(0.01), Figure(2), Figure(1000), ENDLESS, unknown("cut off"))
    shades = [cell.shade for cell in found.cells]
    assert shades == ["never", "heat-0", "heat-2", "heat-4", "endless", "unknown"]
    meanings = [found.key[shade] for shade in shades]
    assert meanings == ["0", "0.01 to 0.1", "1 to 10", "100 to 1,000", "infinite", "unknown"]


def test_an_even_board_has_one_shade():
    assert heat(*[Figure(None, log10=400)] * 6).key == {"heat-0": "1.00e400"}


def test_a_source_keeps_its_flows_together_and_namesakes_are_told_apart():
    found = flows.by_source(
        [
            Flow("Fork", Figure(-9), "tiles.fork"),
            Flow("Gift", Figure(5), "decks.d.cards.a"),
            Flow("Gift", Figure(4), "decks.d.cards.b"),
            Flow("Fork", Figure(2), "tiles.fork"),
        ]
    )
    assert [(name, [*map(flows.amount, own)]) for name, own in found] == [
        ("Fork", ["takes 9", "gives 2"]),
        ("Gift [decks.d.cards.a]", ["gives 5"]),
        ("Gift [decks.d.cards.b]", ["gives 4"]),
    ]


def test_no_source_is_dropped_in_silence(studio):
    spaces = {n: {"name": f"Gift{n}", "effects": [{"gain": n}]} for n in range(2, 32)}
    board = {"shape": "ring", "size": 31, "spaces": spaces}
    studio.draft("1.0.0", {"board": board, "play": {"turn": [{"move": 1}], "rounds": 30}})
    args = ("analyze", "--players", 2, "--matches", 50)
    assert "and 27 more" in studio.run(*args).stdout
    assert studio.run(*args, "--format", "html").stdout.count("<td>gives ") == 30


def test_a_line_breaks_at_an_unknown_figure_and_says_so():
    points = {1: Figure(1, 0.5), 2: Figure(2), 3: ENDLESS, 4: Figure(4), 5: ENDLESS}
    found = chart("Turns", "x", points)
    assert [len(line) for line in found.lines] == [2, 1]
    assert [label for _, label in found.x_ticks] == list("12345")
    assert re.search("95% interval.*A gap", " ".join(found.notes))


def test_a_sweep_charts_its_target(shipped):
    args = ("analyze", "--players", 2, "--matches", 200, "--set", "targets={broke: {max: 3%}}")
    args += ("--sweep", "balance.reward_percent=20:60:20")
    text = shipped.run(*args).stdout
    assert "Chart: players who go broke" in text
    assert "95% interval" in text
    assert shipped.run(*args, "--format", "html").stdout.count('class="limit"') == 1


def test_the_json_has_each_source_s_path_and_the_triggers(studio):
    studio.draft(
        "1.0.0",
        """
        tiles: {push: {name: A, effects: [gain: 1, move: 1]}, tax: {name: B, effects: [lose: 1]}}
        board: {shape: ring, size: 9, spaces: {2: push, 3: tax}}
        play: {turn: [move: 1], rounds: 1}
        """,
    )
    told = studio.run("analyze", "--players", 2, "--matches", 50, "--format", "json").stdout
    [result] = json.loads(told)["results"]
    assert [(flow["id"], flow["value"]) for flow in result["coin_flows"]] == [("tiles.push", 2)]
    assert [result[key]["3"]["value"] for key in ("landings", "triggers")] == [2, 0]


RACE = """
words: {coins: {one: gem, many: gems}}
counters: {stars: {one: star, many: stars}}
tiles:
  mine: {name: Mine, effects: [gain: 3]}
  peak: {name: Peak, effects: [gain: {stars: 1}]}
board: {shape: ring, size: 4, spaces: {2: mine, 3: peak}}
assume:
  dice: {die: {faces: [1, 2]}}
  play: {turn: [move_by: die], rounds: 4, ranking: [stars, coins]}
"""
TARGETS = "targets={turns: {max: 10}, broke: {max: 5%}, final_stars: {min: 0.1, max: 9}}"


@pytest.fixture
def race(studio):
    studio.draft("1.0.0", RACE)
    return lambda *args: studio.run("analyze", "--matches", 2000, *args, status=None)


def test_the_report_opens_with_a_verdict_and_has_no_yaml(race):
    text = race().stdout
    assert text.split("\n\n")[1].startswith("No findings")
    assert "The game ends after 4 rounds." in text
    assert not re.search(r"play\.|dice\.|[\[{]", text)


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_the_report_speaks_of_the_game_s_own_things(race, format):
    text = race("--format", format).stdout
    assert all(words in text for words in ("Gems at the end", "margin, in stars", "do gems come"))
    assert re.search(r"Where do stars come from\? (</b>)?Peak \(3\)", text)
    assert not re.search("coins|--format", text, re.IGNORECASE)


def test_a_game_of_fixed_length_has_no_spread_median_or_chart_of_length(race):
    about_length = ("Spread of turns", "Median turns", "Game length")
    fixed = race("--format", "html").stdout
    open_ended = race("--format", "html", "--set", "play.goal={stars: 2}").stdout
    assert [words in fixed for words in about_length] == [False] * 3
    assert [words in open_ended for words in about_length] == [True] * 3


def test_a_target_has_one_line_and_its_misses_are_marked(race):
    run = race("--set", TARGETS)
    [block] = [part for part in run.stdout.split("\n\n") if part.startswith("Targets:")]
    missed, *met = block.splitlines()[1:]
    said = "With 3 or 4 players, turns is 12 or 16, and the target is at most 10."
    assert (missed, len(met)) == (f"  MISSED: {said}", 2)
    assert run.stderr.count("target-missed") == 1
    assert re.search(r"Turns in a game +8 +12 MISSED +16 MISSED\n", run.stdout)
    html = race("--set", TARGETS, "--format", "html").stdout
    assert re.findall(r'class="missed">(\d+)', html) == ["12", "16"]


def test_the_labels_of_an_uneven_sweep_stay_apart():
    found = chart("Turns", "x", dict.fromkeys([100, 101, 102, 1000], Figure(1)))
    assert len(found.x_ticks) > 2
    assert all(right - left > 40 for (left, _), (right, _) in pairwise(found.x_ticks))


@pytest.mark.parametrize(
    ("sweep", "today"),
    [
        ("tiles.mine.effects.0.gain=1,3,9", "3"),
        ("assume.play.rounds=2:6:2", "4"),
        ("balance.reward_percent=50,100", "100"),
        ("play.collision=share,bump", "share"),
    ],
)
def test_a_sweep_marks_the_value_of_today_even_if_it_is_a_default(race, sweep, today):
    args = ("--players", 2, "--sweep", sweep)
    assert set(re.findall(r"(\w+) \(today\)", race(*args).stdout)) == {today}
    assert 'class="today"' in race(*args, "--format", "html").stdout


def test_the_chart_of_length_leaves_out_the_longest_games(studio):
    args = ("--players", 2, "--matches", 500, "--format", "html")
    html = studio.run("analyze", REPO / "examples/goose.yaml", *args).stdout
    figure = html[html.index("Game length") : html.index("Wins by seat")]
    turns = [int(n.replace(",", "")) for n in re.findall(r'middle">([\d,]+)<', figure)]
    assert 76 <= max(turns) <= 250


def test_the_page_names_the_spaces_and_has_the_project_s_look(race, studio):
    studio.write("rules/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    studio.write("rules/rulesc.yaml", "logo: logo.svg\naccent: '#7a1f5c'")
    html = race("--format", "html").stdout
    assert re.search(r">3</b> Peak</li>", html)
    assert "#7a1f5c" in html
    assert re.findall(r'(?:src|href)="([^";,]*)', html) == ["data:", "data:image/svg+xml"]

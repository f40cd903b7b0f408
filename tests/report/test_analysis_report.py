import json
import re

from rulesc.model.figures import ENDLESS, Figure, Flow, Result, unknown
from rulesc.report import flows
from rulesc.report.charts import chart
from rulesc.report.heat_map import heat_map
from tests.support import game_of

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
    assert "and 24 more" in studio.run(*args).stdout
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

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.support import REPO, Studio, rules

NAMES = ["<b>Bold</b>", "W" * 40, "\u5e78\u904b" * 9, "Ordinary words, and many"]
WEIGHTS = {"lone": [1], "pair": [1, 3], "dozen": [1] * 12, "many": [1] * 100, "odd": [10**6, 1, 9]}
MENU = [[{"lose": 40}], [{"move": 1}], [{"gain": 1}], [{"shield": 1}], [{"skip_turns": 1}]]


def wheel(weights):
    wedges = (
        {"name": NAMES[n % 4], "weight": w, "effects": [{"move": 1}]} for n, w in enumerate(weights)
    )
    return {"wedges": {f"w{n}": wedge for n, wedge in enumerate(wedges)}}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("wheels"))
    studio.write("rules/season/1.0.0.yaml", (REPO / "examples/wheel-season.yaml").read_text())
    game = {
        "balance": {"penalty_step": 5},
        "wheels": {id: wheel(weights) for id, weights in WEIGHTS.items()},
        "board": {"shape": "ring", "size": 8, "spaces": {2: {"effects": [{"choice": MENU}]}}},
        "play": {"turn": [{"choice": MENU}, *({"spin": id} for id in WEIGHTS)], "rounds": 3},
    }
    studio.draft("1.0.0", rules(game), game="odd")
    studio.run("build", "--drafts", "--rules", studio.root / "rules", "--out", studio.root / "site")
    return lambda game: f"{studio.root.as_uri()}/site/{game}/drafts/1.0.0/index.html"


@pytest.mark.parametrize("game", ["season", "odd"])
@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_a_page_with_wheels_fits_and_passes_axe(site, visit, game, scheme, width):
    page = visit(site(game), color_scheme=scheme, width=width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []


def test_wedges_are_as_wide_as_their_weights_and_hold_their_names(site, visit):
    page = visit(site("odd"))
    for figure, weights in zip(page.locator(".wheel").all(), WEIGHTS.values(), strict=True):
        outlines = figure.locator(".slice").evaluate_all("all => all.map(p => p.getTotalLength())")
        spokes = 300 if len(weights) > 1 else 0
        arcs = [942.5 * weight / sum(weights) for weight in weights]
        assert [length - spokes for length in outlines] == pytest.approx(arcs, abs=1)
        names = figure.locator(".name").evaluate_all("all => all.map(t => t.getBBox().width)")
        assert max(names, default=0) < 100
    assert page.locator("#wheel-many + .wheel .number").count() > 30
    expect(page.locator("#wedge-many--w99 .detail")).to_have_text(
        "Wedge 100. Chance: 1% (1 in 100)."
    )


def test_the_switch_rewords_a_list(site, visit):
    page = visit(site("odd"))
    page.get_by_role("radio", name="4").check()
    expect(page.locator("#space-2 li")).to_have_count(len(MENU))
    expect(page.locator("#space-2 li").first).to_have_text("Lose 36 coins.")
    expect(page.locator(".shows-turn li li", has_text="Lose 36 coins.").last).to_be_visible()

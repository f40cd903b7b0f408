import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.table import sit
from tests.support import REPO, Studio

ICON = "<b>&</b>"
COLOURS = ["#fff", "#000", "#777777", "#f8f2e4", "#161b1a", "#e2574c"]
GAMES = {
    "looks": {
        "board": {
            "shape": "ring",
            "spaces": [{"name": f"Tile {c}", "colour": c, "icon": ICON} for c in COLOURS],
        }
    },
    "fork": {
        "board": {
            "shape": "track",
            "size": 8,
            "paths": {1: [2, 6], 5: ["finish"]},
            "markers": {"flag": {"name": ICON, "starts": 7, "among": "pole"}},
            "spaces": {
                3: {"name": "Hill", "tags": ["pole"]},
                7: {"name": "Lot", "effects": [{"claim": "here"}, {"upgrade": 2}]},
            },
        },
        "contests": {"race": {"name": "Race", "prizes": [5]}},
        "play": {
            "turn": [{"move": 3}],
            "at_finish": "retire",
            "round_end": [
                {"contest": "race"},
                {"if": {"from_round": 1, "then": [{"relocate": "flag"}]}},
            ],
        },
    },
}
EXAMPLES = ["party-board", "lots-and-rent", "pig"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("party"))
    for name in EXAMPLES:
        studio.write(f"rules/{name}/1.0.0.yaml", (REPO / f"examples/{name}.yaml").read_text())
    for name, game in GAMES.items():
        studio.draft("1.0.0", game, game=name)
    studio.run("build", "--drafts", "--rules", studio.root / "rules")
    return studio


@pytest.fixture
def opened(project, visit):
    def opened(game, path="", **options):
        address = f"{project.root.as_uri()}/site/{game}/drafts/1.0.0/{path}index.html"
        return sit(visit, address, **options) if path else visit(address, **options)

    return opened


def lies_on(page, part, space):
    one, other = (page.locator(each).bounding_box() for each in (part, f"#board #space-{space}"))
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def luminance(colour):
    shares = [int(part) / 255 for part in colour[4:-1].split(",")]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_any_colour_can_be_read_and_an_icon_stays_text(opened, scheme):
    page = opened("looks", color_scheme=scheme)
    for place in (".board", ".legend", ".entry"):
        assert page.locator(f"{place} .icon").all_text_contents() == [ICON] * len(COLOURS)
    drawn = page.locator(".spot").evaluate_all(
        """(spots) => spots.map((spot) => [
            ...[...spot.children].map((part) => getComputedStyle(part).fill),
            spot.lastElementChild.getBBox().width])"""
    )
    assert drawn[-1][0] == "rgb(226, 87, 76)"
    for ground, number, icon, width in drawn:
        darker, lighter = sorted(map(luminance, (ground, number)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5
        assert (icon, width < 30) == (number, True)


def test_the_players_page_shows_where_a_marker_starts_and_links_a_blank_junction(opened):
    page = opened("fork")
    expect(page.locator(".board .pin")).to_have_attribute("aria-label", f"7. {ICON}")
    page.click(".board a[href='#space-1']")
    expect(page.locator("#space-1")).to_contain_text("space 6")
    assert violations(page) == []


def test_a_person_picks_the_way_and_the_places_and_the_board_shows_what_follows(project, opened):
    table = opened("fork", "play/")
    page, options = table.page, table.options
    assert lies_on(page, "#board .pin", 7)
    page.click("#go")
    expect(page.locator("#prompt")).to_contain_text("choose your way. 2 steps are left.")
    expect(options).to_have_text(["space 2", "space 6"])
    expect(page.locator(".ways circle")).to_have_count(2)
    table.seat(p2="person")
    page.locator("#board #space-6").click(force=True)
    expect(page.locator(".deeds [data-space='7'] text")).to_have_text(["1", "▲2"])
    expect(page.locator("#log .seat-0 p").nth(0)).to_have_text(
        "Player 1 moves 3 spaces, to Lot (7)."
    )
    expect(page.locator("#log .seat-0 p").nth(1)).to_contain_text("in the direction of space 6.")
    expect(page.locator(".lots")).to_have_text("Owns Lot (7) at level 2")
    page.click("#go")
    options.nth(0).click()
    expect(options).to_have_text(["At random", "1Player 1", "2Player 2"])
    expect(page.locator("#go")).to_be_disabled()
    assert violations(page) == []
    options.nth(2).click()
    expect(page.locator("#standing")).to_contain_text(f"{ICON}: on Hill (3)")
    assert lies_on(page, "#board .pin", 3)
    page.click("#go")
    expect(page.locator("#seats .seat-0 em")).to_have_text("Retired")
    expect(page.locator(".piece.seat-0")).to_be_hidden()
    page.click("#go")
    expect(page.locator("#prompt")).to_contain_text("Everyone has retired, and Player 2 wins.")
    assert table.verified(project)["winners"] == [1]


@pytest.mark.parametrize("game", EXAMPLES)
def test_an_example_finished_at_random_passes_verify(project, opened, game):
    table = opened(game, "play/", scripts=[])
    table.finish()
    assert "undefined" not in table.page.inner_text("main")
    assert table.verified(project)["winners"]

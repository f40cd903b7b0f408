import pytest

from tests.browser.axe import violations

RIGHTMOST = """Math.max(
    document.documentElement.scrollWidth,
    ...[...document.querySelectorAll("td")].map(cell => cell.getBoundingClientRect().right),
)"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_report_is_one_accessible_file_with_its_charts(shipped, visit, scheme):
    edit = "tiles.tax.name=<img src=x onerror=alert(1)>"
    html = shipped.run("analyze", "--matches", 500, "--set", edit, "--format", "html").stdout
    page = visit(shipped.write("report.html", html).as_uri(), color_scheme=scheme)
    captions = " ".join(page.locator("figcaption:visible").all_inner_texts())
    for chart in ("Landings", "Game length", "Wins by seat", "Coins for each", "given and taken"):
        assert chart in captions
    assert page.locator("img, script, link[rel=stylesheet]").count() == 0
    assert page.locator(".key li").count() >= 5
    page.get_by_role("heading", name="With 2 players").click()
    assert page.locator(".heat:visible").count() == 2
    assert page.evaluate(RIGHTMOST) <= 320
    assert violations(page) == []


@pytest.mark.parametrize("width", [320, 1000])
def test_no_column_hides_however_many_players_there_are(studio, visit, width):
    studio.draft("1.0.0", "players: {min: 2, max: 12}\nplay: {turn: [move: 1], rounds: 2}")
    html = studio.run("analyze", "--matches", 20, "--format", "html").stdout
    page = visit(studio.write("report.html", html).as_uri(), width=width)
    assert page.locator('td[data-label="12 players"]').first.is_visible()
    assert page.evaluate(RIGHTMOST) <= width

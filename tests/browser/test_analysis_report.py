import pytest

from tests.browser.axe import violations


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_report_is_one_accessible_file_with_its_charts(shipped, visit, scheme):
    edit = "tiles.tax.name=<img src=x onerror=alert(1)>"
    html = shipped.run("analyze", "--matches", 500, "--set", edit, "--format", "html").stdout
    page = visit(shipped.write("report.html", html).as_uri(), color_scheme=scheme)
    captions = " ".join(page.locator("figcaption").all_inner_texts())
    for chart in ("Landings", "Game length", "Wins by seat", "Coins for each", "given and taken"):
        assert chart in captions
    assert page.locator("img, script, link[rel=stylesheet]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.locator(".key li").count() >= 5
    name = page.locator(".wide tbody th").first
    left = name.bounding_box()["x"]
    assert page.locator(".wide").first.evaluate(
        "table => (table.scrollLeft = 99, table.scrollLeft)"
    )
    assert name.bounding_box()["x"] == left
    assert violations(page) == []

import pytest

from tests.browser.axe import violations
from tests.pseudo import translate


@pytest.fixture
def site(shipped):
    translate(shipped, "fa")
    shipped.run("build")
    return (shipped.root / "site").as_uri()


def test_pages_from_right_to_left_fit_and_pass_axe_and_the_board_is_not_mirrored(site, visit):
    for path in ("index.fa.html", "wheel/fa/changes/index.html", "wheel/fa/index.html"):
        page = visit(f"{site}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert violations(page) == []
    assert page.locator(".shows-spaces .token").first.bounding_box()["x"] > 160
    english = visit(f"{site}/wheel/index.html")
    places = [each.locator(".spot circle").nth(2).bounding_box()["x"] for each in (page, english)]
    assert places[0] == pytest.approx(places[1], abs=1)

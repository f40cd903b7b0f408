import pytest

from tests.browser.axe import violations
from tests.pseudo import translate
from tests.support import REPO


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


def test_an_english_sentence_shares_no_line_with_arabic_and_a_name_does(studio, visit):
    studio.write("rules/rulesc.yaml", "languages: [ar]")
    studio.draft("1.0.0", (REPO / "examples/party-board.yaml").read_text("utf-8"))
    studio.run("build", "--drafts")
    page = visit(f"{studio.root.as_uri()}/site/test/drafts/1.0.0/ar/index.html", width=360)
    lines = page.locator(".shows-turn").inner_text().split("\n")
    [english] = [line for line in lines if "At the end of each round" in line]
    assert english.isascii()
    assert any("«Mini-game» بين" in line for line in lines)

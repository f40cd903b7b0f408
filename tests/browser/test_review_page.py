import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.pseudo import translate
from tests.servers import rulesc_serve

HOSTILE = "</style><img src=x onerror=alert(1)>"
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
OUT_OF_SIGHT = """cells => cells.filter((cell) =>
  cell.getBoundingClientRect().right > innerWidth || cell.scrollWidth > cell.clientWidth + 1
).length"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_review_is_one_accessible_file_that_fits_a_phone(shipped, visit, scheme):
    shipped.write("rules/logo.svg", LOGO)
    shipped.edit("rules/rulesc.yaml", "title:", 'logo: logo.svg\naccent: "#5a1846"\ntitle:')
    draft = "rules/wheel/1.1.0.yaml"
    shipped.edit(draft, "{effects:", f'{{name: "{HOSTILE}", effects:')
    shipped.edit(draft, "notes: |", f'name: "{HOSTILE}"\nnotes: |\n  {HOSTILE} ![a](b.png)')
    shipped.run("diff", "--impact", "--matches", 400, "--skill", "random", "--out", "r.html")
    page = visit((shipped.root / "r.html").as_uri(), 360, color_scheme=scheme)
    for place in ("h1", ".key", "blockquote"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    assert page.locator("script, link[rel=stylesheet], img:not(.logo)").count() == 0
    assert page.locator(".logo").evaluate("logo => logo.naturalWidth") > 0
    if scheme == "light":
        expect(page.locator(".cover")).to_have_css("background-color", "rgb(90, 24, 70)")
    assert (page.locator(".mark .badge").count(), page.locator(".figures").count()) == (6, 3)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator(".figures td").evaluate_all(OUT_OF_SIGHT) == 0
    assert violations(page) == []


def test_a_draft_leads_to_its_reports_which_appear_by_themselves_and_follow_saves(studio, browser):
    play = "play: {turn: [move: 1], rounds: 2}"
    studio.draft("1.0.0", play)
    studio.draft("1.1.0", "coins: {starting: 55}", extends="1.0.0")
    with rulesc_serve(studio.root, "--watch") as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/test/drafts/1.1.0/")
        page.get_by_role("link", name="review").click()
        expect(page.locator("h1")).to_contain_text("is not ready")
        expect(page.locator("main")).to_contain_text("falls from 100 to 55", timeout=300_000)
        studio.edit("rules/test/1.1.0.yaml", "55", "66")
        expect(page.locator("main")).to_contain_text("falls from 100 to 66", timeout=120_000)
        page.get_by_role("link", name="analysis").click()
        expect(page.locator("main")).to_contain_text("Coins at the end", timeout=120_000)


def test_the_overlay_runs_left_to_right_and_says_when_the_server_has_stopped(studio, browser):
    studio.run("init", "--draft")
    translate(studio, "ar", lambda text: text)
    with browser.new_page() as page:
        alert = page.get_by_role("alert")
        with rulesc_serve(studio.root, "--watch") as port:
            page.goto(f"http://127.0.0.1:{port}/project/drafts/1.0.0/ar/")
            studio.edit("rules/project/1.0.0.yaml", "gain: 10", "gain: lots")
            expect(alert).to_contain_text("gain: lots", timeout=30_000)
            expect(page.locator("body")).to_have_css("direction", "rtl")
            expect(alert).to_have_css("direction", "ltr")
        expect(alert).to_contain_text("rulesc serve has stopped", timeout=30_000)

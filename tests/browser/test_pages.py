import gzip
import json
import re
import shutil
from urllib.parse import urldefrag, urljoin, urlparse

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.servers import rulesc_serve
from tests.support import REPO, Studio, files_under

HOSTILE = "<script>alert(1)</script> {{ 7*7 }} \"'><img src=x onerror=alert(2)> [x](javascript:y)"
TEXT = HOSTILE.replace("{{ 7*7 }}", "{lose}")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("pages")
    shutil.copytree(REPO / "rules", root / "rules")
    studio = Studio(root)
    studio.write("rules/chutes/1.0.0.yaml", (REPO / "examples/chutes-and-ladders.yaml").read_text())
    hostile = {
        "name": HOSTILE,
        "notes": HOSTILE,
        "players": {"min": 1, "max": 16},
        "balance": {"penalty_step": 5},
        "tiles": {"a": {"name": HOSTILE, "effects": [{"lose": 50}, {"draw": "d"}], "text": TEXT}},
        "board": {"shape": "ring", "size": 8, "spaces": {2: "a", 3: {"name": "W" * 90}}},
        "decks": {"d": {"name": "حظ", "cards": {"c": {"name": "幸運 🎲"}}}},
        "variants": {"v": {"name": HOSTILE, "set": {"session_minutes": 5}}},
    }
    studio.draft("1.0.0", hostile, game="hostile")
    studio.draft("1.2.0", "session_minutes: 5", extends="1.1.0", game="wheel")
    studio.draft("1.3.0", "session_minutes: 6", extends="1.1.0", game="wheel")
    for command in (
        ["release", "1.0.0", "--game", "hostile"],
        ["release", "1.1.0"],
        ["release", "1.2.0"],
        ["withdraw", "1.2.0", "--reason", HOSTILE],
        ["build", "--drafts", "--out", root / "any" / "sub-path"],
    ):
        studio.run(*command, "--rules", root / "rules")
    return root / "any" / "sub-path"


@pytest.fixture
def open_page(site, visit):
    return lambda path, **options: visit(f"{site.as_uri()}/{path}", **options)


def test_the_switch_changes_every_amount_by_keyboard(open_page):
    page = open_page("wheel/1.0.0/index.html")
    expect(page.locator("#space-5 p")).to_have_text("Lose 20 coins.")
    page.get_by_role("radio", name="2").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#space-5 p")).to_have_text("Lose 19 coins.")
    expect(page.locator("#card-events--unexpected-cost p")).to_have_text("Lose 38 coins.")
    assert page.url.endswith("?players=4")


def test_the_app_can_link_to_a_player_count_and_a_space(open_page):
    page = open_page("wheel/1.0.0/index.html?players=3#space-22")
    expect(page.locator("#space-22 p")).to_have_text("Lose 39 coins.")
    expect(page.get_by_role("radio", name="3")).to_be_checked()
    switch, space = (page.locator(part).bounding_box() for part in (".switch", "#space-22"))
    assert switch["y"] + switch["height"] <= space["y"] < 200
    expect(open_page("wheel/1.0.0/index.html?players=9").locator("#space-22 p")).to_have_text(
        "Lose 40 coins."
    )
    expect(
        open_page("wwb/1.0.0/variants/longer-game/index.html#space-900").locator(":target")
    ).to_be_in_viewport()


def test_a_space_on_the_board_leads_to_its_rule(open_page):
    page = open_page("wheel/index.html")
    page.get_by_role("link", name="20. Fork").click()
    expect(page.get_by_text("Spend 20 coins to move forward 3")).to_be_in_viewport()


def test_every_rule_is_readable_without_javascript(open_page):
    page = open_page("wheel/1.0.0/index.html", java_script_enabled=False)
    assert (
        "Lose 20 coins.\n\nWith 4 players: Lose 19 coins." in page.locator("#space-5").inner_text()
    )
    assert not page.locator(".switch").is_visible()


@pytest.mark.parametrize(
    ("path", "notice"),
    [
        ("1.0.0", "older version"),
        ("1.2.0", "withdrawn"),
        ("drafts/1.3.0", "a draft"),
        ("1.1.0", None),
    ],
)
def test_a_version_says_where_it_stands(open_page, path, notice):
    page = open_page(f"wheel/{path}/index.html")
    notices = page.locator("header .notice").all_inner_texts()
    assert [notice in text for text in notices] == [True] * bool(notice)
    assert page.locator("meta[name=robots][content=noindex]").count() == ("drafts" in path)


def test_hostile_names_stay_text(open_page):
    page = open_page("hostile/index.html")
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.locator("h1")).to_have_text(HOSTILE)
    expect(page.locator("#space-2 p")).to_have_text(TEXT.replace("{lose}", "45"))
    assert page.locator("img, body script, a[href^=javascript]").count() == 0


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
@pytest.mark.parametrize(
    "path",
    [
        *("index.html", "404.html", "wheel/1.2.0/index.html", "wheel/changes/index.html"),
        *("wheel/versions/index.html", "wwb/1.0.0/variants/longer-game/index.html"),
        *("chutes/index.html", "chutes/drafts/1.0.0/index.html", "hostile/index.html"),
    ],
)
def test_a_page_fits_its_screen_and_passes_axe(open_page, path, scheme, width):
    page = open_page(path, color_scheme=scheme, width=width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert violations(page) == []


def test_no_link_is_broken_and_no_anchor_is_repeated(site):
    files = {f"/{path}": content.decode() for path, content in files_under(site).items()}
    ids = {path: re.findall(r' id="([^"]+)"', html) for path, html in files.items()}
    for path in filter(lambda path: path.endswith(".html"), files):
        assert len(ids[path]) == len(set(ids[path]))
        for link in re.findall(r' (?:href|src)="(?!data:)([^"]+)"', files[path]):
            target, anchor = urldefrag(urljoin(f"http://site{path}", link))
            assert not link.startswith("/")
            assert urlparse(target).path in files, (path, link)
            assert not anchor or anchor in ids[urlparse(target).path], (path, link)


def test_the_wheel_page_is_light_and_names_its_bundle(site):
    parts = ("wheel/index.html", "_assets/rules.css", "_assets/rules.js")
    assert sum(len(gzip.compress((site / part).read_bytes())) for part in parts) < 30_000
    for entry in json.loads((site / "wheel/index.json").read_text())["versions"]:
        assert entry["sha256"] in (site / "wheel" / entry["version"] / "index.html").read_text()


def test_base_url_adds_canonical_links_and_a_sitemap(shipped):
    shipped.write("rules/rulesc.yaml", "base_url: https://example.com/r")
    shipped.run("build", "--drafts")
    address = "https://example.com/r/wheel/1.0.0/"
    assert f'rel="canonical" href="{address}"' in shipped.read("site/wheel/1.0.0/index.html")
    assert f"<loc>{address}</loc>" in shipped.read("site/sitemap.xml")
    assert "drafts" not in shipped.read("site/sitemap.xml")


def test_watch_reloads_on_a_save_and_shows_a_fault_over_the_last_good_page(shipped, visit):
    draft = "rules/wheel/1.1.0.yaml"
    with rulesc_serve(shipped.root, "--watch") as port:
        page = visit(f"http://127.0.0.1:{port}/wheel/drafts/1.1.0/")
        setback = page.locator("#space-5 p")
        shipped.edit(draft, "180", "<b>lots")
        expect(page.get_by_role("alert")).to_contain_text(
            "penalty_percent: <b>lots", timeout=30_000
        )
        expect(setback).to_have_text("Lose 18 coins.")
        shipped.edit(draft, "<b>lots", "100")
        expect(setback).to_have_text("Lose 10 coins.", timeout=30_000)
        expect(page.get_by_role("alert")).to_have_count(0)
        shipped.write("templates/symbols.html", "<p id=mine>Mine</p>")
        expect(page.locator("#mine")).to_be_visible(timeout=30_000)
        page.close()
    assert not (shipped.root / "site").exists()

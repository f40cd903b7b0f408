import pytest
from playwright.sync_api import expect

from tests.servers import Quiet, static
from tests.support import Studio

WIDE_TABLE = "|" + " Heading |" * 12 + "\n|" + "---|" * 12


class Host(Quiet):
    """A static host with the site under a sub-path."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            with open(f"{self.directory}/sub/404.html", "rb") as page:
                self.wfile.write(page.read())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("way"))
    rules = {
        "players": {"min": 2, "max": 8},
        "balance": {"penalty_step": 5},
        "tiles": {"toll": {"name": "Toll", "effects": [{"lose": 100}, {"draw": "luck"}]}},
        "board": {"shape": "ring", "size": 40, "spaces": dict.fromkeys(range(2, 30), "toll")},
        "decks": {"luck": {"name": "Luck", "cards": {"calm": {"name": "Calm"}}}},
        "variants": {"duel": {"name": "Duel", "set": {"players": {"max": 3}}}},
        "notes": WIDE_TABLE,
    }
    studio.draft("1.0.0", rules)
    studio.draft("1.1.0", "players: {max: 16}", extends="1.0.0")
    studio.draft("1.2.0", "session_minutes: 6", extends="1.1.0")
    for command in (
        *(["release", version] for version in ("1.0.0", "1.1.0", "1.2.0")),
        ["withdraw", "1.2.0", "--reason", "Too generous"],
        ["build", "--out", studio.root / "www/sub"],
    ):
        studio.run(*command, "--rules", studio.root / "rules")
    with static(studio.root / "www", Host) as address:
        yield f"{address}/sub"


def radio(page, players):
    return page.get_by_role("radio", name=str(players), exact=True)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def shows(page, players):
    expect(radio(page, players)).to_be_checked()
    expect(page.locator(".entry:has(#space-22) p")).to_contain_text(
        f"Lose {110 - 5 * players} coins"
    )
    assert f"players={players}" in page.url


def test_the_count_survives_back_reload_and_the_sites_links(site, visit):
    page = visit(f"{site}/test/1.0.0/")
    follow(page, "22. Toll")
    radio(page, 4).check()
    page.go_back()
    shows(page, 4)
    page.reload()
    shows(page, 4)
    follow(page, "Versions")
    page.go_back()
    shows(page, 4)
    for name in ("Patch notes", "All games", "Test", "Permanent address"):
        follow(page, name)
    shows(page, 4)
    radio(page, 5).check()
    page.go_back()
    shows(page, 5)
    page.goto(f"{site}/test/1.0.0/?players=3")
    shows(page, 3)


def test_a_count_that_a_variant_lacks_leaves_the_address_and_comes_back(site, visit):
    page = visit(f"{site}/test/1.0.0/?players=6")
    follow(page, "Variant: Duel")
    expect(radio(page, 2)).to_be_checked()
    assert "players" not in page.url
    follow(page, "Read the standard rules")
    shows(page, 6)


def test_a_variants_permanent_address_keeps_the_variant(site, visit):
    page = visit(f"{site}/test/1.0.0/variants/duel/")
    follow(page, "Permanent address")
    assert page.url.endswith("/1.0.0/variants/duel/index.html")


@pytest.mark.parametrize("width", [320, 1200])
@pytest.mark.parametrize(
    ("version", "state", "players"), [("1.0.0", "Older", 8), ("1.2.0", "Withdrawn", 16)]
)
def test_the_bar_says_the_version_and_covers_no_linked_rule(
    site, visit, version, state, players, width
):
    page = visit(f"{site}/test/{version}/?players={players}#space-22", width=width)
    for words in (state, f"Version {version}"):
        expect(page.locator(".bar").get_by_text(words)).to_be_in_viewport(ratio=1)
    expect(radio(page, players)).to_be_in_viewport(ratio=0.9)
    assert radio(page, 2).bounding_box()["y"] == radio(page, players).bounding_box()["y"]
    bar, space = (page.locator(part).bounding_box() for part in (".bar", "#space-22"))
    assert bar["y"] + bar["height"] <= space["y"] < 200
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_blank_space_is_not_under_the_bar(site, visit):
    page = visit(f"{site}/test/1.0.0/#space-35")
    bar, space = (page.locator(part).bounding_box() for part in (".bar", "#space-35"))
    assert bar["y"] + bar["height"] <= space["y"] < 640


def test_arrow_keys_in_the_switch_do_not_scroll_the_page(site, visit):
    page = visit(f"{site}/test/1.0.0/#space-22")
    before = page.locator("#space-22").bounding_box()["y"]
    radio(page, 2).focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    shows(page, 4)
    assert page.locator("#space-22").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_each_section_is_two_taps_away(site, visit):
    page = visit(f"{site}/test/#space-22")
    follow(page, "Contents")
    assert page.locator("#contents").bounding_box()["y"] < page.locator(".map").bounding_box()["y"]
    follow(page, "Luck")
    expect(page.locator("#card-luck--calm")).to_be_in_viewport()


def test_what_changed_leads_to_the_changes_since(site, visit):
    page = visit(f"{site}/test/1.0.0/")
    follow(page, "What is new in version 1.1.0")
    expect(page.get_by_text("Since 1.0.0:")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("path", ["nothing", "test/9.9.9/variants/x/"])
def test_the_404_page_finds_the_way_home(site, browser, path):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}/{path}")
        home = page.get_by_role("link", name="See all games")
        expect(home).to_have_attribute("href", f"{site}/index.html")

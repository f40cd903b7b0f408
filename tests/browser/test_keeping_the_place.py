"""A reader in the middle of a match keeps their place, number of players and version."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.servers import static
from tests.support import REPO, Studio

WORDS_IN_PIECES = r"""() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """The shipped games, before and after the wheel game's 1.1.0."""
    studio = Studio(tmp_path_factory.mktemp("place"))
    shutil.copytree(REPO / "rules", studio.root / "rules")
    for command in (
        ["build", "--out", studio.root / "before"],
        ["release", "1.1.0", "--game", "wheel"],
        ["build", "--out", studio.root / "after"],
    ):
        studio.run(*command, "--rules", studio.root / "rules")
    return studio.root


@pytest.fixture(scope="module")
def home(sites):
    with static(sites) as address:
        yield address


@pytest.fixture
def phone(home, visit):
    return lambda path, **options: visit(f"{home}/{path}", **{"width": 360} | options)


def switch_to(page, tag):
    page.locator(".language-menu summary").click()
    with page.expect_navigation():
        page.locator(f".languages [hreflang={tag}]").click()
    assert page.locator("html").get_attribute("lang") == tag


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).click()


def top(page, selector):
    return page.locator(selector).bounding_box()["y"]


def scroll(page, selector, to):
    page.evaluate("distance => scrollBy(0, distance)", top(page, selector) - to)


@pytest.mark.parametrize("way", ["by hand", "by hand from another link", "link", "search"])
def test_a_reader_at_space_22_with_four_players_is_still_there_in_japanese(phone, way):
    anchor = {"link": "#space-22", "by hand from another link": "#space-5"}.get(way, "")
    page = phone(f"before/wheel/index.html{anchor}")
    page.get_by_role("radio", name="4").check()
    if way == "search":
        page.locator(".opens-find").click()
        page.keyboard.type("22\n")
    elif way != "link":
        scroll(page, "#space-22", 110)
    before = top(page, "#space-22")
    for tag, rule in (("ja", "コインを38枚失う。"), ("en", "Lose 38 coins.")):
        switch_to(page, tag)
        expect(page.locator("#space-22 p")).to_have_text(rule)
        is_picked = way in ("link", "search")
        assert page.url.endswith("?players=4#space-22" if is_picked else "?players=4")
        assert page.locator(":target").count() == is_picked
        assert top(page, "#space-22") == pytest.approx(before, abs=2)


def test_the_top_of_the_page_and_the_middle_of_a_section_are_places_too(phone):
    page = phone("before/wwb/index.html")
    switch_to(page, "de")
    assert page.evaluate("[scrollY, location.hash]") == [0, ""]
    page = phone("before/wheel/index.html")
    scroll(page, ".middle", 250)
    switch_to(page, "ja")
    assert top(page, ".middle") == pytest.approx(250, abs=50)


def test_the_language_switch_needs_no_javascript(phone):
    page = phone("before/wheel/index.html#space-22", java_script_enabled=False)
    expect(page.locator(".language-menu summary")).to_be_in_viewport()
    expect(page.locator(".opens-find")).to_be_hidden()
    switch_to(page, "ja")


@pytest.mark.parametrize("language", ["", "de/", "ja/"])
def test_the_bar_is_slim_and_its_menu_fits(phone, language):
    page = phone(f"after/wheel/1.0.0/{language}index.html#space-22", width=320)
    assert page.locator(".bar").bounding_box()["height"] <= 96
    page.locator(".language-menu summary").press("Enter")
    expect(page.locator(".languages")).to_be_in_viewport(ratio=1)
    assert violations(page, runOnly=["wcag2a", "wcag2aa", "best-practice"]) == []
    page.keyboard.press("Escape")
    expect(page.locator(".languages")).to_be_hidden()


@pytest.mark.parametrize("has_storage", [True, False])
def test_a_reload_after_a_release_says_so_and_leads_back(sites, home, visit, has_storage):
    live = sites / f"live-{has_storage}"
    shutil.copytree(sites / "before", live)
    page = visit("data:,", width=360)
    if not has_storage:
        page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused'); }")
    page.goto(f"{home}/{live.name}/wheel/index.html")
    page.get_by_role("radio", name="4").check()
    scroll(page, "#space-22", 300)
    page.reload()
    expect(page.get_by_role("alert")).to_have_count(0)
    shutil.copytree(sites / "after", live, dirs_exist_ok=True)
    for _ in range(2):
        page.reload()
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    follow(page, "Back to version 1.0.0")
    expect(page.locator("#space-22 p")).to_have_text("Lose 38 coins.")
    expect(page.locator("#space-22")).to_be_in_viewport(ratio=1)


def test_rules_stays_in_an_old_version_until_the_reader_asks_for_the_latest(phone):
    page = phone("after/wheel/1.0.0/index.html?players=3")
    for name in ("Rules", "Patch notes", "Rules"):
        follow(page, name)
    assert page.url.endswith("/wheel/1.0.0/index.html?players=3")
    follow(page, "Read the latest rules")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.go_back()
    follow(page, "All games")
    follow(page, "The wheel board game")
    page.get_by_role("button", name="Stay on 1.1.0").click()
    page.reload()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_each_game_has_its_own_number_of_players(phone, home):
    page = phone("before/wheel/index.html")
    page.get_by_role("radio", name="4").check()
    page.goto(f"{home}/before/wwb/index.html?players=3")
    page.go_back()
    expect(page.get_by_role("radio", name="4")).to_be_checked()
    page.go_forward()
    assert page.url.endswith("?players=3")
    follow(page, "All games")
    follow(page, "The wheel board game")
    expect(page.locator("#space-22 p")).to_have_text("Lose 38 coins.")


def test_a_new_tab_starts_with_the_last_number_and_leaves_the_others_alone(phone):
    page = phone("before/wheel/index.html")
    address = page.url
    page.get_by_role("radio", name="4").check()
    other = page.context.new_page()
    other.goto(address)
    expect(other.get_by_role("radio", name="4")).to_be_checked()
    other.get_by_role("radio", name="3").check()
    page.get_by_role("link", name="22. Heavy setback").click()
    page.reload()
    expect(page.locator("#space-22 p")).to_have_text("Lose 38 coins.")


def test_the_patch_notes_follow_the_number_of_players(phone):
    page = phone("after/wheel/changes/index.html")
    assert "lose 36 / 35 / 34 (was 40 / 39 / 38) with 2 / 3 / 4 players" in page.inner_text("main")
    page.get_by_role("radio", name="3").check()
    assert "lose 35 (was 39) with 3 players" in page.inner_text("main")
    follow(page, "Rules")
    page.get_by_role("radio", name="4").check()
    page.go_back()
    expect(page.get_by_text("lose 34 (was 38) with 4 players")).to_be_visible()
    assert " / " not in page.inner_text("main")


@pytest.mark.parametrize("path", ["wheel/de", "wheel/de/versions", "wheel/de/changes", "wwb/de"])
def test_no_german_word_is_broken(phone, path):
    page = phone(f"after/{path}/index.html", width=320)
    assert page.evaluate(WORDS_IN_PIECES) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320

"""The main jobs of the players' page, in Chromium, Firefox and WebKit."""

import shutil

import pytest
from selenium.webdriver import Keys

from tests.support import REPO, Studio


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("browsers"))
    shutil.copytree(REPO / "rules", studio.root / "rules")
    studio.run("build", "--drafts", "--rules", studio.root / "rules")
    return studio


def choose(tab, players):
    tab.click(".switch label", str(players))


def shown(tab):
    """Return the number of players that is marked, and the amounts that are given for it."""
    return tab.run(
        """return [document.querySelector(".switch :checked").value,
          [...document.querySelectorAll("[data-reads]")].map((each) => each.textContent)]"""
    )


@pytest.mark.parametrize("place", ["serve", "on_disk"])
def test_the_number_of_players_outlasts_a_link_back_and_another_language(project, tab, place):
    tab.open(f"{getattr(tab, place)(project.root / 'site')}/wheel/index.html")
    for_two = shown(tab)
    choose(tab, 4)
    for_four = shown(tab)
    assert (for_two[0], for_four[0]) == ("2", "4")
    assert for_four[1] != for_two[1]
    assert not tab.scrolls_sideways()

    tab.follow("a", "Permanent address")
    assert shown(tab) == for_four
    from_cache = tab.back()
    # Chromium keeps no file: page in the cache.
    assert from_cache or (tab.engine, place) == ("chromium", "on_disk")
    assert shown(tab) == for_four

    tab.click(".language-menu summary")
    tab.follow(".languages [lang=ja]")
    assert tab.run("return document.documentElement.lang") == "ja"
    assert shown(tab)[0] == "4"
    assert not tab.scrolls_sideways()


def is_just_below_the_bar(tab, selector):
    return tab.wait(
        """((gap) => gap >= 0 && gap < 40)(
          document.querySelector(arguments[0]).getBoundingClientRect().top -
          document.querySelector(".bar").getBoundingClientRect().bottom)""",
        selector,
    )


def test_a_reader_finds_a_space_and_stays_there_in_another_language(project, tab):
    tab.open(f"{tab.serve(project.root / 'site')}/wheel/index.html")
    choose(tab, 4)
    assert tab.run("return document.querySelector('.bar').offsetHeight") <= 96
    tab.click(".opens-find")
    tab.press("tax", Keys.ENTER)
    assert is_just_below_the_bar(tab, "#space-15")
    tab.run("document.querySelector('#space-22').scrollIntoView()")
    for tag, rule in (("ja", "コインを38枚失う。"), ("en", "Lose 38 coins.")):
        tab.click(".language-menu summary")
        tab.follow(f".languages [lang={tag}]")
        assert tab.text("#space-22 p") == rule
        assert is_just_below_the_bar(tab, "#space-22")
    choose(tab, 3)
    assert tab.back()
    assert (shown(tab)[0], tab.text("#space-22 p")) == ("3", "コインを39枚失う。")


def gap_above(tab, selector):
    """Return how far below the bar a place is, once the page has settled."""
    return tab.run(
        """return new Promise((done) => setTimeout(done, 100)).then(() =>
          document.querySelector(arguments[0]).getBoundingClientRect().top -
          document.querySelector(".bar").getBoundingClientRect().bottom)""",
        selector,
    )


@pytest.mark.parametrize("anchor", ["", "#space-22"])
def test_another_language_moves_nothing_and_marks_only_what_was_picked(project, tab, anchor):
    tab.open(f"{tab.serve(project.root / 'site')}/wheel/index.html{anchor}")
    tab.run("document.querySelector('#space-22').scrollIntoView()")
    tab.run("scrollBy(0, arguments[0])", gap_above(tab, "#space-22") - 55)
    tab.click(".language-menu summary")
    tab.follow(".languages [lang=ja]")
    assert gap_above(tab, "#space-22") == pytest.approx(55, abs=2)
    assert tab.run("return document.querySelector(':target')?.id ?? ''") == anchor[1:]


def test_the_notice_of_a_release_keeps_the_space_in_view_and_so_does_its_link(shipped, tab):
    shipped.run("build")
    tab.open(f"{tab.serve(shipped.root / 'site')}/wheel/index.html")
    choose(tab, 4)
    tab.click(".board [href='#space-22'] .spot")
    before = pytest.approx(gap_above(tab, "#space-22"), abs=2)
    shipped.run("release", "1.1.0", "--game", "wheel")
    shipped.run("build")
    tab.reload()
    tab.find(".other-version")
    assert gap_above(tab, "#space-22") == before
    tab.follow(".other-version a")
    assert gap_above(tab, "#space-22") == before
    assert tab.text(":target p") == "Lose 38 coins."

"""The main jobs of the playtest page, in Chromium, Firefox and WebKit."""

import json

import pytest
from selenium.webdriver import Keys

from tests.browser.table import READY, record_of
from tests.support import REPO, Studio

PAGE = "party/drafts/1.0.0/play/index.html"
NEXT = {"chromium": "firefox", "firefox": "webkit", "webkit": "chromium"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("browsers"))
    studio.write("rules/party/1.0.0.yaml", (REPO / "examples/party-board.yaml").read_text())
    studio.run("build", "--drafts", "--rules", studio.root / "rules")
    return studio


def view(tab):
    tab.find(READY)
    parts = ["standing", "seats", "turns", "prompt", "options"]
    return tab.run(
        "return arguments[0].map((id) => document.getElementById(id).textContent)", parts
    )


def shared(tab):
    tab.click("#open-share")
    link = tab.wait("document.getElementById('link').value")
    tab.click("#share .close")
    return link


def test_a_match_is_kept_sent_to_another_browser_and_played_on_there(project, tab, new_tab):
    tab.open(f"{tab.serve(project.root / 'site')}/{PAGE}")
    tab.click("#open-menu")
    tab.select("#speed", "Instant")
    tab.click("#menu .close")
    tab.find(READY)
    tab.press(Keys.ENTER)
    while "choose" not in view(tab)[3] or "Turn 3" not in view(tab)[2]:
        tab.click(READY)
    seen, link = view(tab), shared(tab)
    assert record_of(link)["seats"] == ["person", "good"]
    assert not tab.scrolls_sideways()
    tab.wait("location.href === arguments[0]", link)

    tab.click("#open-rules")
    tab.follow("a", "Read the players' page")
    assert tab.back()
    tab.click("#rules .close")
    assert view(tab) == seen
    assert tab.run("return document.getElementById('speed').value") == "0"
    tab.reload()
    assert view(tab) == seen

    with new_tab(NEXT[tab.engine]) as other:
        other.open(link)
        assert view(other) == seen
        other.click("#back", times=2)
        other.find("#go[aria-disabled=false]", "Play on from here")
        other.click("#go")
        other.click("#open-menu")
        other.click("#finish")
        other.find("#seats .winner")
        other.click("#open-share")
        file = other.download("#save")
    project.run("verify", file, "--rules", project.root / "rules")
    assert len(json.loads(file.read_text())["replays"][0]["turns"]) == 30


def test_back_from_the_cache_finds_the_match_as_it_has_gone_on(project, tab):
    tab.open(f"{tab.serve(project.root / 'site')}/{PAGE}")
    tab.click(READY)
    tab.click("#open-rules")
    tab.wait("location.hash")
    tab.follow("a", "Read the players' page")
    tab.follow("a", "Play this draft")
    tab.click("#open-menu")
    tab.click("#finish")
    tab.find("#seats .winner")
    tab.wait("location.href === arguments[0]", shared(tab))
    tab.back()
    assert tab.back()
    tab.find("#seats .winner")


def test_a_page_on_disk_opens_a_replay_and_keeps_it_from_a_cut_link(project, tab):
    rules = ("--rules", project.root / "rules")
    project.run("play", *rules, "--format", "json", "--out", file := tab.folder / "match.json")
    page = f"{tab.on_disk(project.root / 'site')}/{PAGE}"
    tab.open(page)
    tab.click("#open-menu")
    tab.choose_file("#file", file)
    tab.find("#seats .winner")
    ended, link = view(tab), shared(tab)
    tab.click("#go", times=5)
    tab.wait("location.href === arguments[0]", link)
    tab.open(link[:-8])
    assert "damaged, or was cut short" in tab.text("#message")
    assert view(tab) == ended
    tab.click("#undo")
    assert "takes place" in view(tab)[3]

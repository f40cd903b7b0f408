import re

import pytest
from playwright.sync_api import expect

from rulesc.drafts.find import find_rules
from rulesc.project.project import Project
from rulesc.translations.locales import grammar, plural_header, plurals
from rulesc.words.translation import Forms, Recorder, Translation
from rulesc.workflows.playtest import playtest_page
from tests.browser.table import sit
from tests.servers import static
from tests.support import REPO

# Every text and label that a player can meet, with the language that it is marked as.
TEXTS = """() => {
  const found = [], walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walk.nextNode());) {
    const holder = node.parentElement;
    if (!holder.closest("script, style, noscript")) found.push([node.data, holder]);
  }
  for (const node of document.querySelectorAll("[aria-label]")) {
    found.push([node.getAttribute("aria-label"), node]);
  }
  return found.map(([text, node]) => [text, node.closest("[lang]").getAttribute("lang")]);
}"""


class Pseudo(Translation):
    """Has every message, without a Latin letter."""

    def find(self, message, n, phrase=None):
        return re.sub(r"(\{[\w.]+\})|[A-Za-z]", lambda found: found[1] or "\u05d0", message.id)


def page_of(studio, language):
    project = Project(studio.root / "rules")
    return playtest_page(project, find_rules(project, None, None), None, None, 1, language)


def finished(studio, visit, language):
    html = page_of(studio, language)
    assert "\ufdd0" not in html
    table = sit(visit, studio.write("play.html", html).as_uri(), scripts=[])
    table.finish()
    table.click("#open-rules", "#rules .close", "#open-menu", "#menu .close")
    page = table.page
    assert not re.search(r"undefined|NaN|[\ufdd0\ufdd1]", page.inner_text("body"))
    return page


@pytest.mark.parametrize("file", ["examples/wheel-season", "examples/goose", "rules/wheel/1.0.0"])
def test_no_english_is_left_after_a_whole_match(studio, visit, file):
    studio.write("rules/test/1.0.0.yaml", (REPO / f"{file}.yaml").read_text())
    page = finished(studio, visit, Pseudo(grammar("he"), {}))
    assert page.get_attribute("html", "dir") == "rtl"
    assert not re.search("[A-Za-z]", page.title())
    latin = {(text, lang) for text, lang in page.evaluate(TEXTS) if re.search("[A-Za-z]", text)}
    assert latin == set()


def test_forms_follow_the_catalogue_and_english_is_marked(studio, visit):
    studio.draft("1.0.0", "coins: {starting: 12000}\nplay: {turn: [gain: 21], rounds: 1}")
    gains = tuple(
        f"{{who}} {form} {{n}} {{{{{{held}}}}}}" for form in ("\u0430", "\u0431", "\u0432")
    )
    key = (None, "{who} gains {n} coin, and has {held}.")
    catalogue = {key: Forms(gains, plurals(plural_header("ru")).form_of)}
    page = finished(studio, visit, Translation(grammar("ru"), catalogue))
    expect(page.locator("#log")).to_contain_text("Player 1 \u0430 21 {12\xa0021}")
    # English has its own rule, by which 21 is plural.
    expect(page.locator(".coins").first).to_have_text("12\xa0021 coins")
    # A label is an attribute, which cannot have a language of its own.
    page.evaluate("document.querySelectorAll('*').forEach((n) => n.removeAttribute('aria-label'))")
    others = [text for text, lang in page.evaluate(TEXTS) if lang != "en"]
    assert [text for text in others if re.search("[A-Za-z]", text)] == []


def test_a_translator_is_asked_only_for_what_the_game_can_say(studio):
    counters = "counters: {star: {one: star, many: stars}}"
    studio.draft("1.0.0", counters + "\nplay: {turn: [gain: {star: 1}], goal: {star: 3}}")
    page_of(studio, recorder := Recorder())
    assert {id for _, id in recorder.asked if "star" in id.split() or "star," in id} >= {
        "{n} star",
        "{who} gains {n} star, and has {held}.",
        "Goal: {n} star",
    }
    assert not [id for _, id in recorder.asked if re.search(r"gives up \{n\} star|Pot|pot ", id)]


def test_a_text_match_has_its_names_and_rules_in_the_language(studio):
    board = "board: {shape: ring, size: 6, spaces: {2: {name: Prize, effects: [gain: 5]}}}"
    studio.draft("1.0.0", f"{board}\nplay: {{turn: [move: 1], rounds: 1}}")
    studio.write("rules/rulesc.yaml", "languages: [eo]")
    studio.write(
        "rules/test/translations/eo.po",
        'msgctxt "tile-name"\nmsgid "Prize"\nmsgstr "Premio"\n\nmsgid "gain {n} coin"\n'
        'msgid_plural "gain {n} coins"\nmsgstr[0] "gajnu {n}"\nmsgstr[1] "gajnu {n} monerojn"\n',
    )
    text = studio.run("play", "--language", "eo").stdout
    assert "Premio (2): Gajnu 5 monerojn." in text
    assert "\ufdd0" not in text
    as_json = ("play", "--format", "json")
    assert studio.run(*as_json, "--language", "eo").stdout == studio.run(*as_json).stdout


def test_a_build_has_a_drafts_page_in_each_language(studio):
    studio.draft("1.0.0", "play: {turn: [move: 1], rounds: 1}")
    studio.write("rules/rulesc.yaml", "languages: [eo]")
    studio.write("rules/test/translations/eo.po", 'msgid "New match"\nmsgstr "Nova ludo"\n')
    studio.run("build", "--drafts")
    assert "Nova ludo" in studio.read("site/test/drafts/1.0.0/eo/play/index.html")
    assert "Nova ludo" not in studio.read("site/test/drafts/1.0.0/play/index.html")


def test_the_page_has_the_logo_and_another_language_keeps_the_match(studio, visit):
    studio.draft("1.0.0", "dice: {d: {faces: [1, 2, 3]}}\nplay: {turn: [move_by: d], rounds: 9}")
    studio.write("rules/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    studio.write("rules/rulesc.yaml", "languages: [ja]\nlogo: logo.svg")
    studio.run("translate")
    studio.run("build", "--drafts")
    with static(studio.root / "site") as home:
        table = sit(visit, f"{home}/test/drafts/1.0.0/play/index.html")
        assert table.page.locator(".logo").evaluate("(logo) => logo.naturalWidth")
        table.answer(3)
        table.settle()
        moves = table.moves()
        table.page.click("#open-languages")
        table.page.click("#languages [lang=ja]")
        expect(table.page.locator("#log")).to_contain_text("手番7")
        assert table.moves() == moves
        table.answer()
        table.settle()
        table.page.go_back()
        expect(table.page.locator("#log")).to_contain_text("Turn 9")

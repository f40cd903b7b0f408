import hashlib
import posixpath
import re
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

from rulesc.publish.fallback import tagged
from rulesc.publish.host_files import headers_file
from rulesc.serve.live import once_released
from rulesc.text import ENGLISH_ENDS, ENGLISH_STARTS, as_english
from tests.pseudo import disguised, translate
from tests.support import REPO, files_under

GAME = """
notes: "See [the prize](#space-3)."
tiles:
  prize: {name: Prize, effects: [{gain: 30}], note: Lucky you.}
  fine: {name: Fine, effects: [{lose: 40}]}
balance: {penalty_step: 5}
board: {shape: ring, size: 12, spaces: {3: prize, 5: fine}}
page:
  sections:
    - {heading: Setting up, text: "# Pieces\\n\\n1. Take *one*.\\n2. Wait."}
    - {heading: Spaces, show: spaces}
variants:
  rich: {name: Rich, set: {coins: {starting: 500}}}
"""


def site_of(studio):
    studio.run("build", "--drafts")
    return {path: text.decode() for path, text in files_under(studio.root / "site").items()}


def read_by_players(html):
    """Return all text, labels included, but for what says that it is in another language."""

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            attrs = dict(attrs)
            if skipped:
                skipped.extend([tag] * (tag == skipped[0]))
            elif tag in ("script", "style", "code") or attrs.get("class") in not_translated:
                skipped.append(tag)
            else:
                said.extend(attrs.get(name, "") for name in ("aria-label", "alt", "title"))

        def handle_endtag(self, tag):
            if skipped[-1:] == [tag]:
                skipped.pop()

        def handle_data(self, data):
            if not skipped:
                said.append(data)

    said, skipped, not_translated = [], [], ("languages", "warnings")
    Reader().feed(html)
    return " ".join(said)


@pytest.fixture
def game(studio):
    studio.write("rules/rulesc.yaml", "title: Our games\nbase_url: https://rules.example/\n")
    studio.release("1.0.0", GAME)
    studio.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    studio.run("withdraw", "1.0.0", "--reason", "Too slow")
    studio.draft("1.2.0", "session_minutes: 9", extends="1.1.0")
    return studio


def english_in(site, tag):
    pages = {p: html for p, html in site.items() if f'<html lang="{tag}"' in html}
    assert len(pages) > 5
    found = {
        path: set(re.findall("[A-Za-z]{2,}", read_by_players(html))) - {"SHA"}
        for path, html in pages.items()
    }
    return {path: words for path, words in found.items() if words}


def test_no_english_is_left_in_the_shipped_games_or_the_examples(shipped):
    for example in (REPO / "examples").glob("*.yaml"):
        version = re.search(r"(?m)^version: \"?([^\s\"]+)", example.read_text("utf-8"))[1]
        shipped.write(f"rules/{example.stem}/{version}.yaml", example.read_bytes())
    for folder in shipped.root.glob("rules/*/translations"):
        shutil.rmtree(folder)
    translate(shipped, "fa")
    site = site_of(shipped)
    # A game with no release goes by its id.
    ids = {word for path in site for word in path.split("/")[0].split("-")}
    left = english_in(site, "fa")
    assert {p: w for p, w in left.items() if "/drafts/" in p or w - ids} == {}


def test_every_page_has_a_twin_with_the_same_anchors_and_no_broken_link(game):
    translate(game, "fa")
    site = site_of(game)
    assert english_in(site, "fa") == {}
    twins = {
        "index.html": "index.fa.html",
        "test/index.html": "test/fa/index.html",
        "test/changes/index.html": "test/fa/changes/index.html",
        "test/versions/index.html": "test/fa/versions/index.html",
        "test/1.0.0/index.html": "test/1.0.0/fa/index.html",
        "test/1.1.0/variants/rich/index.html": "test/1.1.0/fa/variants/rich/index.html",
        "test/drafts/1.2.0/index.html": "test/drafts/1.2.0/fa/index.html",
    }
    for english, other in twins.items():
        assert re.findall(' id="[^"]*', site[english]) == re.findall(' id="[^"]*', site[other])
        assert '<html lang="fa" dir="rtl">' in site[other]
        address = f"https://rules.example/{other.removesuffix('index.html')}"
        assert f'hreflang="fa" href="{address}"' in site[english]
        assert (f"<loc>{address}</loc>" in site["sitemap.xml"]) == ("drafts" not in other)
        for link in re.findall(r' href="([^":#]+)[#"]', site[other]):
            target = posixpath.join(posixpath.dirname(other), unquote(link))
            assert posixpath.normpath(target) in site
    assert 'href="../../1.0.0/fa/index.html#space-3"' in site["test/fa/changes/index.html"]
    assert disguised("Page not found") in site["404.html"]


def test_what_is_not_translated_is_marked_as_english(game):
    translate(game, "fa", lambda _: "")
    site = site_of(game)
    page = site["test/1.0.0/fa/index.html"]
    assert '<span class="sentence" lang="en" dir="ltr">Too slow.</span>' in page
    assert '<div lang="en" dir="ltr"><h3>Pieces</h3>\n<ol>' in page
    assert re.search(r'data-reads="[^"]*lang=\\&quot;en', page)
    assert '<tspan lang="en">spaces</tspan>' in page
    assert 'aria-label="The board"' in page
    assert not re.search("<title>[^<]*<span", page)
    shown = game.run("show", "--language", "fa", "--format", "markdown").stdout
    assert "\n### Pieces\n" in shown
    for text in (shown, *site.values()):
        assert not re.search(rf"(?i){ENGLISH_STARTS}|{ENGLISH_ENDS}|%EF%B7%9|\\ufdd", text)


def test_a_mark_in_a_script_or_an_attribute_is_dropped():
    word = as_english("a")
    html = f'<script>1 < 2, "{word}"</script><i title="{word}">{word}</i>'
    expected = '<script>1 < 2, "a"</script><i title="a"><span lang="en" dir="ltr">a</span></i>'
    assert tagged(html) == expected


def test_a_translation_stays_text(game):
    translate(game, "fa", lambda text: f"{text} <script>x</script> {{{{ 7*7 }}}}")
    for path, text in site_of(game).items():
        if "/fa/" in path or path in ("index.fa.html", "404.html"):
            assert "<script>x" not in text
            assert "7*7" in text


def test_a_release_gains_corrects_and_loses_a_language(game):
    before = site_of(game)
    assert 'class="languages"' not in before["test/index.html"]
    for change in (disguised, str.swapcase):
        translate(game, "fa", lambda text, change=change: disguised(text) + change("x"))
        site = site_of(game)
        listed = game.json("site/test/index.json")["versions"][0]["languages"]["fa"]
        words = site[f"test/{listed['url']}"]
        assert hashlib.sha256(words.encode()).hexdigest() == listed["sha256"]
        assert game.run("show", "1.1.0", "--language", "fa", "--format", "json").stdout == words
    game.edit("rules/rulesc.yaml", "languages: [fa]", "")
    (game.root / "rules/test/translations/fa.po").unlink()
    assert site_of(game) == before


def test_only_bundles_are_cached_for_ever_and_the_rules_fit_the_hosts_limit():
    tags = tuple(a + b for a in "abcdefghijk" for b in "abcdefghijk")
    for languages in (tags[:2], tags):
        rules = headers_file(["test"], languages).decode().split("\n\n")
        assert len(rules) <= 100
        assert ["/bundles/" in rule for rule in rules if "immutable" in rule] == [True]
        assert any(rule.startswith("/:a/words/*") and "revalidate" in rule for rule in rules)


@pytest.mark.parametrize(
    ("rest", "released"), [("de/play/", "de/"), ("play/", ""), ("variants/play/", "variants/play/")]
)
def test_a_translated_draft_leads_to_its_release(rest, released):
    assert once_released(f"g/drafts/1.0.0/{rest}") == f"g/1.0.0/{released}"

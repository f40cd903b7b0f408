import re
import sys
from subprocess import run
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from rulesc.drafts.prose_faults import prose_faults
from rulesc.drafts.rules import Draft
from rulesc.model.change import Change
from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.publish import prose
from rulesc.publish.outline import outline
from rulesc.publish.patch_notes import patch_note
from rulesc.publish.rules_page import Edition, rules_page
from rulesc.publish.theme import Theme
from tests.support import REPO, game_of

TABLE = "| Roll | Prize |\n|---|--:|\n| a \\| b | ~~5~~ **6** |"


def sections(*headings, text="Words."):
    return {"page": {"sections": [{"heading": heading, "text": text} for heading in headings]}}


def test_tables_and_strikethrough_work_in_every_format():
    html = prose.to_html(TABLE)
    assert '<td style="text-align:right"><s>5</s> <strong>6</strong></td>' in html
    assert list(prose.to_lines(TABLE, False)) == ["Roll    Prize\na | b   ~~5~~ 6"]
    assert prose.to_html("\n\n".join(prose.to_lines(TABLE, True))) == html


@pytest.mark.parametrize(
    "text", ["![logo](a.png)", "\\![logo](a.png)", "[![logo](b.png)](a.png)", "!![logo](a.png)"]
)
def test_no_image_is_live(text):
    passed_on = MarkdownIt().render("\n".join(prose.to_lines(text, True)))
    for html in (prose.to_html(text), passed_on):
        assert re.fullmatch(r'<p>!?<a href="a.png">logo</a></p>\n', html)


def test_ids_come_from_the_heading_and_ascii_ones_still_resolve():
    parts = outline(game_of(sections("Цель", "Ход игры", "Café", "Aim", "Aim", "नियम", "🎲"))).parts
    assert [(part.anchor, part.alias) for part in parts] == [
        ("section-цель", "section"),
        ("section-ход-игры", "section_1"),
        ("section-café", "section-caf"),
        ("section-aim", None),
        ("section-aim-2", "section-aim_4"),
        ("section-नियम", "section_5"),
        ("section_6", None),
    ]


@pytest.mark.parametrize(("percent", "heading"), [(100, "At a glance"), (50, "Shipped balance")])
def test_only_a_game_that_scales_speaks_of_scaling(percent, heading):
    game = game_of(
        f"coins: {{starting: 9, start_bonus: 8}}\nbalance: {{reward_percent: {percent}}}"
    )
    part = outline(game).parts[0]
    assert (part.heading, part.alias or part.anchor) == (heading, "section-shipped-balance")
    assert bool(part.lead) == (percent != 100)


@pytest.mark.parametrize(
    ("text", "in_section", "in_notes"),
    [
        ("![logo](logo.png)", ["image"], ["image"]),
        ("[x](#space-99)", ["dead-link"], ["dead-link"]),
        ("[x][1]\n\n[1]: faq.md", ["dead-link"], ["dead-link"]),
        ("[x](www.example.com)", ["dead-link"], ["dead-link"]),
        ("[x](../versions/)", ["dead-link"], []),
        ("[x](#space-4) [y](#section-цель) [z](#section) [w](?players=3#rules)", [], []),
        ("[x](https://example.com/faq.md) [y](mailto:a@example.com) `[z](faq.md)`", [], []),
    ],
)
def test_an_image_or_a_dead_link_gets_a_warning(studio, text, in_section, in_notes):
    def ids(rules):
        return [found.id for found in prose_faults(Draft(studio.draft("1.0.0", rules), None))]

    assert ids(sections("Цель", text=text)) == in_section
    assert ids(sections("Цель") | {"notes": text}) == in_notes


def test_an_address_is_checked_with_its_placeholder_filled_in(studio):
    path = studio.draft("1.0.0", sections("A", text="[last](#space-{board.size})"))
    assert list(prose_faults(Draft(path, None))) == []


def test_rules_without_links_are_checked_without_the_markdown_parser():
    code = (
        "import sys, pathlib, rulesc.drafts.prose_faults as p;"
        "list(p.prose_faults(p.Draft(pathlib.Path('rules/wheel/1.1.0.yaml'), None)));"
        "assert 'markdown_it' not in sys.modules"
    )
    run([sys.executable, "-c", code], cwd=REPO, check=True)


def test_links_in_notes_work_on_the_page_and_in_the_feed(studio):
    studio.write("rules/rulesc.yaml", "base_url: https://example.com/r")
    studio.release("1.0.0", {"notes": "[a](#space-4) [b](#v1.0.0) [c](../versions/) [d](/faq)"})
    studio.run("build")
    ends = ["1.0.0/index.html#space-4", "changes/index.html#v1.0.0", "versions/"]
    page = studio.read("site/test/changes/index.html")
    assert re.findall(r'href="([^"]+)">[a-d]<', page) == [*(f"../{e}" for e in ends), "/faq"]
    content = ElementTree.fromstring(studio.read("site/test/feed.xml")).find(".//{*}content").text
    assert re.findall(r'href="([^"]+)"', content) == [
        *(f"https://example.com/r/test/{end}" for end in ends),
        "https://example.com/faq",
    ]


@pytest.mark.parametrize(
    ("reason", "shown"), [("Too generous", "Too generous."), ("Too generous!", "Too generous!")]
)
def test_a_reason_is_a_sentence_of_its_own(studio, reason, shown):
    studio.release("1.0.0")
    studio.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    studio.run("withdraw", "1.1.0", "--reason", reason)
    studio.run("build")
    assert f"{shown} Only matches" in studio.read("site/test/1.1.0/index.html")


def test_an_indented_consequence_is_a_child_of_the_line_before():
    game, theme = game_of(), Theme(resources.templates(REPO / "templates"), Settings())
    change = Change("x", "minor", "", ("A", "  B", "    C", "  D", "E"), public_cause="Cause")
    edition = Edition("g/v", "b", "0", None, note=patch_note(None, game, "0.9.0", [change]))
    html = rules_page(theme, "g/v/index.html", game, edition)[1].decode().replace("\n", "")
    assert "<ul><li>A<ul><li>B<ul><li>C</li></ul></li><li>D</li></ul></li><li>E</li></ul>" in html

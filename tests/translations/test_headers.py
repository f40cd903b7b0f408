"""A file's own `Plural-Forms` picks its forms, whichever tool wrote it."""

import json
import re

import pytest

from rulesc.translations.locales import plural_header, plurals

GAME = """
counters: {stars: {one: star, many: stars}}
tiles:
  t1: {name: T, effects: [gain: {stars: 1}]}
  t2: {name: T, effects: [gain: {stars: 2}]}
  t20: {name: T, effects: [gain: {stars: 20}]}
  t21: {name: T, effects: [gain: {stars: 21}]}
  coin: {name: T, effects: [gain: 1]}
"""
RUSSIAN = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
MALTESE = "n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : (n%100>10 && n%100<20) ? 2 : 3"


def write(studio, working, header, forms):
    lines = ['msgid ""', f'msgstr "{header}"']
    for id in ("gain {n} star", "{n} star"):
        lines += [f'msgid "{id}"', f'msgid_plural "{id}s"']
        lines += [f'msgstr[{n}] "{{n}} {"abcdef"[n]}"' for n in range(forms)]
    studio.write(working.path, "\n".join(lines))


def picked(working):
    return "".join(re.search(r"\d (\w)", working.reads(f"t{n}"))[1] for n in (1, 2, 20, 21))


@pytest.mark.parametrize(
    ("tag", "forms", "formula", "expected"),
    [
        ("he", 2, "(n != 1)", "abbb"),
        ("he", 4, "n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3", "abcd"),
        ("lv", 3, "(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2)", "abba"),
        ("lv", 3, "n%10==0 || n%100>=11 && n%100<=19 ? 0 : n%10==1 && n%100!=11 ? 1 : 2", "bcab"),
        ("ga", 3, "n==1 ? 0 : n==2 ? 1 : 2", "abcc"),
        ("mt", 4, MALTESE, "abdd"),
        ("tr", 1, "0", "aaaa"),
        ("ru", 4, f"n==1 ? 3 : {RUSSIAN}", "dbca"),
        ("es", 3, "n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2", "accc"),
    ],
)
def test_pages_and_words_files_follow_the_header_which_translate_keeps(
    studio, translator, tag, forms, formula, expected
):
    working, stated = translator(tag, GAME), f"nplurals={forms}; plural={formula};"
    write(studio, working, f"Plural-Forms: {stated}\\n", forms)
    studio.run("translate")
    assert re.findall(r"Plural-Forms: (.*)\\n", studio.read(working.path)) == [stated]
    assert not [fault for fault in studio.faults() if fault["file"].endswith(".po")]
    assert picked(working) == expected
    studio.run("build")
    stars = json.loads(studio.read(f"site/test/words/1.0.0.{tag}.json"))["amounts"]["stars"]
    assert "".join(stars["forms"][stars["table"][n]][-1] for n in (1, 2, 20, 21)) == expected


def test_rulescs_own_phrases_keep_their_own_header(studio, translator):
    russian = translator("ru", GAME)
    usual = russian.reads("coin")
    write(studio, russian, f"Plural-Forms: nplurals=3; plural=2 - ({RUSSIAN});", 3)
    assert (picked(russian), russian.reads("coin")) == ("cbac", usual)


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Plural-Forms: plural = n > 2; nplurals = 2;;", "aabb"),
        ("Plural-Forms: nplurals=2;\\n  plural=n>2\\nLanguage: de\\n", "aabb"),
        ("Language: de plural-forms: nplurals=2; plural=n>2", "aabb"),
        ("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n", "abbb"),
        ("Plural-Forms: \\n", "abbb"),
        ("", "abbb"),
    ],
)
def test_a_loose_header_is_read_and_a_blank_one_filled_in(studio, translator, header, expected):
    german = translator("de", GAME)
    write(studio, german, header, 2)
    assert picked(german) == expected
    studio.run("translate")
    assert picked(german) == expected
    assert studio.read(german.path).count("nplurals") == 1


@pytest.mark.parametrize(
    ("forms", "formula", "fault"),
    [
        (2, "(n != 1)", "warning po-plurals"),
        (3, "n", "error po-plurals"),
        (3, "1/0", "error po-plurals"),
        (3, "(" * 400 + "0" + ")" * 400, "error po-plurals"),
        (3, "!" * 990 + "n(", "error po-plurals"),
        (3, "0+" * 1000 + "0", "error po-plurals"),
        (11, "0", "error po-plurals"),
    ],
    ids=range(7),
)
def test_a_header_that_cannot_serve_is_given_the_usual_one(
    studio, translator, forms, formula, fault
):
    russian = translator("ru", GAME)
    write(studio, russian, f"Plural-Forms: nplurals={forms}; plural={formula};", 2)
    [found] = [found for found in studio.faults() if found["file"].endswith(".po")]
    assert (f"{found['severity']} {found['id']}", found["line"]) == (fault, 2)
    assert plural_header("ru") in found["hint"]


@pytest.mark.parametrize(
    ("tag", "order"),
    [("lv", "012201"), ("he", "201222"), ("ga", "401244"), ("mt", "201244"), ("fr", "001111")],
)
def test_a_file_without_a_header_keeps_the_order_that_it_always_had(tag, order):
    form_of = plurals(plural_header(tag)).form_of
    assert "".join(str(form_of(n)) for n in (0, 1, 2, 3, 20, 21)) == order

"""What a language's code decides: capitals, direction, name and rulesc's own phrases."""

import pytest

from rulesc.project.translations import shipped
from rulesc.translations.locales import grammar


@pytest.mark.parametrize(
    ("tag", "clause", "sentence"),
    [
        ("tr", "iade", "İade"),
        ("az-Latn", "iki", "İki"),
        ("tr", "\u0131rmak", "Irmak"),
        ("ka", "აიღე", "აიღე"),
        ("nl", "ijsje", "IJsje"),
        ("it", "incassa", "Incassa"),
    ],
)
def test_a_sentence_starts_as_its_language_does(translator, tag, clause, sentence):
    working = translator(tag, {"tiles": {"prize": {"name": "Prize", "effects": [{"gain": 4}]}}})
    working.put("gain {n} coin", *[clause + " {n}"] * 2)
    assert working.reads("prize") == f"{sentence} 4."


def test_english_that_stands_in_has_the_english_capital(translator):
    effect = {"if": {"has": {"coins": 5}, "then": [{"gain": 4}]}}
    turkish = translator("tr", {"tiles": {"prize": {"name": "Prize", "effects": [effect]}}})
    assert turkish.reads("prize").startswith("<If ")


@pytest.mark.parametrize(
    ("direction", "tags"),
    [
        ("rtl", ["ar", "ar-EG", "prs", "prs-AF", "fa-AF", "pa-PK", "ku-Arab", "arz", "xx-Hebr"]),
        ("ltr", ["ar-Latn", "ar-Latn-EG", "fa-Cyrl", "pa", "sd-IN", "ks-Deva", "xx"]),
    ],
)
def test_the_script_decides_the_direction(direction, tags):
    assert {tag: grammar(tag).direction for tag in tags} == dict.fromkeys(tags, direction)


def test_a_language_has_its_own_name():
    names = {"de": "Deutsch", "ka": "ქართული", "sr-Latn": "Srpski (latinica)", "tlh": "tlh"}
    assert {tag: grammar(tag).name for tag in names} == names
    assert grammar("prs").name == grammar("fa-AF").name
    assert grammar("ar-Latn").name.startswith(grammar("ar").name + " (")


def test_rulescs_own_phrases_serve_only_their_script():
    assert shipped("ar-EG").keys() == shipped("ar-Arab").keys() == shipped("ar").keys()
    assert not shipped("ar-Latn")


@pytest.mark.parametrize(("tag", "is_unknown"), [("tlh", True), ("arz", True), ("prs", False)])
def test_an_unknown_code_gets_a_warning(studio, translator, tag, is_unknown):
    translator(tag)
    faults = [(f["severity"], f["id"]) for f in studio.faults() if f["file"].endswith(".po")]
    assert faults == [("warning", "language-unknown")] * is_unknown

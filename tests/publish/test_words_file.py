import json

import pytest
from jsonschema import Draft202012Validator

from rulesc.model.bundle import read_game
from rulesc.model.game import Noun
from rulesc.project import resources
from rulesc.publish.words_file import words_file
from rulesc.translations.locales import grammar, plural_header, plurals
from rulesc.words.patterns import counted_forms
from rulesc.words.phrases.playtest import AMOUNT
from rulesc.words.translated import translated
from rulesc.words.translation import Forms, Recorder, Translation
from tests.support import REPO

GAME = """
tiles: {prize: {name: Prize, effects: [gain: 5]}, tax: {name: Tax, effects: [lose: 3]}}
variants: {rich: {name: Rich, set: {tiles: {prize: {effects: [gain: 21]}}}}}
"""
RUSSIAN = {
    ("tile-name", "Prize"): ["Priz"],
    (None, "gain {n} coin"): ["one {n}", "few {n}", "many {n}"],
    (None, "{n} coin"): ["{n} one", "{n} few", "{n} many"],
}


def language(tag, entries):
    form_of = plurals(plural_header(tag)).form_of
    return Translation(grammar(tag), {k: Forms(tuple(v), form_of) for k, v in entries.items()})


def test_it_holds_what_is_translated_and_names_what_is_not(studio):
    studio.draft("1.0.0", GAME)
    file = words_file(translated(read_game(studio.bundle()), language("ru", RUSSIAN)))
    words = json.loads(file)
    Draft202012Validator(resources.schema("words").json).validate(words)
    assert "\ufdd0" not in file.decode()
    assert words["tiles"]["prize"] == {"name": "Priz", "reads": dict.fromkeys("234", "Many 5.")}
    assert words["tiles"]["tax"]["english"] == ["name", "reads"]
    assert words["amounts"]["coins"]["forms"] == ["{n} many", "{n} one", "{n} few"]
    overrides = words["variants"]["rich"]["overrides"]
    assert overrides["tiles"]["prize"]["reads"]["3"] == "One 21."
    assert "decks" not in overrides


@pytest.mark.parametrize("path", sorted(REPO.glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_each_example_fits_the_schema(studio, path):
    studio.write("rules/test/1.0.0.yaml", path.read_text())
    game = read_game(studio.bundle())
    for each, is_whole in ((Recorder(), True), (language("de", {}), False)):
        file = words_file(translated(game, each))
        Draft202012Validator(resources.schema("words").json).validate(json.loads(file))
        assert (b'"english"' not in file) == is_whole


@pytest.mark.parametrize("tag", ["ru", "pl", "ar", "fr", "ja", "ro", "sl", "lt", "cy"])
def test_the_table_chooses_as_the_catalogue_does(tag):
    forms = [f"{{n}} form {n}" for n in range(plurals(plural_header(tag)).forms)]
    speaker = language(tag, {(None, "{n} gem"): forms})
    counted = counted_forms(speaker, AMOUNT, Noun("gem", "gems"))
    for n in range(2500):
        form = counted["forms"][counted["table"][n if n < 200 else 100 + n % 100]]
        assert form.format(n=n) == speaker.say(AMOUNT, n, one="gem", many="gems")

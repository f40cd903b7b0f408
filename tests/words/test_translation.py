import pytest
import yaml

from rulesc.model.bundle import read_game, with_variant
from rulesc.model.language import Phrase
from rulesc.text import unmarked
from rulesc.translations.locales import grammar, plural_header, plurals
from rulesc.words.catalogue import every_phrase, own_messages
from rulesc.words.phrases import effects as ph
from rulesc.words.translated import translated
from rulesc.words.translation import Forms, Recorder, Translation, message_of, slots_of
from tests.support import REPO, game_of

RUSSIAN = grammar("ru")
EXAMPLES = sorted([*REPO.glob("examples/*.yaml"), *REPO.glob("rules/*/1.0.0.yaml")])


def every_sentence(game):
    said = [held.reads for held in (*game.holders(), *game.spaces.values(), *game.variants)]
    said += [line for lines in game.explanations.values() for line in lines]
    said += [section.reads for section in (game.page and game.page.sections) or ()]
    return [{n: unmarked(text) for n, text in reads.items()} for reads in said]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_empty_catalogue_gives_the_english_from_the_bundle_alone(path):
    game = read_game(game_of(yaml.safe_load(path.read_text())).bundle)
    stored = repr(game.bundle)
    other = translated(game, Translation(RUSSIAN, {}))
    assert every_sentence(other) == every_sentence(game)
    for variant, twin in zip(game.variants, other.variants, strict=True):
        assert every_sentence(with_variant(other, twin)) == every_sentence(
            with_variant(game, variant)
        )
    assert repr(game.bundle) == stored


def test_the_amount_picks_the_form_and_the_noun_is_part_of_the_message():
    forms = Forms(("a {n}", "b {n}", "c {n}"), plurals(plural_header("ru")).form_of)
    language = Translation(RUSSIAN, {(None, "gain {n} star"): forms})
    stars = {"one": "star", "many": "stars"}
    said = [language.say(ph.GAIN, n, **stars) for n in (1, 2, 5, 11, 21, [22, 21])]
    assert said == ["a 1", "b 2", "c 5", "c 11", "a 21", "a 22 / 21"]
    gems = language.say(ph.GAIN, 2, one="gem", many="gems")
    assert unmarked(gems, "<", ">") == "<gain 2 gems>"


def test_a_singular_without_its_number_is_a_message_of_its_own():
    recorder = Recorder()
    assert [recorder.say(ph.SKIP, n) for n in (1, 21)] == [
        "skip your next normal turn",
        "skip your next 21 normal turns",
    ]
    assert [message.plural is None for message, _ in recorder.asked.values()] == [True, False]


def test_braces_in_a_noun_stay_text():
    assert Recorder().say(Phrase("no {many}"), many="{n.__class__}") == "no {n.__class__}"


def test_no_two_phrases_share_a_message_but_not_its_plural():
    own = own_messages()
    for phrase in every_phrase():
        if not slots_of(phrase):
            for message in (message_of(phrase, (), is_one) for is_one in (True, False)):
                assert own[message.key].message == message


def test_a_translated_clause_within_an_english_phrase_is_not_marked():
    language = Translation(RUSSIAN, {(None, "do nothing"): Forms(("ждите",), int)})
    said = language.say(ph.AND, first=language.say(ph.DO_NOTHING), second=language.say(ph.STAY))
    assert unmarked(said, "<", ">") == "ждите< and stay where you are>"


def test_amounts_that_differ_never_take_a_form_that_spells_its_number():
    forms = Forms(("eine Münze", "{n} Münzen"), plurals(plural_header("de")).form_of)
    language = Translation(grammar("de"), {(None, "lose {n} coin"): forms})
    said = [language.say(ph.LOSE, n, one="coin", many="coins") for n in ([1, 1], [2, 2, 1])]
    assert said == ["eine Münze", "2 / 2 / 1 Münzen"]

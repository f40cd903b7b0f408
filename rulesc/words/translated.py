"""A game in another language, made from its bundle and a catalogue alone."""

from dataclasses import replace
from typing import Any

from rulesc.model.bundle import read_game, with_variant
from rulesc.model.game import Game, Json, Variant
from rulesc.model.language import Language
from rulesc.words.variants import differences
from rulesc.words.wording import PARTS, add_sentences, variant_text


def translated(game: Game, language: Language) -> Game:
    """Return the game with its sentences in `language`. Its names stay as they were written."""
    return game if language is game.language else reworded(game, language)


def reworded(game: Game, language: Language, like: Game | None = None) -> Game:
    """Return the game in today's sentences, which mend any that an earlier rulesc stored.

    Its `bundle` holds those sentences, and is never published as a bundle.
    `like` is an earlier result for a similar game, which only saves time.
    """
    bundle = _copy(game.bundle)
    bare = replace(game, bundle=bundle, language=language)
    add_sentences(bare, like=like)
    for variant, stored in zip(bare.variants, bundle["variants"], strict=True):
        _word_variant(bare, variant, stored)
    if language is game.language and bundle == game.bundle:
        return game
    return read_game(bundle, language=language)


def _word_variant(game: Game, variant: Variant, stored: Json) -> None:
    varied = game
    if variant.overrides is not None:
        # A variant stores only the parts whose English differs, and other languages can differ
        # in more, so it is worded whole.
        rules = {key: value for key, value in game.bundle.items() if key != "variants"}
        alone = replace(game, bundle=rules | {"variants": []})
        whole = _copy(with_variant(alone, variant).bundle)
        varied = read_game(whole, language=game.language)
        add_sentences(varied)
        worded = {key: whole.get(key) for key in (*PARTS, "explanations", "page")}
        stored["overrides"] = stored["overrides"] | worded
    stored.pop("reads", None)
    if variant.text is not None:
        stored["reads"] = variant_text(game, varied, variant.text)
    elif said := varied is not game and differences(game, varied):
        stored["reads"] = said


def _copy(bundle: Json) -> Json:
    """Copy whatever gets `reads`. The effects within are shared, and are never written to."""
    return bundle | {key: _copied(bundle[key]) for key in (*PARTS, "variants") if key in bundle}


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [_copied(each) for each in value]
    if not isinstance(value, dict):
        return value
    # Under `tiles`, "effects" could be a tile's id, and would then hold no list.
    if isinstance(value.get("effects"), list):
        return value.copy()
    return {key: _copied(each) for key, each in value.items()}

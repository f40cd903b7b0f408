"""From checked rules to a bundle."""

from collections.abc import Callable, Iterator, Mapping

from rulesc.compile.structure import compile_part, name_of, structure
from rulesc.model.bundle import read_game, same_json
from rulesc.model.game import Json
from rulesc.model.language import ENGLISH, Language
from rulesc.model.names import filled
from rulesc.model.written import players_of, tiles_and_cards
from rulesc.words.placeholders import game_values, placeholders_in
from rulesc.words.variants import differences
from rulesc.words.wording import PARTS, add_sentences, variant_text

_NOT_OVERRIDDEN = ("requires", "variants")


def compile_bundle(
    game_id: str, rules: Json, variants: Mapping[str, Json], english: bool = True
) -> Json:
    """Return the bundle. `variants` holds the whole rules of each variant that has a `set`.

    Without `english` the bundle is fit only for comparing and analysing, and is much quicker.
    """
    bundle, *compiled = pieces(game_id, rules, variants, lambda _: ENGLISH if english else None)
    return bundle | {"variants": compiled}


def pieces(
    game_id: str,
    rules: Json,
    variants: Mapping[str, Json],
    language_of: Callable[[Json], Language | None],
) -> Iterator[Json]:
    """Yield the bundle without its variants, and then each variant."""
    rules = filled(rules)
    parts = {key: compile_part(key, rules) for key in PARTS}
    bundle, language = structure(game_id, rules, parts), language_of(rules)
    game = read_game(bundle, language=language) if language else None
    if game:
        add_sentences(game)
    yield bundle
    quoted = _quoted(rules) if variants else set()
    for id, written in rules.get("variants", {}).items():
        variant = {"id": id, "name": name_of(id, written), "requires": bundle["requires"]}
        varied_game = game
        if id in variants:
            whole = filled(variants[id])
            is_shared = _context(rules, quoted) == _context(whole, quoted)
            own = {} if is_shared else {key: compile_part(key, whole) for key in PARTS}
            varied = structure(game_id, whole, parts | own)
            if game and (language := language_of(whole)):
                add_sentences(varied_game := read_game(varied, game, language), own)
                if "text" not in written and (said := differences(game, varied_game)):
                    variant["reads"] = said
            variant |= {"requires": varied["requires"], "overrides": _overrides(bundle, varied)}
        if "text" in written:
            variant["text"] = written["text"]
            if game and varied_game:
                variant["reads"] = variant_text(game, varied_game, written["text"])
        yield variant


def _quoted(rules: Json) -> set[str | None]:
    texts = {own.get(key, "") for _, own in tiles_and_cards(rules) for key in ("text", "note")}
    return {name for text in texts for name in placeholders_in(text)}


def _context(rules: Json, quoted: set[str | None]) -> object:
    """Return what the tiles and cards depend on. A variant that leaves it alone shares them.

    A patch keeps the very objects that it does not change, so their ids stand for them.
    """
    unread = ("play", "coins", "session_minutes", "title", "page", "assume", "targets", "variants")
    values = game_values(rules, players_of(rules)[0])
    return (
        {key: id(value) for key, value in rules.items() if key not in unread},
        {name: value for name, value in values.items() if name in quoted},
        rules.get("play", {}).get("turn"),
        rules.get("coins", {}).get("start_bonus"),
    )


def _overrides(bundle: Json, varied: Json) -> Json:
    return {
        key: varied.get(key)
        for key in bundle | varied
        if key not in _NOT_OVERRIDDEN and not same_json(bundle.get(key), varied.get(key))
    }

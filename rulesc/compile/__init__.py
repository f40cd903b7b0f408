"""From checked rules to a bundle."""

from collections.abc import Mapping

from rulesc.compile.reuse import Reuse
from rulesc.compile.structure import compile_part, name_of, structure
from rulesc.model.bundle import read_game, same_json
from rulesc.model.game import Json
from rulesc.words.variants import differences
from rulesc.words.wording import PARTS, add_sentences, variant_text

_NOT_OVERRIDDEN = ("requires", "variants")


def compile_bundle(
    game_id: str, rules: Json, variants: Mapping[str, Json], english: bool = True
) -> Json:
    """Return the bundle. `variants` holds the whole rules of each variant that has a `set`.

    Without `english` the bundle is fit only for comparing and analysing, and is much quicker.
    """
    parts = {key: compile_part(key, rules) for key in PARTS}
    bundle = structure(game_id, rules, parts)
    game = read_game(bundle) if english else None
    if game:
        add_sentences(game)
    reuse = Reuse(rules)
    for id, written in rules.get("variants", {}).items():
        variant = {"id": id, "name": name_of(id, written), "requires": bundle["requires"]}
        varied_game = game
        if id in variants:
            whole = variants[id]
            own = {key: compile_part(key, whole) for key in reuse.parts_to_compile(whole)}
            varied = structure(game_id, whole, parts | own)
            if game:
                add_sentences(varied_game := read_game(varied, like=game), own)
                if "text" not in written and (said := differences(game, varied_game)):
                    variant["reads"] = said
            variant |= {"requires": varied["requires"], "overrides": _overrides(bundle, varied)}
        if "text" in written:
            variant["text"] = written["text"]
            if game and varied_game:
                variant["reads"] = variant_text(game, varied_game, written["text"])
        bundle["variants"].append(variant)
    return bundle


def _overrides(bundle: Json, varied: Json) -> Json:
    return {
        key: varied.get(key)
        for key in bundle | varied
        if key not in _NOT_OVERRIDDEN and not same_json(bundle.get(key), varied.get(key))
    }

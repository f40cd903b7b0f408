"""From checked rules to a bundle."""

from collections.abc import Mapping

from rulesc.compile.structure import name_of, structure
from rulesc.compile.wording import add_english, differences, filled
from rulesc.model.bundle import same_json
from rulesc.model.game import Json

_NOT_OVERRIDDEN = ("requires", "variants")


def compile_bundle(
    game_id: str, rules: Json, variants: Mapping[str, Json], english: bool = True
) -> Json:
    """Return the bundle. `variants` holds the whole rules of each variant that has a `set`.

    Without `english` the bundle is fit only for comparing and analysing, and is much quicker.
    """

    def compile_one(whole: Json) -> Json:
        bundle = structure(game_id, whole)
        if english:
            add_english(bundle, whole)
        return bundle

    bundle = compile_one(rules)
    for id, written in rules.get("variants", {}).items():
        variant = {"id": id, "name": name_of(id, written), "requires": bundle["requires"]}
        if id in variants:
            varied = compile_one(variants[id])
            variant |= {"requires": varied["requires"], "overrides": _overrides(bundle, varied)}
        if "text" in written:
            variant["text"] = written["text"]
            # The main page shows a variant at player counts that the variant may not have.
            variant["reads"] = filled(written["text"], variants.get(id, rules), also_for=rules)
        elif english and id in variants and (summary := differences(bundle, varied)):
            variant["reads"] = summary
        bundle["variants"].append(variant)
    return bundle


def _overrides(bundle: Json, varied: Json) -> Json:
    return {
        key: varied.get(key)
        for key in bundle | varied
        if key not in _NOT_OVERRIDDEN and not same_json(bundle.get(key), varied.get(key))
    }

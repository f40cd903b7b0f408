"""The table of the checks beyond the schema. Each yields findings, and `validate` places them."""

from collections.abc import Callable, Iterable
from typing import Literal

from rulesc.source.finding import Finding
from rulesc.source.lints import (
    amounts,
    as_typed,
    dead_party,
    dead_rules,
    flow,
    paths,
    placement,
    references,
    settings,
    texts,
    typed_numbers,
    unused,
)

Stage = Literal["typed", "stated", "sound", "assumed", "playable", "dead", "variants"]

# What an assumption can get wrong, or make wrong.
_OF_PLAY = (
    settings.rounds,
    references.decks,
    references.dice,
    references.wheels,
    references.counters,
    references.tags,
    references.positions,
    references.markers,
    references.contests,
    references.factors,
    paths.moves,
    amounts.coins,
    amounts.spending,
    amounts.pot,
    amounts.goal,
    placement.in_for,
    placement.round_end,
    placement.app_effects,
    placement.leader,
    placement.tests,
    texts.placeholders,
)

LINTS: dict[Stage, tuple[Callable[..., Iterable[Finding]], ...]] = {
    # A file before it is patched onto another. These alone take no `LintContext`.
    "typed": (as_typed.missing_format, as_typed.size_beside_list, as_typed.nulls),
    # The rules and each variant, even what is left of those that do not fit the schema.
    "stated": (
        settings.players,
        references.tiles,
        references.values,
        paths.exits,
        paths.markers,
        paths.grid,
        *_OF_PLAY,
        placement.on_pass,
        amounts.counters,
        amounts.penalty_percent,
        settings.first_player,
        settings.targets,
        references.faces,
        amounts.rounded_away,
        flow.flow,
    ),
    # Those that do fit it.
    "sound": (
        settings.without_effect,
        typed_numbers.typed_numbers,
        unused.blank_additions,
        references.assumed_options,
    ),
    # The same with what they assume, if anything. Only a new fault is reported.
    "assumed": (*_OF_PLAY, flow.assumed_flow),
    # The rules as they are played, once they have no errors.
    "playable": (flow.idle_spaces, flow.no_end, paths.cut_off),
    # The same, reported only where it is true of every variant that inherits the rule.
    "dead": (
        dead_rules.rolls,
        dead_rules.rounds,
        dead_rules.holdings,
        dead_rules.pot,
        dead_rules.places,
        dead_rules.passing,
        dead_rules.others,
        dead_rules.lists,
        dead_rules.ranking,
        dead_rules.chains,
        dead_rules.idle_counters,
        dead_rules.targets,
        dead_party.owners,
        dead_party.levels,
        dead_party.markers,
    ),
    # The rules together with all their variants.
    "variants": (texts.variant_texts, typed_numbers.variant_texts, unused.unused),
}


def lint(stage: Stage, *subject: object) -> list[Finding]:
    return [found for check in LINTS[stage] for found in check(*subject)]

"""Make rules ready to play: with a variant, trial edits and what they assume."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesc.compile import compile_bundle
from rulesc.diagnostics import CannotRunError, Diagnostic, raise_errors
from rulesc.drafts.find import find_variant
from rulesc.drafts.rules import Released, Rules
from rulesc.model.bundle import read_game
from rulesc.model.figures import Skill
from rulesc.model.game import Game, Json
from rulesc.project import resources
from rulesc.source.edits import with_edits
from rulesc.source.patch import Source, assumed_choices, assumptions, with_assumptions, with_set
from rulesc.source.validate import validate

_WHAT_TO_ASSUME = """Add what the app does, even to a released file. For example:
    assume:
      dice: {die: {faces: [1, 2, 3, 4, 5, 6]}}
      play: {turn: [move_by: die]}
  A ring also needs an end, such as rounds: 20 beside the turn."""


class NoTurnError(CannotRunError):
    """The rules neither state nor assume what a turn is."""


class Prepared(NamedTuple):
    """Rules as they are played: with their variant, their edits and what they assume."""

    game: Game
    source: Source
    variant: str | None
    edits: Sequence[str]
    assumed: Json
    skill: Skill

    @property
    def takes(self) -> dict[str, int]:
        """The assumed options, by each choice's path in the rules as they are played."""
        from rulesc.analysis.strategy import with_twins
        from rulesc.engine import assemble

        choices = self.assumed.get("choices", {})
        takes = {where.removeprefix("assume."): option for where, option in choices.items()}
        return takes and with_twins(assemble(self.game, self.game.players[0]), takes)


def prepare(rules: Rules, variant_id: str | None = None, edits: Sequence[str] = ()) -> Prepared:
    raise_errors(rules.diagnostics)
    variant = find_variant(rules.game(english=False), variant_id)
    source = rules.loaded.source
    if variant and variant.overrides is not None:
        source = with_set(source, variant.id)
    stated, source = playable(rules, source, edits)
    assumed = assumptions(stated.data) | assumed_choices(stated.data)
    game = read_game(compile_bundle(rules.game_id, source.data, {}, english=False))
    if not game.play.turn:
        message = f"{game.id} {game.version} does not say what a player does on a turn (play.turn)."
        raise NoTurnError(message, _WHAT_TO_ASSUME)
    skill = stated.data.get("assume", {}).get("skill", "good")
    return Prepared(game, source, variant_id, edits, assumed, skill)


def playable(rules: Rules, source: Source, edits: Sequence[str] = ()) -> tuple[Source, Source]:
    """Return the standard rules or a variant's after `edits`, without and with what they assume.

    Raise RulesError for the errors that edits and assumptions bring. What was released may offend
    a lint that came later, and can never change, so its own faults do not count.
    """
    # The page and the other variants play no part, and must not stand in the way of an edit.
    source = source.patched({}, source.place, without=("variants", "page"))
    released = source.patched({}, source.place, without=("assume", "targets"))

    def checked(trial: Source) -> Source:
        if (errors := _errors(trial)) and isinstance(rules, Released):
            own = set(_errors(released))
            errors = [found for found in errors if found not in own]
        raise_errors(errors)
        return trial

    if not edits and not source.data.keys() & {"assume", "targets"}:
        return source, source
    stated = checked(with_edits(source, edits))
    return stated, checked(with_assumptions(stated))


def _errors(source: Source) -> list[Diagnostic]:
    diagnostics = validate(source, resources.schema("rules")).diagnostics
    return [found for found in diagnostics if found.severity == "error"]

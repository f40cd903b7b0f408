"""Tests a version's targets before it is frozen or merged."""

from collections.abc import Callable
from dataclasses import replace

from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError
from rulesc.drafts.prepare import prepare
from rulesc.drafts.rules import Rules


def target_warnings(
    rules: Rules, progress: Callable[[float], None] = lambda _: None
) -> list[Diagnostic]:
    """The analysis is loaded only for rules that have targets."""
    if not rules.loaded.source.data.get("targets"):
        return []
    from rulesc.analysis import Options
    from rulesc.workflows.analyze import analyze, missed_targets

    try:
        prepared = prepare(rules)
        report = analyze(prepared, None, Options(needs=prepared.source.data["targets"]), progress)
    except (CannotRunError, RulesError) as error:
        place = rules.loaded.source.place(("targets",), on_key=True)
        return [place.warning("target-missed", f"The targets could not be tested: {error}")]
    return [replace(found, severity="warning") for found in missed_targets(prepared, report)]

"""Tests a version's targets before it is frozen or merged."""

from dataclasses import replace

from rulesc.analysis import Options, Progress
from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError
from rulesc.workflows.analyze import analyze, missed_targets
from rulesc.workflows.prepare import prepare
from rulesc.workflows.rules import Rules


def target_warnings(rules: Rules, progress: Progress) -> list[Diagnostic]:
    try:
        prepared = prepare(rules)
        report = analyze(prepared, None, Options(), progress)
    except (CannotRunError, RulesError) as error:
        place = rules.loaded.source.place(("targets",), on_key=True)
        return [place.warning("target-missed", f"The targets could not be tested: {error}")]
    return [replace(found, severity="warning") for found in missed_targets(prepared, report)]

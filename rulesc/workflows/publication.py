"""Gathers all that there is to publish of one game."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rulesc.diagnostics import Diagnostic
from rulesc.diff import compare
from rulesc.drafts.prose_faults import prose_faults
from rulesc.drafts.rules import Draft
from rulesc.model.bundle import read_game
from rulesc.model.change import Change
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH, Language
from rulesc.model.release import Release
from rulesc.model.versions import order
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.publish.site import Preview, Publication


def publications(
    project: Project, drafts: list[tuple[str, str]], warnings: Sequence[Diagnostic]
) -> list[Publication]:
    return [
        publication(folder, drafts, warnings, [ENGLISH, *project.languages(folder)])
        for folder in project.games()
    ]


def publication(
    folder: GameFolder,
    drafts: list[tuple[str, str]],
    warnings: Sequence[Diagnostic],
    languages: Sequence[Language],
) -> Publication:
    """`drafts` and `warnings` are those of the whole project."""
    versions = sorted((v for game, v in drafts if game == folder.id), key=order, reverse=True)
    game_of = folder.released_game

    def changes_in(release: Release) -> tuple[str | None, list[Change]]:
        before = folder.replaced(release)
        return (
            (before.version, compare(game_of(before), game_of(release))) if before else (None, [])
        )

    releases = list(folder.releases.all())
    preview_of = partial(_preview, folder, warnings)
    return Publication(
        folder.id,
        releases,
        folder.releases.bundle,
        game_of,
        changes_in,
        versions,
        preview_of,
        languages,
    )


def _preview(folder: GameFolder, warnings: Sequence[Diagnostic], version: str) -> Preview:
    from rulesc.workflows.playtest import draft_page

    draft = Draft(folder.file(version), folder)
    bundle = draft.bundle()
    game = read_game(json.loads(bundle))
    before = _before(folder, version)
    changes = compare(before, game) if before else []
    # A draft's fault may lie in a file that it extends.
    # Drafts that share one have equal records, but each has its own hint.
    found = {w: w for w in (*draft.diagnostics, *prose_faults(draft))} if warnings else {}
    files = (draft.path.as_posix(), f"{folder.path.as_posix()}/translations/")
    own = [found.get(w, w) for w in warnings if w.file.startswith(files) or w in found]
    shown = [_without_folders(folder, warning) for warning in own]
    playtest = partial(draft_page, draft=draft)
    return Preview(bundle, game, before.version if before else None, changes, shown, playtest)


def _before(folder: GameFolder, version: str) -> Game | None:
    """Before the first release, a lower draft stands in for the predecessor, as in a diff."""
    if release := folder.releases.predecessor(version):
        return folder.released_game(release)
    lower = [other for other in folder.drafts() if order(other) < order(version)]
    return Draft(folder.file(lower[-1]), folder).game() if lower else None


def _without_folders(folder: GameFolder, warning: Diagnostic) -> Diagnostic:
    """A preview may be shared, so it names files from the game's folder, not from the machine's."""

    def short(text: str) -> str:
        return text.replace(f"{folder.path.as_posix()}/", f"{folder.id}/")

    hint = warning.hint and short(warning.hint)
    return replace(warning, file=short(warning.file), message=short(warning.message), hint=hint)

"""A draft beside the release before it: is its number big enough, and does it lose anything?"""

from collections.abc import Iterator
from functools import lru_cache

from rulesc.diagnostics import Diagnostic, RulesError, Severity
from rulesc.diff import compare
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.versions import bump_between, bumped, is_enough, largest, order
from rulesc.project.game_folder import GameFolder
from rulesc.workflows.rules import Draft, Released, rules_of


def history_faults(draft: Draft, small_bump: Severity) -> Iterator[Diagnostic]:
    """Check a draft that has no errors of its own."""
    folder = draft.folder
    predecessor = folder.releases.predecessor(draft.path.stem) if folder else None
    if folder and predecessor:
        yield from _bump(draft, released_game(folder, predecessor), small_bump)
        yield from _skipped(draft, folder, predecessor)


@lru_cache(maxsize=4)
def released_game(folder: GameFolder, release: Release) -> Game:
    return Released(folder, release).game()


def _bump(draft: Draft, old: Game, severity: Severity) -> Iterator[Diagnostic]:
    version = draft.path.stem
    if is_enough(old.version, version, "major"):
        return
    changes = compare(old, draft.game(english=False))
    required = largest(change.bump for change in changes)
    if not is_enough(old.version, version, required):
        message = (
            f"{version} is only a {bump_between(old.version, version)} step from {old.version}, "
            f"but this needs a {required} one: {changes[0].message}"
        )
        hint = f"Make it {bumped(old.version, required)}: rename the file, and change its version."
        place = draft.loaded.document.place(("version",))
        yield place.diagnostic(severity, "bump-too-small", message, hint)


def _skipped(draft: Draft, folder: GameFolder, predecessor: Release) -> Iterator[Diagnostic]:
    base = draft.loaded.extends
    if base is None or order(base) >= order(predecessor.version):
        return
    try:
        start = rules_of(folder, base).game(english=False)
    except RulesError:
        return
    repeated = {change.message for change in compare(start, draft.game(english=False))}
    lost = [
        change.message.removesuffix(".")
        for change in compare(start, released_game(folder, predecessor))
        if change.bump != "none" and change.message not in repeated
    ]
    what = f"It loses this: {'; '.join(lost[:5])}" if lost else "It loses none of its changes"
    more = f"; and {len(lost) - 5} more." if len(lost) > 5 else "."
    message = (
        f"This draft extends {base}, and so skips the release {predecessor.version}. {what}{more}"
    )
    hint = f"Unless you mean to undo that release, write extends: {predecessor.version}"
    yield draft.loaded.document.place(("extends",)).warning("skips-predecessor", message, hint)

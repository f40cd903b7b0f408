"""A draft beside the releases: is its number big enough, and does it lose or undo anything?"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from rulesc.diagnostics import Diagnostic, RulesError, Severity
from rulesc.drafts.lost import noticed, summary
from rulesc.drafts.rules import Draft, rules_of
from rulesc.model.game import Game
from rulesc.model.versions import bump_between, is_enough, largest, order
from rulesc.project.game_folder import GameFolder
from rulesc.project.loader import Loaded, files_of
from rulesc.releases.old_apps import old_app_faults
from rulesc.source.origin import origin_of, place_of_base

WINDOWS_DEVICE = re.compile(r"aux|con|nul|prn|(com|lpt)[0-9]")


def history_faults(draft: Draft, at_release: bool = False) -> Iterator[Diagnostic]:
    """Check a draft that has no errors of its own. Some warnings are errors `at_release`."""
    folder = draft.folder
    severity: Severity = "error" if at_release else "warning"
    if folder is None:
        return
    yield from _unportable(draft, folder, severity)
    yield from old_app_faults(draft, folder, severity)
    if predecessor := folder.releases.predecessor(draft.path.stem):
        old = folder.released_game(predecessor)
        yield from _bump(draft, folder, old, severity)
        # A fault in a version that this one builds on has its own report.
        with suppress(RulesError):
            yield from skipped(draft, folder, old)
            yield from _revived(draft, folder, old)


def bases_of(folder: GameFolder, version: str) -> Iterator[str]:
    """Yield what a version builds on, what that builds on, and so on."""
    while base := _base(folder, version, rules_of(folder, version).loaded):
        yield (version := base)


def _base(folder: GameFolder, version: str, loaded: Loaded) -> str | None:
    """Return what a version extends, or else the lower version that it was copied from."""
    if loaded.extends:
        return loaded.extends
    origin = origin_of(loaded.document)
    is_there = origin and order(origin) < order(version) and files_of(folder.path, origin)
    return origin if is_there else None


def _unportable(draft: Draft, folder: GameFolder, severity: Severity) -> Iterator[Diagnostic]:
    """Names become folders of the site, which someone may check out on macOS or Windows."""
    version, source = draft.path.stem, draft.loaded.source
    place = draft.loaded.document.place
    if "-" in version:
        for other in folder.releases.versions:
            if other.lower() == version.lower():
                message = f"To macOS and Windows, {version} and the release {other} are one name."
                hint = "Give this one another label."
                yield place(("version",)).diagnostic(severity, "duplicate-version", message, hint)
    for id in filter(WINDOWS_DEVICE.fullmatch, (folder.id, *draft.checked.variants)):
        at = place(("version",)) if id == folder.id else source.place(("variants", id), True)
        message = f'Windows cannot hold a folder called "{id}".'
        yield at.warning("file-name", message, "Choose another id before the first release.")


def _bump(draft: Draft, folder: GameFolder, old: Game, severity: Severity) -> Iterator[Diagnostic]:
    version = draft.path.stem
    if is_enough(old.version, version, "major"):
        return
    from rulesc.diff import compare

    changes = compare(old, draft.game(english=False))
    required = largest(change.bump for change in changes)
    if not is_enough(old.version, version, required):
        message = (
            f"{version} is only a {bump_between(old.version, version)} step from {old.version}, "
            f"but this needs a {required} one: {changes[0].message}"
        )
        free = folder.next_version(required, after=old.version)
        hint = f"Make it {free}: rename the file, and change its version."
        place = draft.loaded.document.place(("version",))
        yield place.diagnostic(severity, "bump-too-small", message, hint)


def skipped(draft: Draft, folder: GameFolder, old: Game) -> Iterator[Diagnostic]:
    """Warn of a version that builds on something older than its predecessor, `old`."""
    base = _base(folder, draft.path.stem, draft.loaded)
    if base is None or order(base) >= order(old.version):
        return
    start = rules_of(folder, base).game(english=False)
    repeated = noticed(start, draft.game(english=False))
    lost = [change for change in noticed(start, old) if change not in repeated]
    if draft.loaded.extends:
        how, hint = "extends", f"Unless you mean to undo that release, write extends: {old.version}"
    elif lost:
        how, hint = "is a copy of", "Make those changes here too. To undo them, delete this line."
    else:
        return
    what = f"It loses this: {summary(lost)}" if lost else "It loses none of its changes."
    message = f"This version {how} {base}, and so skips the release {old.version}. {what}"
    yield place_of_base(draft.loaded.document).warning("skips-predecessor", message, hint)


def _revived(draft: Draft, folder: GameFolder, old: Game) -> Iterator[Diagnostic]:
    for release in takewhile(lambda r: not r.is_stable, folder.releases.below(draft.path.stem)):
        if release.withdrawn and release.version in bases_of(folder, draft.path.stem):
            kept = noticed(old, draft.game(english=False))
            if back := [c for c in noticed(old, folder.released_game(release)) if c in kept]:
                message = (
                    f"This draft builds on {release.version}, which is withdrawn, "
                    f"and brings this back: {summary(back)}"
                )
                hint = (
                    f"Unless you mean that, write extends: {old.version}"
                    if draft.loaded.extends
                    else "Undo those changes here. To keep them, delete this line."
                )
                place = place_of_base(draft.loaded.document)
                yield place.warning("extends-withdrawn", message, hint)
            return

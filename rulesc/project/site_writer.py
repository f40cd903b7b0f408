"""Brings a site folder in line with a build.

Changed files are first written aside. Only when all are there do they move into place, each
atomically, bundles before pages before indexes. So a reader, or a crash, never meets an index
that names a missing file.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Place, raise_errors
from rulesc.project import manifest
from rulesc.project.files import copy_permissions, locked, read_if_there, writing
from rulesc.publish.host_files import is_released_bundle
from rulesc.text import listing

_STAGING = ".rulesc-staging"
_PUBLISHED = "This bundle is published, and the rules now have {} release under its number."
_WAY_OUT = (
    "Matches may be running on it: restore the release, and change the rules in a new version. "
    "If you are sure that no app has ever downloaded it, delete this file and build again."
)


class SiteChanges(NamedTuple):
    written: list[str]
    removed: list[str]
    unchanged: int


def write_site(site: Path, files: Iterable[tuple[str, bytes]], dry_run: bool) -> SiteChanges:
    """Write `files`, by their paths in the site. A dry run only says what would change."""
    with nullcontext() if dry_run else _workspace(site):
        plan = _Plan(site, dry_run)
        for path, content in files:
            plan.add(path, content)
        changes = SiteChanges(plan.changed, plan.stale(), len(plan.new) - len(plan.changed))
        plan.refuse_to_unpublish()
        if not dry_run:
            plan.refuse_to_overwrite()
            plan.carry_out(changes)
        return changes


@contextmanager
def _workspace(site: Path) -> Iterator[None]:
    missing = [folder for folder in (site, *site.parents) if not folder.exists()]
    with locked(site):
        try:
            # A killed build leaves its files there.
            shutil.rmtree(site / _STAGING, ignore_errors=True)
            yield
        finally:
            shutil.rmtree(site / _STAGING, ignore_errors=True)
            for folder in missing:
                with suppress(OSError):
                    folder.rmdir()


class _Plan:
    def __init__(self, site: Path, dry_run: bool) -> None:
        self._site = site
        self._dry_run = dry_run
        self._old = manifest.read(site)
        self._foreign: list[str] = []
        self._replaced: list[str] = []
        self._staged: dict[str, Path] = {}
        self.new: dict[str, set[str]] = {}
        self.changed: list[str] = []

    def add(self, path: str, content: bytes) -> None:
        self.new[path] = {manifest.fingerprint(content)}
        present = self._read(path)
        if present == content:
            return
        self.changed.append(path)
        # A bundle that a formatter has touched is still listed with the right fingerprint.
        is_another = path in self._old and not self.new[path] & self._old[path]
        if present is not None and is_another and is_released_bundle(path):
            self._replaced.append(path)
        if self._is_blocked(path) or (present is not None and path not in self._old):
            self._foreign.append(path)
        elif not self._dry_run and not self._foreign:
            self._stage(path, content)

    def stale(self) -> list[str]:
        """Return the files of earlier builds that this one lacks, unless someone changed them."""
        return [
            path
            for path, marks in sorted(self._old.items())
            if path not in self.new
            and not self._is_blocked(path)
            and (content := self._read(path)) is not None
            and manifest.fingerprint(content) in marks
        ]

    def refuse_to_unpublish(self) -> None:
        gone = [
            path
            for path in sorted(self._old.keys() - self.new.keys())
            if is_released_bundle(path) and self._read(path) is not None
        ]
        faults = [
            self._place(path).error("release-changed", _PUBLISHED.format("another"), _WAY_OUT)
            for path in self._replaced
        ]
        faults += [
            self._place(path).error("release-removed", _PUBLISHED.format("no"), _WAY_OUT)
            for path in gone
        ]
        raise_errors(faults)

    def _place(self, path: str) -> Place:
        return Place((self._site / path).as_posix())

    def refuse_to_overwrite(self) -> None:
        if self._foreign:
            names = listing(sorted(self._foreign), most=5)
            message = f"In {self._site.as_posix()}, files that rulesc did not write block {names}."
            raise CannotRunError(
                message, "Nothing was written. Move them, or choose another --out."
            )

    def carry_out(self, changes: SiteChanges) -> None:
        if changes.written:
            # Until the end the lists name both builds' files, so that the next run can tidy up.
            both = {
                p: self._old.get(p, set()) | self.new.get(p, set()) for p in self._old | self.new
            }
            self._write_lists(manifest.render(both))
        for path in sorted(changes.written, key=_write_order):
            self._commit(path)
        for path in sorted(changes.removed, key=_write_order, reverse=True):
            self._remove(path)
        lists = manifest.render(self.new)
        self._write_lists(lists)
        for path in manifest.existing(self._site):
            if path not in lists and not self._is_blocked(path):
                self._remove(path)

    def _stage(self, path: str, content: bytes) -> None:
        """These files can be made again, so they are not flushed, which is slow for thousands."""
        target = self._site / path
        staged = self._site / f"{_STAGING}/{manifest.fingerprint(os.fsencode(path))}"
        with writing(target):
            if not self._staged:
                staged.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("xb") as file:
                copy_permissions(target, staged)
                file.write(content)
        self._staged[path] = staged

    def _commit(self, path: str) -> None:
        target = self._site / path
        with writing(target):
            if not target.parent.is_dir():
                target.parent.mkdir(parents=True)
            os.replace(self._staged.pop(path), target)

    def _read(self, path: str) -> bytes | None:
        return read_if_there(os.path.join(self._site, path))

    def _is_blocked(self, path: str) -> bool:
        """Say whether a link, or a file in a folder's place or the reverse, is on the way."""
        here, parts = os.fspath(self._site), path.split("/")
        for depth, part in enumerate(parts, 1):
            here = os.path.join(here, part)
            try:
                mode = os.lstat(here).st_mode
            except (FileNotFoundError, NotADirectoryError):
                return False
            if not (S_ISREG(mode) if depth == len(parts) else S_ISDIR(mode)):
                return True
        return False

    def _write_lists(self, lists: dict[str, bytes]) -> None:
        for path, content in lists.items():
            if self._read(path) != content:
                if self._is_blocked(path):
                    self._remove(path)
                self._stage(path, content)
                self._commit(path)

    def _remove(self, path: str) -> None:
        with writing(self._site / path):
            (self._site / path).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(path).parents[:-1]:
                (self._site / folder).rmdir()


def _write_order(path: str) -> tuple[int, int]:
    """Order files so that each is in place before any that names it."""
    if path.endswith(("index.json", "latest.json", ".xml")):
        return 2, -path.count("/")
    return int(path.endswith(".html")), -path.count("/")

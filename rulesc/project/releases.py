"""The folder `released/`: for each release, its bundle and its record.

A release exists once its record does. The record is first written under a pending name, so a
bundle without a record is an interrupted release if that file is there, and damage if not.
"""

import hashlib
import json
import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.model import bundle as bundles
from rulesc.model.release import Release
from rulesc.model.versions import is_version, order
from rulesc.project.files import listed, read_if_there, write_atomically, writing
from rulesc.project.records import NewerRecordError, decode_record, encode_record

BUNDLE, RECORD = ".bundle.json", ".record.json"
RESTORE = "Only rulesc writes in this folder. Restore the file from git."


class Releases:
    def __init__(self, folder: Path, game_id: str) -> None:
        self.folder = folder
        self._game_id = game_id
        self._records: dict[str, Release | None] = {}
        self._versions: list[str] | None = None

    @property
    def versions(self) -> list[str]:
        """Every released version, withdrawn or not, highest first."""
        if self._versions is None:
            self._versions = sorted(self._named(RECORD), key=order, reverse=True)
        return self._versions

    def path(self, version: str, kind: str) -> Path:
        return self.folder / (version + kind)

    def get(self, version: str) -> Release | None:
        if version not in self._records:
            path = self.path(version, RECORD)
            content = read_if_there(path)
            self._records[version] = None if content is None else self._read(path, content, version)
        return self._records[version]

    def all(self) -> Iterator[Release]:
        return filter(None, map(self.get, self.versions))

    def latest(self) -> Release | None:
        return next((release for release in self.all() if release.is_stable), None)

    def predecessor(self, version: str) -> Release | None:
        """Return the highest version below this one that could be `latest`."""
        return next((release for release in self.below(version) if release.is_stable), None)

    def below(self, version: str) -> Iterator[Release]:
        """Yield the lower releases, highest first."""
        first = bisect_left(self.versions, True, key=lambda other: order(other) < order(version))
        return filter(
            None, (self.get(self.versions[at]) for at in range(first, len(self.versions)))
        )

    def bundle(self, release: Release) -> bytes:
        """Return the bytes that were released, even if a formatter has laid the file out anew."""
        path = self.path(release.version, BUNDLE)
        content = read_if_there(path)
        for form in _forms(content) if content is not None else ():
            if hashlib.sha256(form).hexdigest() == release.sha256:
                return form
        what = "is missing" if content is None else "is not the one that was released"
        message = f"The stored bundle of {release.version} {what}."
        hint = f"{RESTORE} A site built from it has a copy in {self._game_id}/bundles/."
        raise RulesError([Place(path.as_posix()).error("release-damaged", message, hint)])

    def orphans(self) -> Iterator[Diagnostic]:
        for version in sorted(set(self._named(BUNDLE)) - set(self.versions)):
            if not self._pending(version).exists():
                place = Place(self.path(version, RECORD).as_posix())
                message = f"The record of release {version} is missing."
                hint = self._copy_hint(version, BUNDLE) or RESTORE
                yield place.error("release-damaged", message, hint)

    def add(self, release: Release, bundle: bytes) -> None:
        pending, record = self._pending(release.version), self.path(release.version, RECORD)
        with writing(record):
            write_atomically(pending, encode_record(self._game_id, release))
            write_atomically(self.path(release.version, BUNDLE), bundle)
            os.replace(pending, record)
        self._records[release.version] = release
        self._versions = None

    def update(self, release: Release) -> None:
        write_atomically(self.path(release.version, RECORD), encode_record(self._game_id, release))
        self._records[release.version] = release

    def _named(self, kind: str) -> list[str]:
        stems = (name.removesuffix(kind) for name in listed(self.folder) if name.endswith(kind))
        return list(filter(is_version, stems))

    def _copy_hint(self, name: str, kind: str) -> str | None:
        """A sync tool adds to a name, as in 1.0.0-DESKTOP-AB12CD, which is still a version."""
        copy = self.path(name, kind)
        with suppress(ValueError, RecursionError):
            match json.loads(read_if_there(copy) or b""):
                case {"version": str(version)} if name.startswith(f"{version}-"):
                    if self.path(version, kind).exists():
                        return f"Delete {copy.name}: it looks like a sync tool's copy of {version}."
        return None

    def _pending(self, version: str) -> Path:
        return self.folder / f".{version}.pending"

    def _read(self, path: Path, content: bytes, version: str) -> Release:
        place = Place(path.as_posix())
        try:
            game_id, release = decode_record(content)
        except NewerRecordError:
            message = f"Release {version} was made by a newer rulesc."
            raise RulesError([place.error("newer-format", message, "Upgrade rulesc.")]) from None
        except ValueError:
            message = f"The record of release {version} cannot be read."
            raise RulesError([place.error("release-damaged", message, RESTORE)]) from None
        if (game_id, release.version) != (self._game_id, version):
            message = f"This is the record of {game_id} {release.version}, under another name."
            moved = "A released game keeps its folder, and a release its number. Move it back."
            hint = self._copy_hint(version, RECORD) or moved
            raise RulesError([place.error("release-damaged", message, hint)])
        return release


def _forms(content: bytes) -> Iterator[bytes]:
    yield content
    with suppress(ValueError, RecursionError):
        yield bundles.canonical(json.loads(content))

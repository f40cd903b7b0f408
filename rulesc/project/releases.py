"""The folder `released/`: for each release, its bundle and its record.

A release exists once its record does. The record is first written under a pending name, so a
bundle without a record is an interrupted release if that file is there, and damage if not.
"""

import hashlib
import json
import os
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from pathlib import Path

from rulesc.diagnostics import Diagnostic, Place, RulesError
from rulesc.model import bundle as bundles
from rulesc.model.game import Json
from rulesc.model.release import Release, Withdrawal
from rulesc.model.versions import is_version, order
from rulesc.project.files import names_in, read_if_there, write_atomically, write_durably, writing
from rulesc.source import digest

FORMAT = 1
BUNDLE, RECORD = ".bundle.json", ".record.json"
RESTORE = "Only rulesc writes in this folder. Restore the file from git."


class Releases:
    def __init__(self, folder: Path, game_id: str) -> None:
        self.folder = folder
        self._game_id = game_id
        self._records: dict[str, Release | None] = {}

    @cached_property
    def versions(self) -> list[str]:
        """Every released version, withdrawn or not, highest first."""
        return sorted(self._named(RECORD), key=order, reverse=True)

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
        first = bisect_left(self.versions, True, key=lambda other: order(other) < order(version))
        lower = (self.get(self.versions[at]) for at in range(first, len(self.versions)))
        return next((release for release in lower if release and release.is_stable), None)

    def bundle(self, release: Release) -> bytes:
        """Return the stored bytes, once they are shown to be those that were released."""
        path = self.path(release.version, BUNDLE)
        content = read_if_there(path)
        if content is None or hashlib.sha256(content).hexdigest() != release.sha256:
            what = "is missing" if content is None else "is not the one that was released"
            message = f"The stored bundle of {release.version} {what}."
            raise RulesError([Place(path.as_posix()).error("release-damaged", message, RESTORE)])
        return content

    def orphans(self) -> Iterator[Diagnostic]:
        for version in sorted(set(self._named(BUNDLE)) - set(self.versions)):
            if not self._pending(version).exists():
                place = Place(self.path(version, RECORD).as_posix())
                message = f"The record of release {version} is missing."
                yield place.error("release-damaged", message, RESTORE)

    def add(self, release: Release, bundle: bytes) -> None:
        pending, record = self._pending(release.version), self.path(release.version, RECORD)
        with writing(record):
            self.folder.mkdir(exist_ok=True)
            write_durably(pending, self._encode(release))
            write_atomically(self.path(release.version, BUNDLE), bundle)
            os.replace(pending, record)
        self._records[release.version] = release
        vars(self).pop("versions", None)

    def update(self, release: Release) -> None:
        write_atomically(self.path(release.version, RECORD), self._encode(release))
        self._records[release.version] = release

    def _named(self, kind: str) -> list[str]:
        stems = (name.removesuffix(kind) for name in names_in(self.folder) if name.endswith(kind))
        return list(filter(is_version, stems))

    def _pending(self, version: str) -> Path:
        return self.folder / f".{version}.pending"

    def _encode(self, release: Release) -> bytes:
        record: Json = {
            "format": FORMAT,
            "game": self._game_id,
            "version": release.version,
            "date": release.date,
            "bundle": {"format": release.bundle_format, "sha256": release.sha256},
            "source": {
                "method": release.digest_method,
                "digest": release.digest,
                "file_sha256": release.file_sha256,
            },
        }
        if release.withdrawn:
            record["withdrawn"] = release.withdrawn._asdict()
        return (json.dumps(record, indent=2) + "\n").encode()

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
            hint = "A released game keeps its folder, and a release its number. Move it back."
            raise RulesError([place.error("release-damaged", message, hint)])
        return release


class NewerRecordError(ValueError):
    """The record is sound, but this rulesc is too old for it."""


def decode_record(content: bytes) -> tuple[str, Release]:
    """Return the game's id and the release, or raise ValueError."""
    try:
        record = json.loads(content)
        if record["format"] > FORMAT or record["bundle"]["format"] > bundles.FORMAT:
            raise NewerRecordError
        source, gone = record["source"], record.get("withdrawn")
        if source["method"] != digest.METHOD:
            raise NewerRecordError
        release = Release(
            version=record["version"],
            date=date.fromisoformat(record["date"]).isoformat(),
            bundle_format=record["bundle"]["format"],
            sha256=record["bundle"]["sha256"],
            digest_method=source["method"],
            digest=source["digest"],
            file_sha256=source["file_sha256"],
            withdrawn=None if gone is None else _withdrawal(gone),
        )
        return record["game"], release
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError("not a release record") from error


def _withdrawal(entry: Json) -> Withdrawal:
    return Withdrawal(date.fromisoformat(entry["date"]).isoformat(), str(entry["reason"]))

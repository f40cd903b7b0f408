"""One game's folder: its versions, and the files that pretend to be one."""

import re
from functools import cached_property
from pathlib import Path

from rulesc.diagnostics import CannotRunError, Diagnostic, Place, RulesError
from rulesc.model.release import Release
from rulesc.model.versions import is_version, order
from rulesc.project.files import names_in
from rulesc.project.loader import SUFFIXES, Loader, files_of
from rulesc.project.releases import RECORD, Releases
from rulesc.text import listing, quoted

# Notepad adds ".txt" unasked, and some editors add nothing.
_LOOKS_LIKE_RULES = re.compile(r"(?i).*\.(ya?ml|json)(\.txt)?|\d+\.\d+\.\d+(\.txt)?")


def looks_like_rules(name: str) -> bool:
    return _LOOKS_LIKE_RULES.fullmatch(name) is not None


class GameFolder:
    def __init__(self, path: Path, id: str) -> None:
        self.path = path
        self.id = id
        self.releases = Releases(path / "released", id)
        self.loader = Loader()

    @cached_property
    def _listing(self) -> tuple[dict[str, list[str]], list[str]]:
        """The file names of each version, and the names that are not a version's."""
        named: dict[str, list[str]] = {}
        strays = []
        for name in filter(looks_like_rules, names_in(self.path)):
            stem, dot, suffix = name.rpartition(".")
            if is_version(stem) and (dot + suffix).lower() in SUFFIXES:
                named.setdefault(stem, []).append(name)
            else:
                strays.append(name)
        return named, strays

    def versions(self) -> list[str]:
        """Return every version, draft or not, lowest first."""
        return sorted({*self._listing[0], *self.releases.versions}, key=order)

    def strays(self) -> list[Diagnostic]:
        return [misnamed(self.path / name) for name in self._listing[1]]

    def file(self, version: str) -> Path:
        """Return the version's one rules file."""
        if "_listing" in vars(self):
            found = [self.path / name for name in self._listing[0].get(version, ())]
        else:
            found = files_of(self.path, version)
        if len(found) > 1:
            message = (
                f"Version {version} has more than one file: {listing([p.name for p in found])}."
            )
            place = Place(found[-1].as_posix())
            raise RulesError([place.error("duplicate-version", message, "Keep one of them.")])
        if found:
            return found[0]
        if self.releases.get(version):
            place = Place(self.releases.path(version, RECORD).as_posix())
            message = f"The rules file of release {version} is missing."
            hint = f"Restore {version}.yaml from git. To retire it: rulesc withdraw {version}"
            raise RulesError([place.error("release-removed", message, hint)])
        raise self._no_such(version)

    def followed(self, release: Release) -> Release | None:
        """Return the release that this one's patch notes are against."""
        return self.releases.predecessor(release.version)

    def resolve(self, name: str | None) -> str:
        """Return the version that a user means: a number, "latest", or by default the highest."""
        if name == "latest":
            if latest := self.releases.latest():
                return latest.version
            raise CannotRunError(f"{self.id} has no latest release.", self._versions_hint())
        if name is None and (versions := self.versions()):
            return versions[-1]
        if name and is_version(name) and (self.releases.get(name) or files_of(self.path, name)):
            return name
        raise self._no_such(name)

    def _no_such(self, name: str | None) -> CannotRunError:
        message = f"{self.id} has no version {quoted(name)}." if name else f"{self.id} is empty."
        return CannotRunError(message, self._versions_hint())

    def _versions_hint(self) -> str:
        if versions := self.versions():
            return f"Its versions are: {listing(versions[::-1], most=50)}."
        return f"Add a rules file such as {(self.path / '1.0.0.yaml').as_posix()}."


def misnamed(path: Path) -> Diagnostic:
    message = f"{quoted(path.name)} is not named after a version, so it would never be published."
    hint = "Name it like 1.2.0.yaml, or move it out of this folder."
    return Place(path.as_posix()).error("file-name", message, hint)

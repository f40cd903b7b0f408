"""One game's folder: its versions, and the files that pretend to be one."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rulesc.diagnostics import CannotRunError, Diagnostic, Place, RulesError
from rulesc.model.bundle import read_game
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.versions import Bump, bumped, is_prerelease, is_version, order
from rulesc.project.files import ADDED_TO_A_COPY, listed
from rulesc.project.git_history import GitHistory
from rulesc.project.loader import SUFFIXES, Loader, files_of
from rulesc.project.releases import RECORD, Releases
from rulesc.text import listing, quoted

# Notepad adds ".txt" unasked, and some editors add nothing.
_LOOKS_LIKE_RULES = re.compile(r"(?i).*\.(ya?ml|json)(\.txt)?|\d+\.\d+\.\d+(\.txt)?")
_COPY = re.compile(rf"(\d+\.\d+\.\d+(?:-[\w.]+?)??)(?:{ADDED_TO_A_COPY}).*")


def looks_like_rules(name: str) -> bool:
    return _LOOKS_LIKE_RULES.fullmatch(name) is not None


class GameFolder:
    def __init__(self, path: Path, id: str, history: GitHistory | None = None) -> None:
        self.path = path
        self.id = id
        self.releases = Releases(path / "released", id)
        self.history = history or GitHistory(path.parent)
        self.loader = Loader(lambda version: self.releases.path(version, RECORD).exists())
        # Neighbouring releases are compared, so the last few are kept.
        self.released_game = lru_cache(maxsize=4)(self._released_game)
        self._names: dict[str, list[str]] | None = None

    def _listing(self) -> dict[str, list[str]]:
        """Return the file names of each version, and under "" those that are not a version's."""
        if self._names is None:
            self._names = {}
            for name in filter(looks_like_rules, listed(self.path)):
                stem, dot, suffix = name.rpartition(".")
                is_named = is_version(stem) and (dot + suffix).lower() in SUFFIXES
                self._names.setdefault(stem if is_named else "", []).append(name)
        return self._names

    def versions(self) -> list[str]:
        """Return every version, draft or not, lowest first."""
        return sorted({*self._listing(), *self.releases.versions} - {""}, key=order)

    def refresh(self) -> None:
        """List the folder again, after a file was added to it."""
        self._names = None

    def strays(self) -> list[Diagnostic]:
        return [misnamed(self.path / name) for name in self._listing().get("", ())]

    def file(self, version: str) -> Path:
        """Return the version's one rules file."""
        # A command about one version never lists a folder of thousands.
        if self._names is None:
            found = files_of(self.path, version)
        else:
            found = [self.path / name for name in self._names.get(version, ())]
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
            hint = f"Put it back, from git or with: rulesc restore {version}"
            raise RulesError([place.error("release-removed", message, hint)])
        raise self._no_such(version)

    def drafts(self) -> list[str]:
        released = set(self.releases.versions)
        return [version for version in self.versions() if version not in released]

    def state(self, version: str) -> str:
        release = self.releases.get(version)
        if release is None:
            return "draft"
        is_trial = is_prerelease(version) and not release.withdrawn
        return "pre-release" if is_trial else release.standing

    def next_version(self, bump: Bump = "minor", after: str | None = None) -> str:
        """Return the first number that gives `bump` and is not taken, by default above them all."""
        taken = self.versions()
        version = bumped(after or taken[-1], bump)
        while version in taken or version in self.history.of(self.id):
            version = bumped(version, bump)
        return version

    def before(self, version: str) -> Release | None:
        """Return what a release followed, or what a draft would."""
        release = self.releases.get(version)
        return self.followed(release) if release else self.releases.predecessor(version)

    def followed(self, release: Release) -> Release | None:
        """Return a release's predecessor as it was then, whatever has happened since."""
        if release.records_predecessor:
            return self.releases.get(release.predecessor) if release.predecessor else None
        then = release.news[0].at
        lower = (r for r in self.releases.below(release.version) if r.news[0].at <= then)
        nearest = next((r for r in lower if not is_prerelease(r.version)), None)
        # Such a record has only its day. Within that day, `extends` is the better witness.
        if nearest and then in (news.at for news in nearest.news) and not release.file_sha256:
            with suppress(RulesError):
                base = self.loader.load(self.file(release.version)).extends
                if base and not is_prerelease(base) and (extended := self.releases.get(base)):
                    return extended
        return next((r for r in self.releases.below(release.version) if r.was_stable(then)), None)

    def replaced(self, release: Release) -> Release | None:
        """Return what players had before a release was for everyone."""
        if then := release.promoted:
            lower = self.releases.below(release.version)
            return next((r for r in lower if r.was_stable(then)), None)
        return self.followed(release)

    def _released_game(self, release: Release) -> Game:
        return read_game(json.loads(self.releases.bundle(release)))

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
    hint = copy_hint(path) or "Name it like 1.2.0.yaml, or move it out of this folder."
    return Place(path.as_posix()).error("file-name", message, hint)


def copy_hint(path: Path) -> str | None:
    """Recognise the names that sync tools and file managers give to a second copy."""
    found = _COPY.fullmatch(path.stem)
    if not found or not (originals := files_of(path.parent, found[1])):
        return None
    return (
        f"It looks like a sync tool's copy of {originals[0].name}. "
        "Move any edit that you want to keep into a draft, and delete the copy."
    )

"""The release records that the default branch has ever held, any of which may have been published.

Only the branch's own line of commits counts, and not what a side branch did before it was merged.
Without git, a repository or a commit, there are none.
"""

import json
import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.model.release import Release
from rulesc.model.versions import is_version
from rulesc.project import git
from rulesc.project.files import read_if_there, sha256_of_lines, write_atomically
from rulesc.project.records import decode_record

# These are spelt out so that nobody's git settings change what is read.
_LOG = (
    "-c", "log.diffMerges=separate", "-c", "log.follow=false", "-c", "diff.relative=false", "log",
    "--first-parent", "-m", "--root", "--raw", "--no-abbrev", "--no-renames", "--diff-filter=AM",
    "--no-show-signature", "--no-color", "--format=%H", "-z",
)  # fmt: skip


class RecordCommit(NamedTuple):
    """A commit's writing of a record."""

    game: str
    version: str
    commit: str
    blob: str


class GitHistory:
    def __init__(self, rules: Path) -> None:
        self.rules = rules

    def of(self, game: str) -> dict[str, list[RecordCommit]]:
        """Return the entries of each version, including those that this checkout is behind."""
        return self.games.get(game, {})

    @cached_property
    def games(self) -> dict[str, dict[str, list[RecordCommit]]]:
        games: dict[str, dict[str, list[RecordCommit]]] = {}
        with suppress(CannotRunError):
            for entry in dict.fromkeys(self._entries()) if self._tips else ():
                games.setdefault(entry.game, {}).setdefault(entry.version, []).append(entry)
        return games

    def is_merged(self, entry: RecordCommit) -> bool:
        """Say whether this checkout builds on the entry's commit, and is not merely behind it."""
        return entry.commit not in self._ahead

    def records(self, entries: list[RecordCommit]) -> dict[RecordCommit, Release]:
        """Read the records. One that was damaged when it was committed is left out."""
        found = {}
        with suppress(CannotRunError):
            blobs = [entry.blob for entry in entries]
            for entry, content in zip(entries, git.contents(self.rules, blobs), strict=True):
                with suppress(ValueError):
                    game, release = decode_record(content)
                    if (game, release.version) == (entry.game, entry.version):
                        found[entry] = release
        return found

    @cached_property
    def _tips(self) -> list[str]:
        return sorted(set(git.default_branch(self.rules).values()))

    @cached_property
    def _ahead(self) -> set[str]:
        # In the middle of a merge, the working tree already holds what is being merged in.
        which = ("--first-parent", "--ignore-missing", *self._tips, "^HEAD", "^MERGE_HEAD", "--")
        return set(git.output(self.rules, "rev-list", *which).split())

    def _entries(self) -> list[RecordCommit]:
        """A long history takes a second to read, so git's own folder keeps what was found."""
        where = git.output(self.rules, "rev-parse", "--git-common-dir", "--show-prefix")
        home, prefix = where.removesuffix("\n").split("\n", 1)
        # Fetching more of a shallow clone gives the same commit a longer history.
        depth = read_if_there(self.rules / home / "shallow") or b""
        name = sha256_of_lines(os.fsencode(prefix) + depth)[:16]
        cache = self.rules / home / "rulesc" / f"{name}.json"
        try:
            stored = json.loads(read_if_there(cache) or b"{}")
            known = {tip: [RecordCommit(*entry) for entry in stored[tip]] for tip in stored}
        except (ValueError, TypeError):
            known = {}
        found = {
            tip: known[tip] if tip in known else self._read(prefix, tip, known)
            for tip in self._tips
        }
        if found != known:
            with suppress(CannotRunError):
                write_atomically(cache, json.dumps(found).encode())
        return [entry for entries in found.values() for entry in entries]

    def _read(
        self, prefix: str, tip: str, known: dict[str, list[RecordCommit]]
    ) -> list[RecordCommit]:
        """Return the entries up to `tip`, newest first, of the folder `prefix`."""
        since = next((commit for commit in known if self._leads_to(commit, tip)), None)
        literal = re.sub(r"[\\*?[]", r"\\\g<0>", prefix)
        records = f":(top,glob){literal}*/released/*.record.json"
        log = git.output(self.rules, *_LOG, f"{since}..{tip}" if since else tip, "--", records)
        entries, commit = [], ""
        fields = iter(log.split("\0"))
        for field in map(str.strip, fields):
            if not field.startswith(":"):
                commit = field
            elif (path := git.RECORD.fullmatch(next(fields))) and is_version(path["version"]):
                entries.append(
                    RecordCommit(path["game"], path["version"], commit, field.split()[3])
                )
        if since and known[since]:
            return entries + known[since]
        if entries and (former := self._moved_from(prefix, entries[-1].commit)) is not None:
            return entries + self._read(former, f"{entries[-1].commit}^", {})
        return entries

    def _leads_to(self, commit: str, tip: str) -> bool:
        which = ("--first-parent", "--parents", "--ignore-missing", tip, f"^{commit}", "--")
        line = git.output(self.rules, "rev-list", *which).splitlines()
        return bool(line) and line[-1].split()[1:2] == [commit]

    def _moved_from(self, prefix: str, commit: str) -> str | None:
        """Return the folder from which a commit moved records here, if it did."""
        how = ("diff-tree", "-r", "-z", "-M100%", "--diff-filter=R", "--name-status")
        with suppress(CannotRunError):
            which = (f"{commit}^", commit, "--", ":(top,glob)**/released/*.record.json")
            fields = git.output(self.rules, *how, *which).split("\0")
            for old, new in zip(fields[1::3], fields[2::3], strict=True):
                before, after = git.RECORD.fullmatch(old), git.RECORD.fullmatch(new)
                if before and after and after["folder"] == prefix:
                    return before["folder"]
        return None

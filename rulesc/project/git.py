"""The rules folder as another commit has it. This is the only module that runs git."""

import os
import posixpath
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.text import quoted

FETCH_HINT = "In GitHub Actions, give actions/checkout the option fetch-depth: 0."

# Git sets these for its hooks, and they would make it misjudge where the rules folder lies.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
_RECORD = re.compile(r"(?P<folder>(.*/)?)(?P<game>[^/]+)/released/[^/]+\.record\.json")
_MOST_LINKS = 3


class Base(NamedTuple):
    ref: str
    tip: str
    fork: str | None
    """The commit where this branch left `ref`, if the clone has enough history to tell."""


def top_of(folder: Path) -> Path | None:
    """Return the top of the repository that holds an existing folder, if git knows of one."""
    with suppress(CannotRunError):
        if top := _git(folder, "rev-parse", "--show-toplevel").stdout.rstrip(b"\r\n"):
            return Path(os.fsdecode(top))
    return None


def find_base(rules: Path, ref: str) -> Base:
    """A pull request's checkout has only the remote's branches, so those are tried too."""
    inside = _git(rules, "rev-parse", "--is-inside-work-tree")
    if inside.stdout.strip() != b"true":
        said = inside.stderr.decode(errors="replace").strip().partition("\n")[0]
        message = f"--base needs {rules.as_posix()} to be in a git repository."
        raise CannotRunError(message, f"git said: {said}" if said else None)
    commit = _commit(rules, ref) or _commit(rules, f"origin/{ref}")
    if not commit:
        message = f"git has no branch, tag or commit {quoted(ref)} here."
        raise CannotRunError(message, f"Fetch it first. {FETCH_HINT}")
    # In the middle of a merge, the working tree already holds what is being merged in.
    merging = _commit(rules, "MERGE_HEAD").split()
    fork = _git(rules, "merge-base", commit, "HEAD", *merging).stdout.decode().strip()
    return Base(ref, commit, fork or None)


@contextmanager
def snapshot(rules: Path, commit: str) -> Iterator[Path]:
    """Yield a temporary copy of the rules folder at `commit`, wherever it lay then."""
    tree = _Tree(rules, commit)
    blobs = dict(tree.files_under(tree.rules_folder()))
    with tempfile.TemporaryDirectory(prefix="rulesc-") as scratch:
        copy = Path(scratch) / "rules"
        copy.mkdir()
        for path, content in zip(blobs, tree.contents(blobs), strict=True):
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(content)
        yield copy


def files_in(folder: Path, *which: str) -> set[str]:
    """Run `git ls-files` with a hook's variables, which name the index being committed."""
    command = ["git", "--literal-pathspecs", "ls-files", "-z", *which, "--", str(folder.resolve())]
    names = subprocess.run(command, capture_output=True, check=False).stdout.split(b"\0")[:-1]
    return {Path(os.path.relpath(os.fsdecode(name), folder.resolve())).as_posix() for name in names}


class _Tree:
    """The files of one commit, by their paths from the top of the repository."""

    def __init__(self, rules: Path, commit: str) -> None:
        self._rules = rules
        self._commit = commit
        self._files: dict[str, bytes] = {}
        self._links: dict[str, bytes] = {}
        for entry in _checked(rules, "ls-tree", "-r", "-z", "--full-tree", commit).split(b"\0")[
            :-1
        ]:
            details, _, name = entry.partition(b"\t")
            mode, kind, blob = details.split()
            if kind == b"blob" and b".." not in name.split(b"/"):
                (self._links if mode == b"120000" else self._files)[os.fsdecode(name)] = blob

    def rules_folder(self) -> str:
        """Return today's folder, unless the branch has moved its releases there from another."""
        here = os.fsdecode(_checked(self._rules, "rev-parse", "--show-prefix")).rstrip("/\r\n")
        if any(_RECORD.fullmatch(path) for path, _ in self.files_under(here)):
            return here
        top = top_of(self._rules) or self._rules
        for found in filter(None, map(_RECORD.fullmatch, self._files)):
            has_left = not (top / found[0]).exists() or (top / found["folder"]).samefile(
                self._rules
            )
            if has_left and (self._rules / found["game"]).is_dir():
                return found["folder"].rstrip("/")
        return here

    def files_under(self, folder: str, links_followed: int = 0) -> Iterator[tuple[str, bytes]]:
        """Yield each file's path in the folder, and its blob. Links are followed in the commit."""
        prefix = f"{folder}/".removeprefix("/")
        for path, blob in self._files.items():
            if path.startswith(prefix):
                yield path.removeprefix(prefix), blob
        links = {path: blob for path, blob in self._links.items() if path.startswith(prefix)}
        if not links or links_followed >= _MOST_LINKS:
            return
        for path, written in zip(links, self.contents(links), strict=True):
            name, target = path.removeprefix(prefix), self._target(path, os.fsdecode(written))
            if target in self._files:
                yield name, self._files[target]
            elif not f"{path}/".startswith(f"{target}/"):
                inside = self.files_under(target, links_followed + 1)
                yield from ((f"{name}/{inner}", blob) for inner, blob in inside)

    def contents(self, blobs: dict[str, bytes]) -> Iterator[bytes]:
        wanted = b"".join(blob + b"\n" for blob in blobs.values())
        stream, at = _checked(self._rules, "cat-file", "--batch", feed=wanted), 0
        for path in blobs:
            start = stream.index(b"\n", at) + 1
            size = stream[at:start].split()[-1]
            if not size.isdigit():
                message = f"This clone lacks {path} as of {self._commit[:12]}."
                raise CannotRunError(message, FETCH_HINT)
            yield stream[start : start + int(size)]
            at = start + int(size) + 1

    def _target(self, link: str, written: str) -> str:
        if os.path.isabs(written):
            return Path(os.path.relpath(os.path.realpath(written), top_of(self._rules))).as_posix()
        return posixpath.normpath(posixpath.join(posixpath.dirname(link), written))


def _commit(folder: Path, ref: str) -> str:
    found = _git(folder, "rev-parse", "--verify", "-q", "--end-of-options", f"{ref}^{{commit}}")
    return found.stdout.decode().strip()


def _checked(folder: Path, *args: str, feed: bytes = b"") -> bytes:
    result = _git(folder, *args, feed=feed)
    if result.returncode:
        raise CannotRunError(
            f"git {args[0]} failed: {result.stderr.decode(errors='replace').strip()}"
        )
    return result.stdout


def _git(folder: Path, *args: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    env = {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}
    command = ["git", "-C", str(folder), *args]
    try:
        return subprocess.run(command, input=feed, capture_output=True, env=env, check=False)
    except FileNotFoundError:
        raise CannotRunError("--base needs git, which is not installed.") from None

"""Branches, and the rules folder as another commit has it. Only this module starts git."""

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
USUAL_BRANCHES = ("main", "master")
RECORD = re.compile(r"(?P<folder>(.*/)?)(?P<game>[^/]+)/released/(?P<version>[^/]+)\.record\.json")

# Git sets these for its hooks, and they would make it misjudge where the rules folder lies.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
_IGNORED_VARIABLES = (*_HOOK_VARIABLES, "GIT_LITERAL_PATHSPECS")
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


def default_branch(folder: Path) -> dict[str, str]:
    """Return the default branch's commit here and in each remote, by the ref's full name.

    It is what a remote's HEAD names, or else main or master, or else what is checked out.
    """
    try:
        listed = output(folder, "for-each-ref", "--format=%(objectname) %(refname) %(symref)",
                        "refs/heads", "refs/remotes")  # fmt: skip
    except CannotRunError:
        return {}
    refs = [line.split(" ") for line in listed.split("\n") if line]
    named = {branch_name(target) for _, ref, target in refs if target and ref.endswith("/HEAD")}
    for names in (named, *({name} for name in USUAL_BRANCHES)):
        if found := {ref: commit for commit, ref, _ in refs if branch_name(ref) in names}:
            return found
    if commit := _commit(folder, "HEAD"):
        return {output(folder, "rev-parse", "--symbolic-full-name", "HEAD").strip(): commit}
    return {}


def branch_name(ref: str) -> str:
    return re.sub(r"^refs/(heads|remotes/[^/]+)/", "", ref)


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
        for path, content in zip(blobs, contents(rules, list(blobs.values())), strict=True):
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(content)
        yield copy


def files_in(folder: Path, *which: str) -> set[str]:
    """Run `git ls-files` with a hook's variables, which name the index being committed."""
    command = ["git", "--literal-pathspecs", "ls-files", "-z", *which, "--", str(folder.resolve())]
    names = subprocess.run(command, capture_output=True, check=False).stdout.split(b"\0")[:-1]
    # Both are resolved, because on Windows that turns a mapped drive into its network path.
    here, inside = Path.cwd().resolve(), folder.resolve()
    return {relative(here / os.fsdecode(name), inside).as_posix() for name in names}


def relative(path: Path | str, start: Path) -> Path:
    """Return the way from `start` to a path, or the path itself if it is on another drive."""
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:
        return Path(path)


def contents(folder: Path, blobs: list[str]) -> Iterator[bytes]:
    wanted = "".join(f"{blob}\n" for blob in blobs).encode()
    stream, at = _checked(folder, "cat-file", "--batch", feed=wanted) if blobs else b"", 0
    for blob in blobs:
        start = stream.index(b"\n", at) + 1
        size = stream[at:start].split()[-1]
        if not size.isdigit():
            message = f"This clone lacks an earlier file of the rules ({blob[:12]})."
            raise CannotRunError(message, FETCH_HINT)
        yield stream[start : start + int(size)]
        at = start + int(size) + 1


def output(folder: Path, *args: str) -> str:
    return os.fsdecode(_checked(folder, *args))


class _Tree:
    """The files of one commit, by their paths from the top of the repository."""

    def __init__(self, rules: Path, commit: str) -> None:
        self._rules = rules
        self._files: dict[str, str] = {}
        self._links: dict[str, str] = {}
        for entry in _checked(rules, "ls-tree", "-r", "-z", "--full-tree", commit).split(b"\0")[
            :-1
        ]:
            details, _, name = entry.partition(b"\t")
            mode, kind, blob = details.split()
            if kind == b"blob" and b".." not in name.split(b"/"):
                (self._links if mode == b"120000" else self._files)[os.fsdecode(name)] = (
                    blob.decode()
                )

    def rules_folder(self) -> str:
        """Return today's folder, unless the branch has moved its releases there from another."""
        here = output(self._rules, "rev-parse", "--show-prefix").rstrip("/\r\n")
        if any(RECORD.fullmatch(path) for path, _ in self.files_under(here)):
            return here
        top = top_of(self._rules) or self._rules
        for found in filter(None, map(RECORD.fullmatch, self._files)):
            has_left = not (top / found[0]).exists() or (top / found["folder"]).samefile(
                self._rules
            )
            if has_left and (self._rules / found["game"]).is_dir():
                return found["folder"].rstrip("/")
        return here

    def files_under(self, folder: str, links_followed: int = 0) -> Iterator[tuple[str, str]]:
        """Yield each file's path in the folder, and its blob. Links are followed in the commit."""
        prefix = f"{folder}/".removeprefix("/")
        for path, blob in self._files.items():
            if path.startswith(prefix):
                yield path.removeprefix(prefix), blob
        links = {path: blob for path, blob in self._links.items() if path.startswith(prefix)}
        if not links or links_followed >= _MOST_LINKS:
            return
        for path, written in zip(links, contents(self._rules, list(links.values())), strict=True):
            name, target = path.removeprefix(prefix), self._target(path, os.fsdecode(written))
            if target in self._files:
                yield name, self._files[target]
            elif not f"{path}/".startswith(f"{target}/"):
                inside = self.files_under(target, links_followed + 1)
                yield from ((f"{name}/{inner}", blob) for inner, blob in inside)

    def _target(self, link: str, written: str) -> str:
        if os.path.isabs(written):
            return relative(os.path.realpath(written), top_of(self._rules) or Path()).as_posix()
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
    env = {name: value for name, value in os.environ.items() if name not in _IGNORED_VARIABLES}
    command = ["git", "-C", str(folder), *args]
    try:
        return subprocess.run(command, input=feed, capture_output=True, env=env, check=False)
    except FileNotFoundError:
        raise CannotRunError("--base needs git, which is not installed.") from None

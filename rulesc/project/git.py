"""The rules folder as another commit has it. This is the only module that runs git."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.text import quoted

FETCH_HINT = "In GitHub Actions, give actions/checkout the option fetch-depth: 0."

# Git sets these for its hooks, and they would make it misjudge where the rules folder lies.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


class Base(NamedTuple):
    ref: str
    tip: str
    fork: str | None
    """The commit where this branch left `ref`, if the clone has enough history to tell."""


def find_base(rules: Path, ref: str) -> Base:
    inside = _git(rules, "rev-parse", "--is-inside-work-tree")
    if inside.stdout.strip() != b"true":
        said = inside.stderr.decode(errors="replace").strip().partition("\n")[0]
        message = f"--base needs {rules.as_posix()} to be in a git repository."
        raise CannotRunError(message, f"git said: {said}" if said else None)
    tip = _git(rules, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if tip.returncode:
        message = f"git has no branch, tag or commit {quoted(ref)} here."
        raise CannotRunError(message, f"Fetch it first. {FETCH_HINT}")
    commit = tip.stdout.decode().strip()
    # In the middle of a merge, the working tree already holds what is being merged in.
    merging = _git(rules, "rev-parse", "--verify", "--quiet", "MERGE_HEAD").stdout.decode().split()
    fork = _git(rules, "merge-base", commit, "HEAD", *merging).stdout.decode().strip()
    return Base(ref, commit, fork or None)


@contextmanager
def snapshot(rules: Path, commit: str) -> Iterator[Path]:
    """Yield a temporary copy of the rules folder at `commit`, with the bytes as committed."""
    entries = _checked(rules, "ls-tree", "-r", "-z", commit, "--", ".").split(b"\0")[:-1]
    blobs = {}
    for entry in entries:
        details, _, name = entry.partition(b"\t")
        mode, _, blob = details.split()
        if mode.startswith(b"100") and b".." not in name.split(b"/"):
            blobs[os.fsdecode(name)] = blob
    stream = _checked(
        rules, "cat-file", "--batch", feed=b"".join(b + b"\n" for b in blobs.values())
    )
    with tempfile.TemporaryDirectory(prefix="rulesc-") as scratch:
        copy, at = Path(scratch) / "rules", 0
        copy.mkdir()
        for path in blobs:
            start = stream.index(b"\n", at) + 1
            size = stream[at:start].split()[-1]
            if not size.isdigit():
                raise CannotRunError(f"This clone lacks {path} as of {commit[:12]}.", FETCH_HINT)
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(stream[start : start + int(size)])
            at = start + int(size) + 1
        yield copy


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

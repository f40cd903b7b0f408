"""The pre-commit hook `rulesc-site`: `rulesc build --check`, and is all of it in the commit?"""

import os
import subprocess
import sys
from pathlib import Path

from rulesc.cli import main, output
from rulesc.cli.build import build
from rulesc.project import manifest
from rulesc.project.project import Project
from rulesc.text import listing


def run(args: list[str]) -> int:
    try:
        main(["build", "--check", *args], prog_name="rulesc")
    except SystemExit as end:
        if end.code:
            raise
    chosen = build.make_context("build", list(args)).params
    site = chosen["out"] or Project(chosen["rules_dir"]).site
    if missing := _not_added(site):
        output.print_failure(
            f"In {site.as_posix()}, the commit would lack {listing(missing, most=5)}.",
            f"Run: git add {site.as_posix()}",
        )
        return 1
    return 0


def _not_added(site: Path) -> list[str]:
    added = _listed_by_git(site, "--cached")
    # A site that git ignores as a whole is not meant to be committed.
    if not added and not _listed_by_git(site, "--others", "--exclude-standard"):
        return []
    built = {manifest.NAME, *manifest.read(site)}
    return sorted(path for path in built - added if path.split("/")[1:2] != ["drafts"])


def _listed_by_git(site: Path, *which: str) -> set[str]:
    # Unlike project.git, this keeps the hook's variables: they name the index being committed.
    command = ["git", "--literal-pathspecs", "ls-files", "-z", *which, "--", str(site.resolve())]
    names = subprocess.run(command, capture_output=True, check=False).stdout.split(b"\0")[:-1]
    return {Path(os.path.relpath(os.fsdecode(name), site.resolve())).as_posix() for name in names}


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))

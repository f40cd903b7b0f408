"""The pre-commit hook `rulesc-site`: `rulesc build --check`, and is all of it in the commit?"""

import sys
from pathlib import Path

from rulesc.cli import main, output
from rulesc.cli.build import build
from rulesc.project import git, manifest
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
    added = git.files_in(site, "--cached")
    # A site that git ignores as a whole is not meant to be committed.
    if not added and not git.files_in(site, "--others", "--exclude-standard"):
        return []
    built = {manifest.NAME, *manifest.read(site)}
    return sorted(path for path in built - added if path.split("/")[1:2] != ["drafts"])


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))

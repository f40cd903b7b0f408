"""Start a project. No file is ever overwritten."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.project import resources
from rulesc.project.files import write_atomically
from rulesc.project.project import Project, is_game_id
from rulesc.text import quoted
from rulesc.workflows.release import release

_FIRST = "1.0.0"
_UNKNOWN_ACTION = "OWNER/rulesc@main  # FILL IN: the repository where your team keeps rulesc"


class InitReport(NamedTuple):
    written: list[Path]
    kept: list[Path]
    to_do: list[str]


def init(folder: Path, rules_name: Path, game_id: str, action: str | None) -> InitReport:
    """Write what is missing. The starter game goes only into a project that has no game."""
    if not is_game_id(game_id):
        hint = "Use a to z and digits, with hyphens, as in my-game."
        raise CannotRunError(f"{quoted(game_id)} cannot be a game's id.", hint)
    if action is not None and not re.fullmatch(r"[\w.-]+/[\w./-]+@[\w./-]+|\./[\w./-]*", action):
        raise CannotRunError(f"{quoted(action)} names no action.", "Write OWNER/REPOSITORY@REF.")
    rules = folder / rules_name
    root, starter = Project(rules).root, resources.starter_files()
    git_files = {
        root
        / ".gitattributes": f"{rules.name}/*/released/** -text\nsite/** -text linguist-generated\n",
        root / ".gitignore": "site/*/drafts/\n",
    }
    workflow = root / ".github" / "workflows" / "rules.yml"
    text = starter["workflow.yml"].decode().replace("@ACTION@", action or _UNKNOWN_ACTION)
    files = {
        root / "schemas" / "rules.schema.json": resources.schema_files()["rules.schema.json"],
        workflow: text.replace("@RULES@", json.dumps(rules.name)).encode(),
        **{path: lines.encode() for path, lines in git_files.items()},
    }
    is_new = not (rules.is_dir() and Project(rules).game_ids)
    if is_new:
        files[rules / game_id / f"{_FIRST}.yaml"] = starter["game.yaml"]
    kept = [path for path in files if path.exists() or path.is_symlink()]
    written = [path for path in files if path not in kept]
    for path in written:
        write_atomically(path, files[path])
    if is_new:
        release(Project(rules), game_id, _FIRST)
    to_do = [
        f"Add this line to {path.as_posix()}: {line}"
        for path, lines in git_files.items()
        for line in lines.splitlines()
        if not path.is_file() or line.encode() not in path.read_bytes().splitlines()
    ]
    if action is None and workflow in written:
        to_do.append(f"Fill in the marked line of {workflow.as_posix()}.")
    return InitReport(written, kept, to_do)

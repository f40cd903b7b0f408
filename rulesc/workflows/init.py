"""Start a project. No file is ever overwritten."""

from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.project import resources
from rulesc.project.files import write_atomically
from rulesc.project.project import Project, is_game_id
from rulesc.text import quoted
from rulesc.workflows.release import release

_FIRST = "1.0.0"


class InitReport(NamedTuple):
    written: list[Path]
    kept: list[Path]


def init(folder: Path, rules_name: Path, game_id: str) -> InitReport:
    """Write what is missing. The starter game goes only into a project that has no game."""
    if not is_game_id(game_id):
        hint = "Use a to z and digits, with hyphens, as in my-game."
        raise CannotRunError(f"{quoted(game_id)} cannot be a game's id.", hint)
    rules = folder / rules_name
    starter, root = resources.starter_files(), Project(rules).root
    files = {root / "schemas" / "rules.schema.json": resources.schema_files()["rules.schema.json"]}
    is_new = not (rules.is_dir() and Project(rules).game_ids)
    if is_new:
        files[rules / game_id / f"{_FIRST}.yaml"] = starter["game.yaml"]
    kept = [path for path in files if path.exists() or path.is_symlink()]
    written = [path for path in files if path not in kept]
    for path in written:
        write_atomically(path, files[path])
    if is_new:
        release(Project(rules), game_id, _FIRST)
    return InitReport(written, kept)

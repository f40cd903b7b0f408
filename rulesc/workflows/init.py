"""Start a project, or add a game to one. No file is ever overwritten."""

import json
import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.project import git, resources
from rulesc.project.files import read_if_there, write_atomically
from rulesc.project.git_history import GitHistory
from rulesc.project.project import Project, is_game_id
from rulesc.project.settings import SETTINGS_FILE
from rulesc.releases.history import WINDOWS_DEVICE
from rulesc.text import quoted, sentence_case
from rulesc.workflows.release import release

_FIRST = "1.0.0"
_DEFAULT_ID, _DEFAULT_NAME = "my-game", "My game"
_LONGEST_NAME = 60
_EDITOR_SCHEMAS = ("rules.schema.json", "settings.schema.json")
_UNKNOWN_ACTION = "OWNER/rulesc@main  # FILL IN: the repository where your team keeps rulesc"
_RELEASED = "# This version is released, so its rules are frozen. To change them: rulesc new 1.1.0"
_DRAFT = """\
# Try this first: run "rulesc serve --watch", open the address that it prints for this version,
# change the prize's gain below from 10 to 25, and save. The page follows.
# Edit freely until you run "rulesc release 1.0.0". After that, "rulesc new" starts the next one."""


class InitReport(NamedTuple):
    written: list[Path]
    kept: list[Path]
    notes: list[str]
    game_file: Path | None
    """The rules file of the game that was added, if one was."""


def init(
    folder: Path, rules_name: Path, game_id: str | None, action: str | None, *, draft: bool = False
) -> InitReport:
    """Write what is missing. A project that has a game gets another only by `game_id`."""
    if game_id and not is_game_id(game_id):
        hint = "Use a to z and digits, with hyphens, as in my-game."
        raise CannotRunError(f"{quoted(game_id)} cannot be a game's id.", hint)
    if action is not None and not re.fullmatch(r"[\w.-]+/[\w./-]+@[\w./-]+|\./[\w./-]*", action):
        raise CannotRunError(f"{quoted(action)} names no action.", "Write OWNER/REPOSITORY@REF.")
    project = Project(folder / rules_name)
    others = project.game_ids if project.rules.is_dir() else []
    # Faulty settings stop us here, before anything is written.
    default_game = project.settings.default_game if others and game_id else None
    home = folder if project.root.resolve().is_relative_to(folder.resolve()) else project.root
    top = _repository_of(project.root) or home
    workflow, rules_from_top = top / ".github/workflows/rules.yml", _from(top, project.rules)
    # GitHub would take "${{" for the start of an expression.
    rules_input = _yaml(rules_from_top.replace("${{", "${{ '${{' }}"))
    lists = _lists(project, home)
    files = {
        **{
            project.root / "schemas" / name: resources.schema_files()[name]
            for name in _EDITOR_SCHEMAS
        },
        workflow: _starter(
            "workflow.yml",
            ACTION=action or _UNKNOWN_ACTION,
            RULES=rules_input,
            BRANCHES=_default_branches(top),
        ),
        **{path: os.fsencode("\n".join(lines) + "\n") for path, lines in lists.items()},
        project.rules / SETTINGS_FILE: _starter("settings.yaml"),
    }
    game_file = None
    if not others or (game_id and game_id not in others):
        called = game_id or (folder.resolve().name if draft else _DEFAULT_ID)
        name = _name_from(called) if draft or others else _DEFAULT_NAME
        game_file = project.rules / (game_id or _id_from(called)) / f"{_FIRST}.yaml"
        _refuse_used_id(project, game_file.parent.name)
        files[game_file] = _starter("game.yaml", ADVICE=_DRAFT if draft else _RELEASED, NAME=name)
    kept = [path for path in files if path.exists() or path.is_symlink()]
    written = [path for path in files if path not in kept]
    for path in written:
        write_atomically(path, files[path])

    notes = [
        f"Add this line to {path.as_posix()}: {line}"
        for path, lines in lists.items()
        for line in lines
        if os.fsencode(line) not in (read_if_there(path) or b"").splitlines()
    ]
    if workflow in written and action is None:
        notes.append(f"Before you use GitHub, fill in the marked line of {workflow.as_posix()}.")
    elif not others and not _has_step(workflow, rules_input):
        notes.append(f"Add a step to {workflow.as_posix()} with the input rules: {rules_input}")
    if game_file is None:
        if game_id or draft:
            which = f"the game {game_id}" if game_id else "a game"
            notes.append(f"This project already has {which}. To add another, pass --game NEW-ID.")
    elif not draft:
        receipt = release(Project(project.rules), game_file.parent.name, _FIRST)
        notes += [warning.message for warning in receipt.warnings]
        notes.append(
            f"{game_file.parent.name} {_FIRST} is released, and so frozen: rulesc new starts its "
            "next version. To begin with a game that you can edit at once, use init with --draft."
        )
    if game_file and len(others) == 1 and not default_game:
        notes.append(
            f"There are now two games, so commands that took {others[0]} unasked need --game. To "
            f"keep them as they were, add this line to {(project.rules / SETTINGS_FILE).as_posix()}"
            f": default_game: {_yaml(others[0])}"
        )
    return InitReport(written, kept, notes, game_file)


def _refuse_used_id(project: Project, game_id: str) -> None:
    # Git can be asked only about a folder that is there.
    project.rules.mkdir(parents=True, exist_ok=True)
    if _FIRST in GitHistory(project.rules).of(game_id):
        message = (
            f"The default branch has already released a {game_id} {_FIRST}, "
            "and a number is never used again."
        )
        raise CannotRunError(message, "Give the new game another id, with --game.")


def _lists(project: Project, home: Path) -> dict[Path, list[str]]:
    """Return the lines that keep other tools off rulesc's own files, by the file they go in."""
    root = project.root
    return {
        root / ".gitattributes": [
            f"{_attributes_pattern(_from(root, project.rules))}/*/released/** -text",
            "site/** -text linguist-generated",
        ],
        root / ".gitignore": ["site/*/drafts/"],
        # Prettier reads this only in the folder where it is run.
        home / ".prettierignore": [
            f"/{_pattern(_from(home, project.site))}/",
            f"/{_pattern(_from(home, project.rules))}/*/released/",
            *(f"/{_pattern(_from(home, root / 'schemas' / name))}" for name in _EDITOR_SCHEMAS),
        ],
    }


def _pattern(path: str) -> str:
    """Return a pattern in the manner of .gitignore that stands for this path."""
    escaped = re.sub(r"[\\*?[\]]|^[#!]", r"\\\g<0>", path)
    return re.sub(r"[\r\n]", "?", escaped)


def _attributes_pattern(path: str) -> str:
    """In .gitattributes, a blank ends the pattern, and a quotation mark may open one."""
    return re.sub(r"[ \t]", "[[:blank:]]", _pattern(path)).replace('"', '\\"')


def _default_branches(top: Path) -> str:
    """A new repository's default branch will have one of the usual names."""
    names = {*git.USUAL_BRANCHES, *map(git.branch_name, git.default_branch(top))} - {"HEAD"}
    return ", ".join(_yaml(re.sub(r"[+!]", r"\\\g<0>", name)) for name in sorted(names))


def _has_step(workflow: Path, rules_input: str) -> bool:
    folder = re.escape(os.fsencode(rules_input[1:-1]))
    stated = rb"""\brules: *["']?(\./)?%b/?["']? *([,}#\r\n]|$)""" % folder
    text = read_if_there(workflow) or b""
    return bool(re.search(stated, text)) or (rules_input == '"rules"' and b"rules:" not in text)


def _repository_of(folder: Path) -> Path | None:
    """Return the top of the repository that a folder is in, or will be in once it is made."""
    whole = folder.resolve()
    top = git.top_of(next(path for path in (whole, *whole.parents) if path.is_dir()))
    return (
        git.relative(top.resolve(), Path.cwd().resolve())
        if top and not folder.is_absolute()
        else top
    )


def _from(start: Path, path: Path) -> str:
    # The last part stays as it is named, even if it is a link.
    return git.relative(path.parent.resolve() / path.name, start.resolve()).as_posix()


def _starter(file: str, **values: str) -> bytes:
    text = resources.starter_files()[file].decode()
    return re.sub(r"@([A-Z]+)@", lambda mark: values[mark[1]], text).encode(errors="replace")


def _id_from(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c != "'")
    id = "-".join(re.findall(r"[a-z0-9]+", bare))[:_LONGEST_NAME].strip("-") or _DEFAULT_ID
    return id if is_game_id(id) and not WINDOWS_DEVICE.fullmatch(id) else f"{id}-game"


def _name_from(title: str) -> str:
    """Return a game's name as YAML, without the braces that would make a placeholder."""
    shown = "".join(c if c.isprintable() and c not in "{}_-" else " " for c in title)
    name = " ".join(unicodedata.normalize("NFC", shown)[:_LONGEST_NAME].split())
    name = sentence_case(name) or _DEFAULT_NAME
    return name if re.fullmatch(r"[A-Za-z]+( [A-Za-z]+)+", name) else _yaml(name)


def _yaml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

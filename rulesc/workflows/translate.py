"""Write and update the games' PO files, and count what each still lacks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError, Diagnostic, raise_errors
from rulesc.model.game import Json
from rulesc.project.files import write_atomically
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.settings import SETTINGS_FILE
from rulesc.project.translations import TranslationFile, shipped
from rulesc.text import listing, one_line, quoted
from rulesc.translations.po_file import forms_of
from rulesc.translations.update import Wanted, updated
from rulesc.words.catalogue import comments, own_messages
from rulesc.words.translation import Key
from rulesc.workflows.check import check_project
from rulesc.workflows.messages import game_messages


class Progress(NamedTuple):
    game: str
    language: str
    path: Path
    total: int
    translated: int
    fuzzy: int
    is_stale: bool
    """Whether the file needed updating."""

    def as_json(self) -> Json:
        counts = {"total": self.total, "translated": self.translated, "fuzzy": self.fuzzy}
        names = {"game": self.game, "language": self.language, "path": self.path.as_posix()}
        return names | counts | {"was_up_to_date": not self.is_stale}


def translate(
    project: Project,
    game_id: str | None,
    language: str | None = None,
    *,
    with_own: bool = False,
    dry_run: bool = False,
) -> tuple[list[Progress], list[Diagnostic]]:
    """Return each file's progress, and the warnings about it. With any error, write nothing."""
    with project.locked():
        if not project.settings.languages:
            hint = f"List them in {(project.rules / SETTINGS_FILE).as_posix()}: languages: [de, ja]"
            raise CannotRunError("This project has no languages to translate into.", hint)
        tags = _chosen(project.settings.languages, language)
        report = check_project(project, game_id)
        raise_errors(report.diagnostics)
        folders = project.games() if game_id is None else [project.game(game_id)]
        updates = [
            update
            for folder in folders
            for update in _updates(project, folder, report.drafts, tags, with_own)
        ]
        for progress, text in updates:
            if text is not None and not dry_run:
                write_atomically(progress.path, text.encode())
    warnings = [found for found in report.diagnostics if found.file.lower().endswith(".po")]
    return [progress for progress, _ in updates], warnings


def _chosen(listed: Sequence[str], language: str | None) -> Sequence[str]:
    if language is None:
        return listed
    if tags := [tag for tag in listed if tag.lower() == language.replace("_", "-").lower()]:
        return tags
    hint = f"{SETTINGS_FILE} lists {listing(listed)}. Add it there first."
    raise CannotRunError(f"{quoted(language)} is not one of this project's languages.", hint)


def _updates(
    project: Project,
    folder: GameFolder,
    drafts: list[tuple[str, str]],
    tags: Sequence[str],
    with_own: bool,
) -> Iterator[tuple[Progress, str | None]]:
    of_game = game_messages(project, folder, drafts)
    for tag in tags:
        yield _update(folder.id, project.translations(folder)[tag], of_game, with_own)


def _update(
    game: str, file: TranslationFile, of_game: Mapping[Key, Wanted], with_own: bool
) -> tuple[Progress, str | None]:
    po, ours, wanted = file.read(), shipped(file.tag), dict(of_game)
    reworded = {key for key, entry in po.live.items() if any(forms_of(entry))}
    remarked = {key for key, entry in po.live.items() if entry.tcomment}
    for key, (message, phrase) in own_messages().items():
        if key not in ours:
            wanted[key] = Wanted(message, comments(phrase))
        elif with_own or key in reworded or key in remarked:
            usual = one_line(" | ".join(dict.fromkeys(ours[key].texts)))
            wanted[key] = Wanted(message, [*comments(phrase), f"Left empty, it reads: {usual}"])
    needed = [key for key in wanted if key not in ours or key in reworded]
    usable = file.checked.catalogue
    done = sum(key in usable and usable[key].serves(wanted[key].message) for key in needed)
    fuzzy = sum(key in po.live and po.live[key].fuzzy for key in needed)
    text = updated(po, file.tag, game, wanted)
    return Progress(game, file.tag, file.path, len(needed), done, fuzzy, text is not None), text

"""The site with its drafts, in memory, where nobody can upload it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rulesc.project import resources
from rulesc.project.project import Project
from rulesc.project.themes import theme_of
from rulesc.publish.site import Publication, released_files, site_files
from rulesc.publish.theme import File, Theme
from rulesc.workflows.build import checked
from rulesc.workflows.check import CheckReport
from rulesc.workflows.publication import publications


class Previewer:
    """Checks the whole project each time, but keeps the pages of releases until an input changes.

    Inputs are compared by content, so neither a file's time nor a missed event can mislead it.
    """

    def __init__(self, rules: Path, game_id: str | None) -> None:
        self._rules = rules
        self._game_id = game_id
        self._kept: dict[str, tuple[object, list[File]]] = {}

    def build(self) -> tuple[dict[str, bytes], CheckReport]:
        project = Project(self._rules)
        with project.locked():
            report = checked(project, self._game_id)
            files = site_files(
                publications(project, report.drafts, report.diagnostics),
                theme_of(project, project.settings),
                resources.schema_files(),
                link_drafts=True,
                released=partial(self._released, project),
            )
            return dict(files), report

    def _released(self, project: Project, game: Publication, themes: Sequence[Theme]) -> list[File]:
        folder = project.game(game.id)
        inputs = (
            themes[0].settings,
            themes[0].files,
            [file.content for file in project.translations(folder).values()],
            # A record holds its bundle's hash.
            [(release, folder.replaced(release)) for release in game.releases],
        )
        if game.id not in self._kept or self._kept[game.id][0] != inputs:
            self._kept[game.id] = inputs, list(released_files(game, themes))
        return self._kept[game.id][1]

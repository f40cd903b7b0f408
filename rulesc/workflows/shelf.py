"""Gathers all that there is to publish of one game."""

from functools import partial

from rulesc.diff import compare
from rulesc.model.change import Change
from rulesc.model.release import Release
from rulesc.project.game_folder import GameFolder
from rulesc.publish.site import Shelf
from rulesc.workflows.history import released_game
from rulesc.workflows.rules import rules_of


def shelf(folder: GameFolder, drafts: list[tuple[str, str]]) -> Shelf:
    bundles = (rules_of(folder, version).bundle() for game, version in drafts if game == folder.id)
    game_of = partial(released_game, folder)

    def changes_in(release: Release) -> tuple[str | None, list[Change]]:
        before = folder.followed(release)
        return (
            (before.version, compare(game_of(before), game_of(release))) if before else (None, [])
        )

    releases = list(folder.releases.all())
    return Shelf(folder.id, releases, folder.releases.bundle, game_of, changes_in, bundles)

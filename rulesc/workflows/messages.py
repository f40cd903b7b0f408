"""What a game gives its translators: each message that publishing all of it asks for."""

from dataclasses import replace

from rulesc.drafts.rules import Released
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.themes import theme_of
from rulesc.publish.site import site_files
from rulesc.translations.update import Wanted
from rulesc.words.catalogue import comments, own_messages, say_rebalanced, text_comments
from rulesc.words.translation import Key, Recorder
from rulesc.workflows.playtest import draft_page
from rulesc.workflows.publication import publication


def game_messages(
    project: Project, folder: GameFolder, drafts: list[tuple[str, str]]
) -> dict[Key, Wanted]:
    """Return the designer's words in every version, and then the phrases with the game's nouns."""
    recorder = Recorder()
    versions = publication(folder, drafts, (), [recorder])
    theme = theme_of(project, project.settings)
    for _ in site_files([versions], theme, {}):
        pass
    # A release has no playtest page on the site, but `rulesc play` makes one.
    for release in versions.releases[:1]:
        draft_page(theme, Released(folder, release), recorder)
    games = [versions.game_of(release) for release in versions.releases]
    games += [versions.preview_of(version).game for version in versions.drafts]
    for game in games:
        say_rebalanced(replace(game, language=recorder))
    asked = [each for key, each in recorder.asked.items() if key not in own_messages()]
    return {
        message.key: Wanted(message, comments(phrase) if phrase else text_comments(message))
        for message, phrase in sorted(asked, key=lambda each: each[1] is not None)
    }

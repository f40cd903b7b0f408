"""Make the page on which people play one version."""

from collections.abc import Iterator

from rulesc.diagnostics import RulesError
from rulesc.drafts.find import player_counts
from rulesc.drafts.prepare import prepare
from rulesc.drafts.rules import Rules
from rulesc.model.bundle import read_game, with_variant
from rulesc.model.figures import Skill
from rulesc.model.game import Json
from rulesc.model.language import ENGLISH, Language
from rulesc.project import resources
from rulesc.project.project import Project
from rulesc.project.themes import theme_of
from rulesc.publish.site import PLAYTEST
from rulesc.publish.theme import Theme
from rulesc.report.playtest import Opening, Way, page
from rulesc.source.patch import assumptions, with_set
from rulesc.words.translated import translated
from rulesc.workflows.replays import replay_head


def playtest_page(
    project: Project,
    rules: Rules,
    players: int | None,
    variant: str | None,
    seed: int | None,
    language: Language = ENGLISH,
    skill: Skill | None = None,
) -> str:
    """The page opens with this match, and offers every other. With no seed, each visit differs."""
    # These refuse an unknown variant, rules with no turn, and a wrong number of players.
    player_counts(prepare(rules, variant).game, players)
    head, theme = replay_head(rules), theme_of(project, project.settings)
    opening = Opening(players, variant, seed, skill or "good")
    return page(theme, resources.engine_source(), head, list(_ways(rules, head, language)), opening)


def draft_page(theme: Theme, draft: Rules, language: Language | None = None) -> bytes | None:
    """Return the page that stands beside a draft's preview, if the draft can be played."""
    try:
        head = replay_head(draft)
    except RulesError:
        # What a draft assumes is no part of its rules, so it must not stop their preview.
        return None
    if not (ways := list(_ways(draft, head, language or theme.language))):
        return None
    path = PLAYTEST % (head["game"], head["version"])
    return page(theme, resources.engine_source(), head, ways, Opening(), path).encode()


def _ways(rules: Rules, head: Json, language: Language) -> Iterator[Way]:
    game, source = translated(read_game(head["bundle"]), language), rules.loaded.source
    if game.play.turn:
        yield Way(game, None, head["assumed"])
    for variant in game.variants:
        if variant.overrides is not None and (varied := with_variant(game, variant)).play.turn:
            yield Way(varied, variant, assumptions(with_set(source, variant.id).data))

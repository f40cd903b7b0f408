"""The rules page as text."""

from rulesc.drafts.find import find_variant, player_counts
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH
from rulesc.publish.outline import outline
from rulesc.publish.plain import page_text
from rulesc.words.translated import reworded


def show(game: Game, players: int | None, variant_id: str | None, markdown: bool) -> str:
    if game.language is ENGLISH:
        game = reworded(game, ENGLISH)
    variant = find_variant(game, variant_id)
    if variant:
        game = with_variant(game, variant)
    return page_text(outline(game, variant), player_counts(game, players)[0], markdown)

"""The rules page as text."""

from rulesc.diagnostics import CannotRunError
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Variant
from rulesc.model.language import ENGLISH
from rulesc.publish.outline import outline
from rulesc.publish.plain import page_text
from rulesc.source.finding import suggest
from rulesc.text import counted, quoted
from rulesc.words.translated import reworded


def show(game: Game, players: int | None, variant_id: str | None, markdown: bool) -> str:
    if game.language is ENGLISH:
        game = reworded(game, ENGLISH)
    variant = find_variant(game, variant_id)
    if variant:
        game = with_variant(game, variant)
    return page_text(outline(game, variant), player_counts(game, players)[0], markdown)


def find_variant(game: Game, id: str | None) -> Variant | None:
    variants = {variant.id: variant for variant in game.variants}
    if id is None or id in variants:
        return variants.get(id or "")
    hint = suggest(id, variants, "variants") or "It has no variants."
    raise CannotRunError(f"{game.id} {game.version} has no variant {quoted(id)}.", hint)


def player_counts(game: Game, players: int | None) -> range:
    """Return the count that was asked for, or all of the game's."""
    if players is None:
        return game.players
    if players not in game.players:
        fewest, most = game.players[0], counted(game.players[-1], "player")
        allowed = most if len(game.players) == 1 else f"{fewest} to {most}"
        raise CannotRunError(f"This game is for {allowed}, not {players}.")
    return range(players, players + 1)

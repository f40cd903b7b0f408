"""Sentences on where a board's paths lead, on its markers, and on contests."""

from collections.abc import Iterator

from rulesc.model.game import Game
from rulesc.words.effects import Speaker
from rulesc.words.grammar import any_of, say, sentences, whole, with_commas
from rulesc.words.names import contest_name, marker_name
from rulesc.words.phrases import board as ph
from rulesc.words.phrases import effects, playtest, rules


@whole
def paths_list(game: Game) -> str:
    """Return every step that does not lead to the next number, as a list."""
    lines = [say(game, ph.PATHS)]
    for space, exits in sorted(game.board.paths.items()):
        phrase = ph.FORKS if exits[1:] else ph.LEADS_TO
        lines.append(say(game, phrase, place=_space(game, space), exits=_exits(game, space)))
    last = game.board.size
    if game.board.shape == "ring" and last not in game.board.paths:
        lines.append(say(game, ph.LEADS_TO, place=_space(game, last), exits=_exits(game, last)))
    return "\n- ".join(map(game.language.capitalised, lines))


def about_space(game: Game, space: int) -> Iterator[str]:
    """Yield what is special about a space, whatever its tile."""
    if space in game.board.paths:
        yield _way_on(game, space)
    for id, marker in game.markers.items():
        if marker.starts == space:
            said = say(game, ph.MARKER_STARTS_HERE, name=marker_name(game, id))
            yield game.language.capitalised(said)


@whole
def marker_sentence(game: Game, id: str) -> str:
    starts, spots = game.markers[id].starts, game.spots_of(id)
    start = say(game, ph.MARKER_STARTS, name=marker_name(game, id), place=_space(game, starts))
    said = [game.language.capitalised(start)]
    if set(spots) - {starts}:
        said.append(say(game, ph.MARKER_MOVES, numbers=with_commas(game.language, spots)))
    return sentences(game.language, said)


@whole
def contest_sentence(game: Game, id: str, players: int) -> str:
    speaker, said = Speaker(game, [players]), [say(game, ph.CONTEST, name=contest_name(game, id))]
    for place, prize in enumerate(game.contests[id].prizes, 1):
        clause = say(game, effects.IF_PLACED, place, clause=speaker.plain(prize))
        said.append(say(game, effects.SENTENCE, clause=game.language.capitalised(clause)))
    return sentences(game.language, said)


@whole
def _way_on(game: Game, space: int) -> str:
    phrase = ph.HERE_FORKS if game.board.paths[space][1:] else ph.HERE_LEADS_TO
    return say(game, phrase, exits=_exits(game, space))


def _exits(game: Game, space: int) -> str:
    return any_of(game.language, (_space(game, exit) for exit in game.board.exits(space)))


def _space(game: Game, number: int) -> str:
    """A track's ends may lie beyond its numbers."""
    if 1 <= number <= game.board.size:
        return say(game, playtest.PLAIN["space"], number=number)
    return say(game, rules.FINISH_NAME if number else rules.START_NAME)

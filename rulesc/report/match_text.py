"""One match in words: what it assumes, each turn, and how it ends."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rulesc.engine import NOBODY, Ending, Player, Start
from rulesc.model.game import Game, Json
from rulesc.model.things import things_of
from rulesc.replay.turns import MOST_TOLD, Turn
from rulesc.report.blocks import Block
from rulesc.report.telling import Narrator
from rulesc.words.grammar import all_of, sentences
from rulesc.words.names import game_name, marker_name

_LINES_OF_A_RUNAWAY = 40
# Labels that stand side by side on the page need no grammar between them.
_row = " | ".join


def opening_blocks(
    game: Game, variant: str | None, assumed: Json, players: int, seed: int, is_good: bool
) -> Iterator[Block]:
    narrator = Narrator(game, players)
    title = f"{game_name(game)} {game.version}" + (f" ({variant})" if variant else "")
    labels = [title, narrator.say("for_players", players), narrator.say("seed", seed=str(seed))]
    yield Block(_row(labels), is_heading=True)
    yield Block(narrator.say("each_turn", rule=narrator.sentences(game.play.turn)))
    starts = [marker.starts for marker in game.markers.values()]
    if starts:
        yield Block(_row(_markers(game, narrator, starts)))
    yield from (Block(lead, lines) for lead, lines in narrator.assumptions(assumed, is_good))


def match_blocks(game: Game, turns: Iterable[Turn]) -> Iterator[Block]:
    """`turns` holds one or more, and may stop before the game does."""
    for number, turn in enumerate(turns, 1):
        round, seat, _, players, *_ = turn.before
        narrator = Narrator(game, len(players))
        lines = narrator.lines(turn)
        if turn.ending.is_cut_off or len(turn.steps) >= MOST_TOLD:
            lines = iter([*islice(lines, _LINES_OF_A_RUNAWAY), narrator.say("and_so_on")])
        heading = narrator.say("turn", number=number, round=round, who=narrator.player(seat))
        told = list(lines) or [narrator.sentences(())]
        yield Block(_row([heading, *_standing(game, narrator, players[seat])]), told)
    table = [
        _row(
            [
                narrator.player(seat),
                *_standing(game, narrator, player),
                *_lots(game, narrator, turn.after, seat),
            ]
        )
        for seat, player in enumerate(turn.after.players)
    ]
    table += _lots(game, narrator, turn.after, NOBODY)
    table += _markers(game, narrator, turn.after.markers)
    if game.coins and game.coins.pot is not None:
        table.append(narrator.say("pot", turn.after.pot))
    yield Block(_ending(game, narrator, turn, number), table)


def _standing(game: Game, narrator: Narrator, player: Player) -> Iterator[str]:
    if player.is_retired:
        yield narrator.say("is_retired")
    elif player.is_out:
        yield narrator.say("is_out")
        return
    else:
        yield narrator.say("on", place=narrator.place(player.space))
    for thing, count in zip(things_of(game), player.holdings, strict=True):
        if count or (thing == "coins" and game.coins):
            yield narrator.say("amount", count, thing)
    if player.is_waiting:
        yield narrator.say("is_waiting")
    if player.skips and not player.is_retired:
        yield narrator.say("has_skips", player.skips)


def _lots(game: Game, narrator: Narrator, table: Start, owner: int) -> Iterator[str]:
    places = [
        narrator.say("at_level", place=narrator.place(space), level=level)
        if level
        else narrator.place(space)
        for space, whose, level in table.lots
        if whose == owner
    ]
    if places:
        key = "no_owner" if owner == NOBODY else "owns"
        yield narrator.say(key, places=all_of(game.language, places))


def _markers(game: Game, narrator: Narrator, spaces: Sequence[int]) -> Iterator[str]:
    for id, space in zip(game.markers, spaces, strict=True):
        yield narrator.say("marker_on", name=marker_name(game, id), place=narrator.place(space))


def _ending(game: Game, narrator: Narrator, last: Turn, turns: int) -> str:
    if last.ending == Ending.NONE:
        return narrator.say("stopped", turns)
    if last.ending.is_cut_off:
        return narrator.ending(last)
    return sentences(game.language, [narrator.say("over", turns), narrator.ending(last)])

"""What happened in one turn, a line for each step."""

from collections.abc import Iterator
from typing import assert_never

from rulesc.engine.program import Ask, Op
from rulesc.engine.state import Event, Player
from rulesc.model.effects import Choice, Count, Draw, Move, MoveBy, Roll
from rulesc.model.game import Game, Tile
from rulesc.replay.record import Happening, Question, Turn
from rulesc.text import counted, listing, place_label, sentence_case
from rulesc.words.dice import die_name, roll
from rulesc.words.effects import Speaker
from rulesc.words.english import names_several_dice

_VERBS = {Op.GAIN: "gains", Op.EVERYONE_GAINS: "gains", Op.LOSE: "loses", Op.SPEND: "spends"}


def player_name(seat: int) -> str:
    return f"Player {seat + 1}"


def standing(game: Game, player: Player) -> str:
    """Return "on Tax (15), with 40 coins and 1 shield"."""
    if player.is_out:
        return "out"
    held = [_coins(player.coins)] if game.coins else []
    if player.shields:
        held.append(counted(player.shields, "shield"))
    return f"on {_place(game, player.space)}" + (f", with {listing(held)}" if held else "")


def turn_lines(game: Game, turn: Turn) -> Iterator[str]:
    narrator = _Narrator(game, turn)
    for step in turn.steps:
        line = narrator.answer(step) if isinstance(step, Question) else narrator.happening(step)
        if line:
            yield line


class _Narrator:
    def __init__(self, game: Game, turn: Turn) -> None:
        self._game = game
        self._players = [len(turn.before)]
        self._mover = player_name(turn.seat)
        self._face = 0
        self._origin = 0
        self._steps: int | None = None
        """The move that is under way, which its arrival tells of. None for a jump."""

    def answer(self, question: Question) -> str:
        effect = question.origin.effect
        match question.asks:
            case Ask.FACE:
                assert isinstance(effect, MoveBy | Roll)
                return self._roll(effect, question.answer)
            case Ask.CARD:
                assert isinstance(effect, Draw)
                deck = self._game.decks[effect.deck]
                card = deck.cards[question.answer]
                rule = self._rule(card, on_card=True) or "Nothing happens."
                return f"{self._mover} draws {card.name} ({deck.name}). {rule}"
            case Ask.OPTION:
                assert isinstance(effect, Choice)
                return self._pick(effect, question)
            case Ask.NOTHING | Ask.TURN | Ask.OVER | Ask.CUT_OFF:
                raise ValueError(f"{question.asks.name} is not a question within a turn.")
        assert_never(question.asks)

    def happening(self, seen: Happening) -> str | None:
        who, n, player = player_name(seen.seat), seen.n, seen.player
        match seen.event:
            case Event.EFFECT:
                return self._effect(seen)
            case Event.LANDED:
                space = self._game.spaces.get(n)
                rule = self._rule(space.tile) if space and space.tile else None
                return f"{self._arrival(n)} {rule}" if rule else self._arrival(n)
            case Event.STOPPED:
                return self._stop(seen)
            case Event.STAYED:
                return f"{who} stays, because {counted(n, 'step')} would pass the finish."
            case Event.SENT:
                return f"Pieces collide, and {who} goes back to {_place(self._game, n)}."
            case Event.BONUS:
                return f"{who} gains {_coins(n)} as the start bonus, and has {player.coins:,}."
            case Event.COINS:
                return f"{who} {_VERBS[seen.op]} {_coins(abs(n))}, and has {player.coins:,}."
            case Event.SHIELDED:
                return f"{who} uses up a shield instead of losing {_coins(n)}."
            case Event.BROKE:
                return f"{who} is broke."
            case Event.OUT:
                return f"{who} is out of the game."
            case Event.NO_OPTION:
                return f"{who} cannot pay for any option, so the choice is passed over."
            case Event.SKIPPED:
                more = f", and {player.skips} more after it" if player.skips else ""
                return f"{who} misses this turn{more}."
            case Event.AGAIN:
                return f"{who} goes again."
            case Event.ROUND_OVER:
                return None
        assert_never(seen.event)

    def _effect(self, seen: Happening) -> str | None:
        """Most effects are told by their question, or by the events that follow them."""
        effect = seen.origin.effect
        count = effect.count if isinstance(effect, Count) else 0
        match seen.op:
            case Op.MOVE | Op.MOVE_BY:
                self._origin = seen.player.space
                self._steps = effect.spaces if isinstance(effect, Move) else self._face
                return None if self._steps else f"{self._mover} does not move."
            case Op.GO_TO:
                self._steps = None
                return None
            case Op.SHIELD:
                held = seen.player.shields + count
                return f"{self._mover} gains {counted(count, 'shield')}, and has {held:,}."
            case Op.GO_AGAIN:
                return f"{self._mover} earns {counted(count, 'extra go', 'extra goes')}."
            case Op.SKIP_TURNS:
                return f"{self._mover} will miss {counted(seen.player.skips + count, 'turn')}."
            case Op.ROLL | Op.IF_ROLLED | Op.DRAW | Op.CHOICE:
                return None
            case Op.GAIN | Op.EVERYONE_GAINS | Op.LOSE | Op.SPEND:
                return None
        assert_never(seen.op)

    def _roll(self, effect: MoveBy | Roll, answer: int) -> str:
        self._face = self._game.dice[effect.die].faces[answer]
        verb = "show" if names_several_dice(effect.die) else "shows"
        shows = f"{sentence_case(_die(self._game, effect.die))} {verb} {self._face}"
        if isinstance(effect, MoveBy):
            return f"{shows}."
        if self._face in effect.needs:
            shows, follows = f"{shows}, which the rule looks for", effect.then
        else:
            shows, follows = f"{shows}, not {listing(effect.needs, 'or')}", effect.otherwise
        return f"{shows}." if follows else f"{shows}. Nothing comes of it."

    def _pick(self, choice: Choice, question: Question) -> str:
        speaker = Speaker(self._game, self._players, in_option=True)
        option = choice.options[question.answer]
        rule = speaker.sentences(option) if option else "Do nothing."
        closed = [n + 1 for n in range(len(choice.options)) if n not in question.open]
        why = f" cannot pay for option {listing(closed, 'or')}, and" if closed else ""
        picks = f"picks option {question.answer + 1} of {len(choice.options)}"
        return f'{self._mover}{why} {picks}: "{rule}"'

    def _arrival(self, space: int) -> str:
        place, steps, finish = _place(self._game, space), self._steps, self._game.board.finish
        if steps is None:
            return f"{self._mover} goes to {place}."
        move = f"{self._mover} moves {'forward' if steps > 0 else 'back'} {abs(steps)}"
        if finish is not None and space < finish < self._origin + steps:
            return f"{move}, and bounces back from the finish to {place}."
        return f"{move} to {place}."

    def _stop(self, seen: Happening) -> str:
        if not self._game.effects_at(seen.n):
            return self._arrival(seen.n)
        would_chain = self._game.play.chain or seen.origin.holder.kind == "turn"
        why = "another piece is there" if would_chain else "a space or card moved the piece there"
        return f"{self._arrival(seen.n)} It does not take effect, because {why}."

    def _rule(self, tile: Tile, on_card: bool = False) -> str | None:
        if tile.effects:
            return f'"{Speaker(self._game, self._players, on_card).sentences(tile.effects)}"'
        return "Its rule is only in words, and is not played." if tile.text or tile.note else None


def _die(game: Game, id: str) -> str:
    """A die that the game's own phrase names keeps that name: "the wheel"."""
    return f"the {id.replace('-', ' ')}" if roll(game, id) == game.take_turn else die_name(game, id)


def _place(game: Game, number: int) -> str:
    name = game.space_name(number)
    if name and not 1 <= number <= game.board.size:
        return name
    return place_label(name, [number]) if name else f"space {number}"


def _coins(count: int) -> str:
    return "1 coin" if count == 1 else f"{count:,} coins"

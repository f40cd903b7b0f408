"""What happened in one turn, a line for each step."""

from collections.abc import Iterator
from typing import assert_never

from rulesc.engine.program import Ask, Op, Who
from rulesc.engine.state import Event
from rulesc.model.effects import Choice, Draw, If, MoveBy, Roll, RollOnly, Spin
from rulesc.model.game import Game, Tile
from rulesc.replay.record import Happening, Question, Turn
from rulesc.report import payment_words
from rulesc.report.condition_words import finding
from rulesc.report.match_names import english_roll, place, player_name, so_many, wheel_name
from rulesc.text import listing, sentence_case
from rulesc.words.dice import are_several
from rulesc.words.effects import Speaker
from rulesc.words.names import deck_name, name_of
from rulesc.words.nouns import die_noun
from rulesc.words.phrases import effects as ph

_ENDS_THE_TURN = ("both_to_start", "return")
_NOBODY = "There is no other player, so nothing happens."


def turn_lines(game: Game, turn: Turn) -> Iterator[str]:
    return _Narrator(game, turn).lines()


class _Narrator:
    def __init__(self, game: Game, turn: Turn) -> None:
        self._game = game
        self._turn = turn
        self._players = [len(turn.before)]
        self._mover = player_name(turn.seat)
        self._index = 0
        self._last_line = ""
        self._faces: list[int] = []
        """Those that have fallen so far, in the middle of a roll."""
        self._shown = ""
        """A roll that is told together with what the rule looks for."""
        self._tests_held = 0
        self._move: str | None = None
        """A move that is held back, to share a line with its arrival if nothing comes between."""

    def lines(self) -> Iterator[str]:
        for index, step in enumerate(self._turn.steps):
            self._index = index
            line = self._answer(step) if isinstance(step, Question) else self._happening(step)
            if line:
                yield from self._held_back()
                yield line
                self._last_line = line
        yield from self._held_back()

    def _held_back(self) -> Iterator[str]:
        move, self._move = self._move, None
        if move:
            yield move

    def _next(self, *passing_over: Event) -> Happening | None:
        """Return what the engine told next, for a line that needs to know how a step came out."""
        steps = self._turn.steps
        later = (steps[index] for index in range(self._index + 1, len(steps)))
        told = (step for step in later if isinstance(step, Happening))
        return next((seen for seen in told if seen.event not in passing_over), None)

    def _answer(self, question: Question) -> str | None:
        effect = question.origin.effect
        match question.asks:
            case Ask.FACE:
                assert isinstance(effect, MoveBy | Roll | RollOnly)
                return self._roll(effect, question.answer)
            case Ask.CARD:
                assert isinstance(effect, Draw)
                deck = self._game.decks[effect.deck]
                card = deck.cards[question.answer]
                rule = self._rule(card, on_card=True) or "Nothing happens."
                name = name_of(self._game, card, "card")
                return f"{self._mover} draws {name} ({deck_name(self._game, deck)}). {rule}"
            case Ask.WEDGE:
                assert isinstance(effect, Spin)
                wheel = self._game.wheels[effect.wheel]
                wedge = wheel.wedges[question.answer]
                rule = self._rule(wedge, on_card=True) or "Nothing happens."
                name = name_of(self._game, wedge, "wedge")
                return f"{self._mover} spins {name} ({wheel_name(self._game, wheel.id)}). {rule}"
            case Ask.OPTION:
                assert isinstance(effect, Choice)
                return self._pick(effect, question)
            case Ask.PLAYER:
                return f"{self._mover} picks {player_name(question.answer)}."
            case Ask.NOTHING | Ask.TURN | Ask.OVER | Ask.CUT_OFF:
                raise ValueError(f"{question.asks.name} is not a question within a turn.")
        assert_never(question.asks)

    def _happening(self, seen: Happening) -> str | None:
        game, who, n, effect = self._game, player_name(seen.seat), seen.n, seen.origin.effect
        match seen.event:
            case Event.EFFECT:
                return self._effect(seen)
            case Event.MOVES:
                self._move = self._moves(seen)
                return None
            case Event.PASSED:
                tile = game.spaces[n].tile
                assert tile
                rule = Speaker(game, self._players).sentences(tile.on_pass)
                return f'{who} passes {place(game, n)}. "{rule}"'
            case Event.LANDED:
                space = game.spaces.get(n)
                return self._arrival(seen, self._rule(space.tile) if space and space.tile else None)
            case Event.STOPPED:
                return self._arrival(seen, self._why_not(seen) if game.effects_at(n) else None)
            case Event.STAYED:
                return f"{who} stays, because {so_many(n, 'step', 'steps')} would pass the finish."
            case Event.SENT:
                return self._sent(seen)
            case Event.BONUS:
                return payment_words.bonus(game, seen)
            case Event.GAVE:
                return self._gave(seen)
            case Event.RECEIVED:
                if seen.instruction.who == Who.POT:
                    return payment_words.from_pot(game, seen)
                is_told = seen.instruction.op in (Op.TAKE, Op.PAY)
                return None if is_told else payment_words.gain(game, seen)
            case Event.SHIELDED:
                return payment_words.shielded(game, seen)
            case Event.BROKE:
                return f"{who} is broke."
            case Event.OUT:
                return f"{who} is out of the game."
            case Event.TESTED:
                return self._tested(seen)
            case Event.SHUFFLED:
                assert isinstance(effect, Draw)
                deck = deck_name(game, game.decks[effect.deck])
                return f"The deck ({deck}) is empty, and is shuffled again."
            case Event.NO_ANSWER:
                if seen.instruction.asks == Ask.PLAYER:
                    return _NOBODY
                return f"{who} cannot pay for any option, so the choice is passed over."
            case Event.SKIPPED:
                more = f", and {seen.player.skips:,} more after it" if seen.player.skips else ""
                return f"{who} misses this turn{more}."
            case Event.MISSED:
                return f"{who} is still waiting, and misses this turn."
            case Event.FREED:
                return f"{who} is freed."
            case Event.AGAIN:
                return f"{who} goes again."
            case Event.ROUND_OVER | Event.STALLED:
                return None
        assert_never(seen.event)

    def _effect(self, seen: Happening) -> str | None:
        """Most effects are told by their question, or by the events that follow them."""
        who, instruction = player_name(seen.seat), seen.instruction
        op, n = instruction.op, instruction.n
        match op:
            case Op.MOVE | Op.MOVE_BY | Op.MOVE_ROLLED | Op.MOVE_AGAIN | Op.ADVANCE:
                then = self._next()
                moves = then is not None and then.event in (Event.MOVES, Event.STAYED)
                return None if moves or self._faces else f"{who} does not move."
            case Op.GO_TO:
                self._move = f"{who} goes to {place(self._game, n)}."
                return None
            case Op.GO_AGAIN:
                return f"{who} earns {so_many(n, 'extra go', 'extra goes')}."
            case Op.SKIP_TURNS:
                return f"{who} will miss {so_many(seen.player.skips + n, 'turn', 'turns')}."
            case Op.WAIT:
                return f"{who} waits here until freed, and the turn ends."
            case Op.APP_EFFECT:
                return "What only the app does is not played."
            case Op.TAKE | Op.PAY | Op.SWAP | Op.FOR:
                needs_others = instruction.who not in (Who.POT, Who.EVERYONE)
                return _NOBODY if needs_others and self._players == [1] else None
            case Op.ROLL | Op.IF | Op.DRAW | Op.SPIN | Op.CHOICE | Op.WALK:
                return None
            case Op.GAIN | Op.EVERYONE_GAINS | Op.LOSE | Op.SPEND | Op.SHIELD:
                return None
        assert_never(op)

    def _roll(self, effect: MoveBy | Roll | RollOnly, answer: int) -> str | None:
        die = self._game.dice[effect.die]
        self._faces.append(die.faces[answer])
        if len(self._faces) < die.dice:
            return None
        faces, self._faces = self._faces, []
        shown = listing([f"{face:,}" for face in faces])
        if die.dice > 1:
            self._shown = f"{self._mover} rolls {shown}, for a total of {sum(faces):,}"
        else:
            verb = "show" if are_several(self._game, effect.die) else "shows"
            self._shown = f"{sentence_case(_die(self._game, effect.die))} {verb} {shown}"
        return None if isinstance(effect, Roll) else f"{self._shown}."

    def _tested(self, seen: Happening) -> str | None:
        effect, holds = seen.origin.effect, bool(seen.n)
        assert isinstance(effect, Roll | If)
        if isinstance(effect, Roll):
            needs = listing([f"{total:,}" for total in effect.needs], "or")
            told = f"{self._shown}, {'which the rule looks for' if holds else f'not {needs}'}."
        elif holds and self._tests_held + 1 < len(effect.tests):
            self._tests_held += 1
            return None
        else:
            deciding = effect.tests if holds else [effect.tests[self._tests_held]]
            told = " ".join(finding(self._game, test, self._mover, holds) for test in deciding)
            self._tests_held = 0
        if not (effect.then if holds else effect.otherwise):
            return f"{told} Nothing comes of it."
        # A row of alternatives may fail one test again and again.
        return None if isinstance(effect, If) and told == self._last_line else told

    def _pick(self, choice: Choice, question: Question) -> str:
        speaker = Speaker(self._game, self._players, in_option=True)
        option = choice.options[question.answer]
        rule = speaker.sentences(option) if option else _do_nothing(speaker)
        closed = [n + 1 for n in range(len(choice.options)) if n not in question.open]
        why = f" cannot pay for option {listing(closed, 'or')}, and" if closed else ""
        picks = f"picks option {question.answer + 1} of {len(choice.options)}"
        return f'{self._mover}{why} {picks}: "{rule}"'

    def _moves(self, seen: Happening) -> str:
        then, steps, finish = self._next(Event.FREED), seen.n, self._game.board.finish
        space = (then.player if then else self._turn.after[seen.seat]).space
        move = f"{player_name(seen.seat)} moves {'forward' if steps > 0 else 'back'} {abs(steps):,}"
        if finish is not None and space < finish < seen.player.space + steps:
            return f"{move}, and bounces back from the finish to {place(self._game, space)}."
        return f"{move} to {place(self._game, space)}."

    def _arrival(self, seen: Happening, remark: str | None) -> str | None:
        move, self._move = self._move, None
        if remark is None:
            return move
        arrives = f"{player_name(seen.seat)} arrives on {place(self._game, seen.n)}."
        return f"{move or arrives} {remark}"

    def _why_not(self, seen: Happening) -> str:
        then = self._next()
        if seen.in_for:
            why = "this move is part of another rule"
        elif then and then.event == Event.SENT and self._game.play.collision in _ENDS_THE_TURN:
            why = "another piece is there"
        else:
            why = "a space or card moved the piece there"
        return f"It does not take effect, because {why}."

    def _sent(self, seen: Happening) -> str | None:
        who, there = player_name(seen.seat), place(self._game, seen.n)
        if seen.instruction.op != Op.SWAP:
            goes = "goes" if self._game.play.collision == "swap" else "goes back"
            return f"Pieces collide, and {who} {goes} to {there}."
        if seen.seat != self._turn.seat:
            return None
        then = self._next(Event.FREED)
        assert then
        other, here = player_name(then.seat), place(self._game, then.n)
        return f"{who} swaps places with {other}, and is on {there}. {other} is on {here}."

    def _gave(self, seen: Happening) -> str:
        if seen.instruction.op not in (Op.TAKE, Op.PAY):
            return payment_words.loss(self._game, seen)
        then = self._next(Event.BROKE, Event.OUT)
        if seen.instruction.who == Who.POT:
            return payment_words.to_pot(self._game, seen, (then or self._turn).pot)
        assert then
        return payment_words.transfer(self._game, seen, then)

    def _rule(self, tile: Tile, on_card: bool = False) -> str | None:
        if tile.effects:
            return f'"{Speaker(self._game, self._players, on_card).sentences(tile.effects)}"'
        is_words = (tile.text or tile.note) and not tile.on_pass
        return "Its rule is only in words, and is not played." if is_words else None


def _do_nothing(speaker: Speaker) -> str:
    return speaker.say(ph.SENTENCE, clause=sentence_case(speaker.say(ph.DO_NOTHING)))


def _die(game: Game, id: str) -> str:
    """A die that the game's own phrase names keeps that name: "the wheel"."""
    is_named = english_roll(game, id) == game.take_turn
    return f"the {id.replace('-', ' ')}" if is_named else die_noun(game, id)

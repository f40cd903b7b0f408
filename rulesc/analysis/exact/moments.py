"""What the solver keeps of a match: only what can still matter on a track without coins.

A rule that makes more of a match matter needs a place here, and in `reads`.
"""

from dataclasses import replace
from typing import NamedTuple

from rulesc.analysis.exact.reads import reads_of
from rulesc.engine.program import END, SHIELDS, WALK, Ask, Program
from rulesc.engine.state import MOST_NESTED, MOST_PLAYERS, Frame, Witness, new_match

_NEVER = 10**18

_Pending = tuple[int, bool, int, bool, int, int]
"""The `at`, `chains`, `seat`, `in_for`, `place` and `left` of a frame."""


class Memory(NamedTuple):
    """What only some games read. Each part keeps its default in a game that does not."""

    waiting: tuple[bool, ...] = ()
    shields: tuple[int, ...] = ()
    clock: int = 0
    """The turns that are over, up to the last round that a test names."""
    dice: int = 0
    rolled: int = 0
    faces: tuple[int, ...] = ()
    doubles: int = 0
    last_move: int = 0
    origin: int = 0


class Moment(NamedTuple):
    """A match at a question. Its players are listed in order of play, from the one to move."""

    asks: Ask
    pieces: tuple[int, ...]
    skips: tuple[int, ...]
    again: int
    todo: tuple[int, ...]
    """Each frame that is not done, by its place in `Table.frames`."""
    memory: Memory | None


WON = [Moment(Ask.OVER, (step,), (), 0, (), None) for step in range(MOST_PLAYERS)]
"""The player who was to move has won; or the one after them, and so on."""


class Table:
    """A match that can be set to any moment."""

    def __init__(self, program: Program, witness: Witness) -> None:
        # With rounds to come, players who all wait go on missing turns: a trap like any other.
        self.match = new_match(replace(program, rounds=_NEVER), witness)
        self.reads = reads_of(program)
        self._remembers = any(self.reads)
        self._next_clock = 0
        # Moments can be a million, and share a few kinds of frame.
        self.frames: list[_Pending] = []
        self._numbers: dict[_Pending, int] = {}

    def snapshot(self) -> Moment:
        match = self.match
        players, seat, height = match.players, match.seat, match.height
        if match.asks == Ask.OVER:
            return WON[[player.has_won for player in players].index(True)]
        pieces, skips = [], []
        for player in players[seat:] + players[:seat] if seat else players:
            pieces.append(player.space)
            skips.append(player.skips)
        todo = [self._number(f) for f in match.stack[:height] if f.at != END] if height else ()
        memory = self._memory() if self._remembers else None
        return Moment(match.asks, tuple(pieces), tuple(skips), match.again, tuple(todo), memory)

    def restore(self, moment: Moment) -> None:
        """Put the player to move in the first seat, and start the limits of a turn afresh."""
        match = self.match
        match.asks, pieces, skips, match.again, todo, memory = moment
        match.seat = match.goes = match.passes = match.steps = match.effects = 0
        match.height = len(todo)
        for seat, player in enumerate(match.players):
            player.space, player.skips, player.has_won = pieces[seat], skips[seat], False
        while len(match.stack) <= match.height + MOST_NESTED + MOST_PLAYERS + 4:
            match.stack.append(Frame())
        for frame, number in zip(match.stack, todo, strict=False):
            pending = self.frames[number]
            frame.at, frame.chains, frame.seat, frame.in_for, frame.place, frame.left = pending
            frame.depth, match.at = 0, frame.at
        if memory:
            self._recall(memory)

    def _number(self, frame: Frame) -> int:
        place, left = (frame.place, frame.left) if frame.at == WALK else (0, 0)
        pending = frame.at, frame.chains, frame.seat, frame.in_for, place, left
        number = self._numbers.setdefault(pending, len(self.frames))
        if number == len(self.frames):
            self.frames.append(pending)
        return number

    def _memory(self) -> Memory:
        match, reads = self.match, self.reads
        players = match.players[match.seat :] + match.players[: match.seat]
        waiting = tuple(player.is_waiting for player in players if reads.waiting)
        shields = tuple(min(p.holds[SHIELDS], reads.shields) for p in players if reads.shields)
        if match.asks == Ask.TURN:
            return Memory(waiting, shields, min(self._next_clock, reads.rounds * len(players)))
        # The roll that is asked for will replace the last one.
        has_roll = reads.roll and match.dice > 0 and match.asks != Ask.FACE
        faces = tuple(match.faces[: match.dice]) if has_roll else ()
        return Memory(
            waiting,
            shields,
            clock=self._next_clock - 1,
            dice=match.dice if has_roll else 0,
            rolled=match.rolled if has_roll else 0,
            faces=faces if faces in reads.shown else (),
            doubles=min(match.doubles, reads.doubles),
            last_move=match.last_move if reads.last_move else 0,
            origin=match.origin if reads.origin else 0,
        )

    def _recall(self, memory: Memory) -> None:
        match = self.match
        for player, is_waiting in zip(match.players, memory.waiting, strict=False):
            player.is_waiting = is_waiting
        for player, shields in zip(match.players, memory.shields, strict=False):
            player.holds[SHIELDS] = shields
        self._next_clock, match.round = memory.clock + 1, memory.clock // len(match.players) + 1
        match.dice, match.rolled, match.doubles = memory.dice, memory.rolled, memory.doubles
        # Faces that no test looks for come back as faces that no die has.
        match.faces[: memory.dice] = memory.faces or [_NEVER] * memory.dice
        match.last_move, match.origin = memory.last_move, memory.origin

"""What the solver keeps of a match: only what can still matter on a track without coins.

A rule that makes more of a match matter needs a place here, and in `reads`.
"""

from dataclasses import replace
from typing import NamedTuple

from rulesc.analysis.exact.reads import reads_of
from rulesc.engine import start
from rulesc.engine.program import END, WALK, Ask, Program
from rulesc.engine.state import MOST_PLAYERS, Ending, Frame, Observer, make_room
from rulesc.model.things import SHIELDS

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


class Snapshot(NamedTuple):
    """A match at a question. Its players are listed in order of play, from the one to move."""

    asks: Ask
    pieces: tuple[int, ...]
    skips: tuple[int, ...]
    again: int
    todo: tuple[int, ...]
    """Each frame that is not done, by its place in `Restorer.frames`."""
    memory: Memory | None


WON = [Snapshot(Ask.NOTHING, (step,), (), 0, (), None) for step in range(MOST_PLAYERS)]
"""The player who was to move has won; or the one after them, and so on."""


class Restorer:
    """Takes snapshots of one match, and sets it to any of them."""

    def __init__(self, program: Program, observer: Observer) -> None:
        # With rounds to come, players who all wait go on missing turns: a trap like any other.
        self.match = start(replace(program, rounds=_NEVER), None, observer)
        self.reads = reads_of(program)
        self._remembers = any(self.reads)
        self._next_clock = 0
        # Snapshots can be a million, and share a few kinds of frame.
        self.frames: list[_Pending] = []
        self._numbers: dict[_Pending, int] = {}

    def snapshot(self) -> Snapshot:
        state = self.match.state
        players, seat, height = state.players, state.seat, state.height
        if state.asks == Ask.ENDED and not state.ending.is_cut_off:
            return WON[[player.has_won for player in players].index(True)]
        pieces, skips = [], []
        for player in players[seat:] + players[:seat] if seat else players:
            pieces.append(player.space)
            skips.append(player.skips)
        todo = [self._number(f) for f in state.stack[:height] if f.at != END] if height else ()
        memory = self._memory() if self._remembers else None
        return Snapshot(state.asks, tuple(pieces), tuple(skips), state.again, tuple(todo), memory)

    def restore(self, snapshot: Snapshot) -> None:
        """Put the player to move in the first seat, and start the limits of a turn afresh."""
        state = self.match.state
        state.asks, pieces, skips, state.again, todo, memory = snapshot
        state.seat = state.goes = state.passes = state.steps = state.effects = 0
        state.height = len(todo)
        for seat, player in enumerate(state.players):
            player.space, player.skips, player.has_won = pieces[seat], skips[seat], False
        state.ending = Ending.NONE
        make_room(state, state.height)
        for frame, number in zip(state.stack, todo, strict=False):
            pending = self.frames[number]
            frame.at, frame.chains, frame.seat, frame.in_for, frame.place, frame.left = pending
            frame.links, state.at = 0, frame.at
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
        state, reads = self.match.state, self.reads
        players = state.players[state.seat :] + state.players[: state.seat]
        waiting = tuple(player.is_waiting for player in players if reads.waiting)
        shields = tuple(min(p.holdings[SHIELDS], reads.shields) for p in players if reads.shields)
        if state.asks == Ask.TURN:
            return Memory(waiting, shields, min(self._next_clock, reads.rounds * len(players)))
        # The roll that is asked for will replace the last one.
        has_roll = reads.roll and state.dice > 0 and state.asks != Ask.FACE
        faces = tuple(state.faces[: state.dice]) if has_roll else ()
        return Memory(
            waiting,
            shields,
            clock=self._next_clock - 1,
            dice=state.dice if has_roll else 0,
            rolled=state.rolled if has_roll else 0,
            faces=faces if faces in reads.shown else (),
            doubles=min(state.doubles, reads.doubles),
            last_move=state.last_move if reads.last_move else 0,
            origin=state.origin if reads.origin else 0,
        )

    def _recall(self, memory: Memory) -> None:
        state = self.match.state
        for player, is_waiting in zip(state.players, memory.waiting, strict=False):
            player.is_waiting = is_waiting
        for player, shields in zip(state.players, memory.shields, strict=False):
            player.holdings[SHIELDS] = shields
        self._next_clock, state.round = memory.clock + 1, memory.clock // len(state.players) + 1
        state.dice, state.rolled, state.doubles = memory.dice, memory.rolled, memory.doubles
        # Faces that no test looks for come back as faces that no die has.
        state.faces[: memory.dice] = memory.faces or [_NEVER] * memory.dice
        state.last_move, state.origin = memory.last_move, memory.origin

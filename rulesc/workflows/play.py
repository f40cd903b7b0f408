"""Play seeded matches, and put them into words or into a replay file."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.find import find_variant, player_counts
from rulesc.drafts.prepare import Prepared
from rulesc.drafts.rules import Rules
from rulesc.engine import Match, assemble
from rulesc.model.bundle import read_game, with_variant
from rulesc.model.figures import Skill
from rulesc.model.game import Game, Json
from rulesc.model.language import ENGLISH, Language
from rulesc.replay.turns import Turn, seeded
from rulesc.replay.written import MAX_BYTES, Written, compact, file_text, written_turn
from rulesc.report.blocks import Block
from rulesc.report.match_text import match_blocks, opening_blocks
from rulesc.source.patch import assumed_choices
from rulesc.words.translated import reworded
from rulesc.workflows.replays import replay_head

_TURNS_WITHOUT_ROUNDS = 200
_FOR_WINNERS = 64


class Seating(NamedTuple):
    """Who plays, and for how long."""

    players: int
    turns: int | None
    takes: dict[str, int]
    decide: Callable[[Match], int] | None
    """None picks evenly."""

    def matches(self, game: Game, seeds: range) -> Iterator[Iterator[Turn]]:
        program = assemble(game, self.players)
        most = self.turns or (None if game.play.rounds else _TURNS_WITHOUT_ROUNDS)
        return (islice(seeded(program, seed, self.takes, self.decide), most) for seed in seeds)


def seating(
    prepared: Prepared,
    players: int | None,
    turns: int | None,
    skill: Skill | None,
    progress: Callable[[float], None],
) -> Seating:
    """Good players are the same whatever the seed, which is for the dice."""
    players, decide = player_counts(prepared.game, players)[0], None
    if skill == "good":
        from rulesc.analysis import Options, good_player

        decide = good_player(prepared.game, players, Options(takes=prepared.takes), progress)
    return Seating(players, turns, prepared.takes, decide)


def play(
    prepared: Prepared, table: Seating, seed: int, language: Language = ENGLISH
) -> Iterator[Block]:
    """Each turn is played only when its block is wanted, so a long match needs no memory."""
    game, is_good = reworded(prepared.game, language), table.decide is not None
    yield from opening_blocks(
        game, prepared.variant, prepared.assumed, table.players, seed, is_good
    )
    yield from match_blocks(game, next(table.matches(game, range(seed, seed + 1))))


def match_file(
    rules: Rules, variant_id: str | None, table: Seating, seeds: range, say: Callable[[str], None]
) -> str:
    """Return matches as a replay file. The rules must have a turn, as `prepare` sees to."""
    head = replay_head(rules)
    head["assumed"] |= assumed_choices(rules.loaded.source.data)
    game = read_game(head["bundle"])
    if variant := find_variant(game, variant_id):
        game = with_variant(game, variant)
    replays: list[Written] = []
    size = len(compact(head))
    for seed, turns in zip(seeds, table.matches(game, seeds), strict=True):
        replay: Json = {"name": f"A match with seed {seed}", "covers": [], "variant": variant_id}
        replay |= {"players": table.players, "start": None, "turns": [], "winners": None}
        size += len(compact(replay)) + _FOR_WINNERS
        for number, turn in enumerate(turns, 1):
            of = f" of the match with seed {seed}" if len(seeds) > 1 else ""
            if turn.ending.is_cut_off:
                say(f"Turn {number}{of} runs away and is cut off, so the replay ends before it.")
                break
            replay["turns"].append(written_turn(game, turn))
            replay["winners"] = turn.winners
            size += len(compact(replay["turns"][-1])) + 1
            if size > MAX_BYTES:
                message = f"Turn {number:,}{of} takes this file past the limit of 100 MB."
                fewer = f"Ask for at most {len(replays):,} matches in one file."
                raise CannotRunError(
                    message, fewer if replays else "Stop it sooner, with --turns N."
                )
        replays.append(Written(compact(replay)))
    return file_text(head | {"not_covered": [], "replays": replays})

"""Play one seeded match, and put it into words or into a replay file."""

from collections.abc import Callable, Iterator
from itertools import islice

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.find import find_variant, player_counts
from rulesc.drafts.prepare import Prepared, prepare
from rulesc.drafts.rules import Rules
from rulesc.engine import assemble
from rulesc.model.bundle import read_game, with_variant
from rulesc.model.game import Game, Json
from rulesc.model.language import ENGLISH, Language
from rulesc.replay.turns import Turn, seeded
from rulesc.replay.written import MAX_BYTES, compact, written_turn
from rulesc.report.blocks import Block
from rulesc.report.match_text import match_blocks, opening_blocks
from rulesc.source.patch import assumed_choices
from rulesc.words.translated import reworded
from rulesc.workflows.replays import replay_head

_TURNS_WITHOUT_ROUNDS = 200


def play(
    prepared: Prepared,
    players: int | None,
    seed: int,
    turns: int | None,
    language: Language = ENGLISH,
) -> Iterator[Block]:
    """Each turn is played only when its block is wanted, so a long match needs no memory."""
    game = reworded(prepared.game, language)
    players = player_counts(game, players)[0]
    yield from opening_blocks(game, prepared.variant, prepared.assumed, players, seed)
    yield from match_blocks(game, _turns(game, players, seed, turns, prepared.takes))


def match_file(
    rules: Rules,
    variant_id: str | None,
    players: int | None,
    seed: int,
    turns: int | None,
    say: Callable[[str], None],
) -> Json:
    """Return the same match as a replay file. The rules must have a turn, as `prepare` sees to."""
    head = replay_head(rules)
    head["assumed"] |= assumed_choices(rules.loaded.source.data)
    game = read_game(head["bundle"])
    if variant := find_variant(game, variant_id):
        game = with_variant(game, variant)
    players = player_counts(game, players)[0]
    replay: Json = {"name": f"A match with seed {seed}", "covers": [], "variant": variant_id}
    replay |= {"players": players, "start": None, "turns": [], "winners": None}
    file = head | {"not_covered": [], "replays": [replay]}
    size = len(compact(file))
    takes = prepare(rules, variant_id).takes
    for number, turn in enumerate(_turns(game, players, seed, turns, takes), 1):
        if turn.ending.is_cut_off:
            say(f"Turn {number} runs away and is cut off, so the replay ends before it.")
            break
        replay["turns"].append(written_turn(game, turn))
        replay["winners"] = turn.winners
        size += len(compact(replay["turns"][-1])) + 1
        if size > MAX_BYTES:
            message = f"Turn {number:,} takes this replay past the limit of 100 MB."
            raise CannotRunError(message, "Stop it sooner, with --turns N.")
    return file


def _turns(
    game: Game, players: int, seed: int, most: int | None, takes: dict[str, int]
) -> Iterator[Turn]:
    if most is None and not game.play.rounds:
        most = _TURNS_WITHOUT_ROUNDS
    return islice(seeded(assemble(game, players), seed, takes), most)

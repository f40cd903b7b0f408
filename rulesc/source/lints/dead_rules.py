"""Tests that can never hold, and effects and settings that can never do anything.

These read rules that have no errors, with what they assume filled in.
"""

from collections.abc import Iterator

from rulesc.model import effects as e
from rulesc.model.conditions import Doubles, FromRound, Has, Rolled, Shows
from rulesc.model.forms import can_chain, form_of, sides_of
from rulesc.model.game import Tile
from rulesc.model.metrics import bounds_in
from rulesc.model.written import KeyPath
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.reach import given, is_in_for, totals
from rulesc.source.patch import has_path
from rulesc.text import listing, quoted


def never(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    return Finding("never-holds", path, f"This test can never hold: {why}.", hint, "warning", True)


def idle(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    message = f"{quoted(path[-1])} does nothing here, because {why}."
    return Finding("no-effect", path, message, hint, "warning", on_key=True)


def per_of(context: LintContext, factor: str) -> list[KeyPath]:
    return [path for path, pay in context.find(e.Per) if pay.per.of == factor]


def idle_counters(context: LintContext) -> Iterator[Finding]:
    """Find the counters that players can get, although having them decides nothing."""
    if not context.counters or context.names["app_id"]:
        return
    counts = [(pay.counter.id, form_of(pay)) for _, pay in context.find(e.CounterTransfer)]
    decisive = {*context.play.ranking, *context.goals, *(has.of for _, has in context.find(Has))}
    decisive |= {id for id, form in counts if form.is_cost}
    decisive.update(context.names["factor"].values())
    for id in sorted({id for id, form in counts if form.gives} - decisive):
        hint = "Name it in play.ranking or play.goal, test it with has, or let players spend it."
        yield idle(("counters", id), "having it never decides anything", hint)


def targets(context: LintContext) -> Iterator[Finding]:
    for _, path, bounds in bounds_in(context.written.get("targets", {})):
        for index, players in enumerate(bounds.get("players", ())):
            if players not in context.players:
                message = f"This target is never tested with {players}: the game is for "
                message += f"{listing(context.players, 'or')}."
                yield Finding("no-effect", (*path, "players", index), message, None, "warning")


def rolls(context: LintContext) -> Iterator[Finding]:
    why, late = "the end of a round has no last roll", ("play", "round_end")
    yield from (never(at, why) for at, _ in context.find(Rolled, Shows, Doubles) if at[:2] == late)
    yield from (idle(at, why) for at in per_of(context, "rolled") if at[:2] == late)
    if not context.play.turn:
        # The app's own turn may roll anything.
        return
    dice = [context.dice[id] for id in context.dice_rolled()]
    if not dice:
        why, hint = "no die is ever rolled", "Roll one first, as in roll: die. A spin is no roll."
        yield from (never(path, why, hint) for path, _ in context.find(Rolled, Shows, Doubles))
        yield from (idle(path, why, hint) for path, _ in context.find(e.MoveRolled))
        yield from (idle(path, why, hint) for path in per_of(context, "rolled"))
        return
    if all(die.dice == 1 for die in dice):
        for path, _ in context.find(Doubles):
            yield never(path, "every roll is of one die", "To roll two, give the die count: 2")
    kinds = {(die.dice, frozenset(die.faces)) for die in dice}
    for path, shows in context.find(Shows):
        shown = shows.faces
        if all(count != len(shown) for count, _ in kinds):
            hint = "List one face for each die. For their total, write rolled."
            yield never(path, f"no roll is of {len(shown)} {'dice' if shown[1:] else 'die'}", hint)
        elif not any(count == len(shown) and faces >= set(shown) for count, faces in kinds):
            yield never(path, f"no roll shows {listing(shown)}")
    tests = context.find(Rolled)
    if tests and None not in (each := [totals(die) for die in dice]):
        possible = sorted(set[int]().union(*filter(None, each)))
        hint, known = f"The totals are {listing(possible, most=20)}.", set(possible)
        for path, wanted in tests:
            if missing := [total for total in wanted.totals if total not in known]:
                message = f"No roll ever totals {listing(missing, 'or', most=9)}."
                yield Finding("no-such-face", path, message, hint, "warning")


def rounds(context: LintContext) -> Iterator[Finding]:
    for path, test in context.find(FromRound):
        if context.play.rounds and test.round > context.play.rounds:
            yield never(path, f"the game ends after round {context.play.rounds}")


def _ceilings(context: LintContext) -> dict[str, tuple[int, str]]:
    """Return the most of a thing that a player can come to hold, and why, where that is plain."""
    caps = {id: each.max for id, each in context.counters.items()}
    ceilings = {
        id: (cap, f"a player's {quoted(id)} stop at {cap:,}")
        for id, cap in (caps | {"shields": context.play.max_shields}).items()
        if cap is not None
    }
    if context.names["app_id"]:
        # The app may hand out anything.
        return ceilings
    coins, board = context.coins, context.board
    starting = {id: counter.starting for id, counter in context.counters.items()}
    starting |= {"coins": coins.starting if coins else 0, "shields": 0}
    gained = {"shields"} if _shields(context) else set()
    if board and board.finish is None and coins and coins.start_bonus.listed:
        gained.add("coins")
    for _, pay in context.payments():
        id, is_any = given(pay)
        # Passing a thing round makes no more of it.
        if form_of(pay).gives and is_any and (pay.party in (None, "pot") or starting[id]):
            gained.add(id)
    for id in starting.keys() - gained:
        ceilings[id] = starting[id], f"nothing gives a player {quoted(id)}"
    return ceilings


def _shields(context: LintContext) -> list[KeyPath]:
    return [path for path, count in context.find(e.Count) if count.type == "shield"]


def holdings(context: LintContext) -> Iterator[Finding]:
    wanted = [(at, has.of, has.count, "This test can never hold") for at, has in context.find(Has)]
    for id, count in context.goals.items():
        wanted.append((("play", "goal", id), id, count, "Nobody can ever reach the goal"))
    # So much for each of none costs nothing.
    multiplied = dict(context.find(e.Per))
    for at, pay in context.find(e.CounterTransfer):
        if form_of(pay).is_cost and at not in multiplied:
            id, count = pay.counter.id, pay.counter.count
            wanted.append(((*at, id), id, count, "Nobody can ever pay for this option"))
    ceilings = _ceilings(context) if wanted else {}
    for path, id, count, what in wanted:
        if id in ceilings and count > ceilings[id][0]:
            yield Finding("never-holds", path, f"{what}: {ceilings[id][1]}.", None, "warning", True)
    if context.play.max_shields == 0:
        yield from (idle(path, "max_shields is 0") for path in _shields(context))
    elif context.play.max_shields and not _shields(context) and not context.names["app_id"]:
        yield idle(("play", "max_shields"), "nothing gives a shield", "Delete it.")


def pot(context: LintContext) -> Iterator[Finding]:
    starting, path = context.coins.pot if context.coins else None, ("coins", "pot")
    if starting is None or context.names["app_id"]:
        return
    uses = [sides_of(pay) for _, pay in context.payments() if pay.party == "pot"]
    if all(giver != "pot" for giver, _ in uses):
        message = "Nothing ever takes from the pot." if uses else "The pot is never used."
        hint = "Add an effect such as take: {amount: 100%, from: pot}"
        yield Finding("unused", path, message, hint, "warning", on_key=True)
    elif not starting and all(receiver != "pot" for _, receiver in uses):
        message = "The pot is always empty: it starts with nothing, and nothing pays into it."
        hint = 'Only "pay" feeds it, as in pay: {amount: 10, to: pot}'
        yield Finding("no-effect", path, message, hint, "warning", on_key=True)


def places(context: LintContext) -> Iterator[Finding]:
    for path, tag in context.names["tag"].items():
        if tag not in context.tagged:
            why = f"no space has the tag {quoted(tag)}"
            report = never if path[-1] == "at" else idle
            yield report(path, why, "Put a tile with that tag on the board.")
    board = context.board
    is_one_way = board and board.finish and not any(0 in exits for exits in board.paths.values())
    for path, advance in context.find(e.AdvanceTo):
        if is_one_way and advance.space == 0:
            hint = "To jump back, write go_to: start"
            yield idle(path, "on a track, Start is never ahead", hint)


def passing(context: LintContext) -> Iterator[Finding]:
    passed = [(path, tile) for path, tile, _ in context.holders if tile.on_pass]
    if not passed or context.board is None:
        return
    finish = context.spaces.get(context.board.finish or -1)
    is_stepwise = context.play.turn and not _can_step_over(context)
    for path, tile in passed:
        is_last = finish and finish.tile is tile
        if is_last and sum(space.tile is tile for space in context.spaces.values()) == 1:
            yield idle((*path, "on_pass"), "nobody steps over the finish")
        elif is_stepwise:
            why = "no move goes forward by more than one space"
            yield idle((*path, "on_pass"), why, 'For a piece that lands here, write "effects".')


def _can_step_over(context: LintContext) -> bool:
    steps = [move.spaces for path, move in context.find(e.Move) if not is_in_for(path)]
    steps += [
        max(die.faces) * die.dice for die in map(context.dice.__getitem__, context.dice_rolled())
    ]
    return max(steps, default=0) > 1 or bool(context.find(e.AdvanceTo, e.AdvanceToTag))


def chains(context: LintContext) -> Iterator[Finding]:
    for path, tile, _ in context.holders:
        if tile.chain is not None and not context.own_a_move([tile], _may_chain):
            why = f"this {'card' if path[0] == 'decks' else 'tile'} has no move of its own"
            yield idle((*path, "chain"), why, _chain_hint(tile))
    for id, deck in context.decks.items():
        if deck.chain is not None and not context.own_a_move(deck.inheriting, _may_chain):
            why = "each card has no move, or a chain of its own"
            yield idle(("decks", id, "chain"), why, "Delete it.")


def _may_chain(effect: e.Effect) -> bool:
    """The app may move a piece too."""
    return can_chain(effect) or any(isinstance(each, e.AppEffect) for each in e.walk((effect,)))


def _chain_hint(tile: Tile) -> str:
    flows = {form_of(effect).flow for effect in e.walk(tile.effects)}
    if "draw" in flows:
        return "A card owns its moves: put chain on the card or its deck."
    if flows & {"swap", "for"}:
        return 'Delete it: "swap" and "for" never set off a space.'
    return "Delete it."


def others(context: LintContext) -> Iterator[Finding]:
    if context.players[-1] > 1:
        return
    for path, who in context.names["who"].items():
        if who not in ("everyone", "pot"):
            effect = path if isinstance(path[-2], int) else path[:-1]
            yield idle(effect, "the game has only one player")


def lists(context: LintContext) -> Iterator[Finding]:
    for path, *_ in context.where(lambda form: form.flow in ("wait", "end")):
        if has_path(context.written, after := (*path[:-2], int(path[-2]) + 1)):
            key, ended = quoted(path[-1]), "game" if path[-1] == "win" else "turn"
            message = (
                f"{owner(path)} has effects after {key}, which never run: the {ended} has ended."
            )
            yield Finding("no-effect", after, message, f"Put them before the {key}.", "warning")
    for path, _, effect, _ in context.where(lambda form: form.flow in ("if", "for")):
        if not any(e.lists_in(effect)):
            yield idle(path, "it holds no effects")


def ranking(context: LintContext) -> Iterator[Finding]:
    play, path = context.play, ("play", "ranking")
    if "ranking" not in context.stated_play:
        return
    is_ranked = context.can_retire()
    if not is_ranked and context.board and context.board.shape == "track":
        yield idle(path, "a track is won at the finish", "Delete it.")
    elif not is_ranked and play.turn and not play.rounds:
        yield idle(path, "the game has no last round", "Add rounds: 20 beside it, or delete it.")
    for index, id in enumerate(play.ranking):
        if id in play.ranking[:index]:
            message = f"The ranking names {quoted(id)} twice."
            yield Finding("no-effect", (*path, index), message, "Delete this one.", "warning")

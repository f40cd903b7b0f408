"""Tests that can never hold, and effects and settings that can never do anything.

These read rules that have no errors, with what they assume filled in.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from rulesc.model.forms import Form
from rulesc.model.game import Json
from rulesc.model.metrics import bounds_in
from rulesc.model.written import KeyPath, spaces_of, walk_effects
from rulesc.source.finding import Finding, owner
from rulesc.source.lints.context import LintContext
from rulesc.source.lints.dice import totals
from rulesc.source.lints.reach import is_in_for, moves
from rulesc.source.patch import holds
from rulesc.text import listing, quoted


def dead_rules(played: LintContext) -> list[Finding]:
    checks = (_rolls, _rounds, _holdings, _pot, _places, _passing, _others, _lists, _ranking)
    return [found for check in (*checks, _chains, _trinkets, _targets) for found in check(played)]


def _never(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    return Finding("never-holds", path, f"This test can never hold: {why}.", hint, "warning", True)


def _idle(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    message = f"{quoted(path[-1])} does nothing here, because {why}."
    return Finding("no-effect", path, message, hint, "warning", on_key=True)


def _trinkets(context: LintContext) -> Iterator[Finding]:
    """Find the counters that players can get, although having them decides nothing."""
    if not context.counters or any(context.holding("app_id")):
        return

    def counted(fits: Callable[[Form], bool]) -> set[str]:
        held = (form.held("counted", value) for _, form, value in context.effects(fits))
        return {id for counts in held for count in counts for id in count}

    decisive = {*context.play.get("ranking", ()), *context.play.get("goal", ())}
    decisive |= {id for _, wanted in context.tests("has") for id in wanted}
    for id in sorted(counted(lambda form: form.gives) - decisive - counted(lambda f: f.is_cost)):
        hint = "Name it in play.ranking or play.goal, test it with has, or let players spend it."
        yield _idle(("counters", id), "having it never decides anything", hint)


def _targets(context: LintContext) -> Iterator[Finding]:
    for _, path, bounds in bounds_in(context.rules.get("targets", {})):
        for index, players in enumerate(bounds.get("players", ())):
            if players not in context.players:
                message = f"This target is never tested with {players}: the game is for "
                message += f"{listing(context.players, 'or')}."
                yield Finding("no-effect", (*path, "players", index), message, None, "warning")


def _rolls(context: LintContext) -> Iterator[Finding]:
    if not context.play.get("turn"):
        # The app's own turn may roll anything.
        return
    dice = [context.rules["dice"][id] for id in {id for _, id in context.holding("die")}]
    if not dice:
        why, hint = "no die is ever rolled", "Roll one first, as in roll: die. A spin is no roll."
        for key in ("rolled", "shows", "doubles"):
            yield from (_never(path, why, hint) for path, _ in context.tests(key))
        for path, _, _ in context.effects(lambda form: form.type == "move_rolled"):
            yield _idle(path, why, hint)
        return
    if all(die.get("count", 1) == 1 for die in dice):
        for path, _ in context.tests("doubles"):
            yield _never(path, "every roll is of one die", "To roll two, give the die count: 2")
    kinds = {(die.get("count", 1), frozenset(die["faces"])) for die in dice}
    for path, shown in context.tests("shows"):
        if all(count != len(shown) for count, _ in kinds):
            hint = "List one face for each die. For their total, write rolled."
            yield _never(path, f"no roll is of {len(shown)} {'dice' if shown[1:] else 'die'}", hint)
        elif not any(count == len(shown) and faces >= set(shown) for count, faces in kinds):
            yield _never(path, f"no roll shows {listing(shown)}")
    tests = list(context.tests("rolled"))
    if tests and None not in (each := [totals(die) for die in dice]):
        possible = sorted(set[int]().union(*filter(None, each)))
        hint, known = f"The totals are {listing(possible, most=20)}.", set(possible)
        for path, wanted in tests:
            if never := [total for total in wanted if total not in known]:
                message = f"No roll ever totals {listing(never, 'or', most=9)}."
                yield Finding("no-such-face", path, message, hint, "warning")


def _rounds(context: LintContext) -> Iterator[Finding]:
    for path, first in context.tests("from_round"):
        if first > (rounds := context.play.get("rounds", first)):
            yield _never(path, f"the game ends after round {rounds}")


def _ceilings(context: LintContext) -> dict[str, tuple[int, str]]:
    """Return the most of a thing that a player can come to hold, and why, where that is plain."""
    rules, ceilings = context.rules, {}
    caps = {id: counter["max"] for id, counter in context.counters.items() if "max" in counter}
    if "max_shields" in context.play:
        caps["shields"] = context.play["max_shields"]
    for id, cap in caps.items():
        ceilings[id] = cap, f"a player's {quoted(id)} stop at {cap:,}"
    if any(context.holding("app_id")):
        # The app may hand out anything.
        return ceilings
    starting = {id: counter.get("starting", 0) for id, counter in context.counters.items()}
    starting |= {"coins": rules.get("coins", {}).get("starting", 0), "shields": 0}
    given = {"shields" for _ in context.effects(lambda form: form.key == "shield")}
    if (
        context.board
        and context.board.shape == "ring"
        and rules.get("coins", {}).get("start_bonus")
    ):
        given.add("coins")
    for _, form, value in context.effects(lambda form: form.gives):
        [counts] = form.held("counted", value) or [{"coins": form.held("amount", value) != [0]}]
        # Passing a thing round makes no more of it.
        is_new = "who" not in form.holds or form.held("who", value) == ["pot"]
        given.update(id for id, count in counts.items() if count and (is_new or starting[id]))
    for id in starting.keys() - given:
        ceilings[id] = starting[id], f"nothing gives a player {quoted(id)}"
    return ceilings


def _holdings(context: LintContext) -> Iterator[Finding]:
    ceilings = _ceilings(context)

    def beyond(at: KeyPath, counts: dict[str, int]) -> Iterator[tuple[KeyPath, str]]:
        for id, count in counts.items():
            if id in ceilings and count > ceilings[id][0]:
                yield (*at, id), ceilings[id][1]

    for at, counts in context.tests("has"):
        yield from (_never(path, why) for path, why in beyond(at, counts))
    for path, why in beyond(("play", "goal"), context.play.get("goal", {})):
        message = f"Nobody can ever reach the goal: {why}."
        yield Finding("never-holds", path, message, None, "warning", on_key=True)
    for at, _, counts in context.effects(lambda form: form.is_cost and "counted" in form.holds):
        for path, why in beyond(at, counts):
            message = f"Nobody can ever pay for this option: {why}."
            yield Finding("never-holds", path, message, None, "warning", on_key=True)
    shields = list(context.effects(lambda form: form.key == "shield"))
    if context.play.get("max_shields") == 0:
        yield from (_idle(path, "max_shields is 0") for path, _, _ in shields)
    elif "max_shields" in context.play and not shields and not any(context.holding("app_id")):
        yield _idle(("play", "max_shields"), "nothing gives a shield", "Delete it.")


def _pot(context: LintContext) -> Iterator[Finding]:
    starting, uses = context.rules.get("coins", {}).get("pot"), list(context.pot_uses())
    if starting is None or any(context.holding("app_id")):
        return
    keys, path = {form.key for _, form, _ in uses}, ("coins", "pot")
    if "take" not in keys:
        message = "Nothing ever takes from the pot." if uses else "The pot is never used."
        hint = "Add an effect such as take: {amount: 100%, from: pot}"
        yield Finding("unused", path, message, hint, "warning", on_key=True)
    elif "pay" not in keys and not starting:
        message = "The pot is always empty: it starts with nothing, and nothing pays into it."
        hint = 'Only "pay" feeds it, as in pay: {amount: 10, to: pot}'
        yield Finding("no-effect", path, message, hint, "warning", on_key=True)


def _places(context: LintContext) -> Iterator[Finding]:
    for path, tag in context.tags_named():
        if tag not in context.tagged:
            why = f"no space has the tag {quoted(tag)}"
            report = _never if path[-1] == "at" else _idle
            yield report(path, why, "Put a tile with that tag on the board.")
    for path, _, place in context.effects(lambda form: form.flow == "advance"):
        if context.board and context.board.shape == "track" and place in ("start", 0):
            yield _idle(
                path, "on a track, Start is never ahead", "To jump back, write go_to: start"
            )


def _passing(context: LintContext) -> Iterator[Finding]:
    passed = [path for path, tile in context.tiles_and_cards if tile.get("on_pass")]
    if not passed or context.board is None:
        return
    spaces, finish = spaces_of(context.rules), str(context.board.finish)
    on_finish, last = {("board", "spaces", finish)}, spaces.get(finish)
    is_alone = Counter(held for held in spaces.values() if isinstance(held, str))[str(last)] == 1
    is_stepwise = context.play.get("turn") and not _can_step_over(context)
    for path in passed:
        if path in on_finish or (is_alone and path == ("tiles", last)):
            yield _idle((*path, "on_pass"), "nobody steps over the finish")
        elif is_stepwise:
            why = "no move goes forward by more than one space"
            yield _idle((*path, "on_pass"), why, 'For a piece that lands here, write "effects".')


def _can_step_over(context: LintContext) -> bool:
    steps = [steps for path, steps in context.holding("steps") if not is_in_for(path)]
    for _, id in context.holding("die"):
        die = context.rules["dice"][id]
        steps.append(max(die["faces"]) * die.get("count", 1))
    return max(steps, default=0) > 1 or any(context.effects(lambda form: form.flow == "advance"))


def _chains(context: LintContext) -> Iterator[Finding]:
    for path, tile in context.tiles_and_cards:
        if "chain" in tile and not _own_a_move(context, [tile]):
            why = f"this {'card' if path[0] == 'decks' else 'tile'} has no move of its own"
            yield _idle((*path, "chain"), why, _chain_hint(tile))
    for id, deck in context.rules.get("decks", {}).items():
        inheriting = [card for card in deck["cards"].values() if "chain" not in card]
        if "chain" in deck and not _own_a_move(context, inheriting):
            why = "each card has no move, or a chain of its own"
            yield _idle(("decks", id, "chain"), why, "Delete it.")


def _own_a_move(context: LintContext, holders: list[Json]) -> bool:
    """As `Game.own_a_move`, for rules that are not yet compiled. The app may move a piece too."""
    waiting, spun = list(holders), set[str]()
    while waiting:
        effects = waiting.pop().get("effects", [])
        if moves(effects):
            return True
        for _, form, value in walk_effects(effects):
            if "app_id" in form.holds:
                return True
            for id in set(form.held("wheel", value)) - spun:
                spun.add(id)
                waiting += context.rules["wheels"][id]["wedges"].values()
    return False


def _chain_hint(tile: Json) -> str:
    flows = {form.flow for _, form, _ in walk_effects(tile.get("effects", []))}
    if "draw" in flows:
        return "A card owns its moves: put chain on the card or its deck."
    if flows & {"swap", "for"}:
        return 'Delete it: "swap" and "for" never set off a space.'
    return "Delete it."


def _others(context: LintContext) -> Iterator[Finding]:
    if context.players[-1] > 1:
        return
    for path, form, value in context.effects(lambda form: "who" in form.holds):
        if form.held("who", value)[0] not in ("everyone", "pot"):
            yield _idle(path, "the game has only one player")


def _lists(context: LintContext) -> Iterator[Finding]:
    for path, _, _ in context.effects(lambda form: form.flow == "wait"):
        if holds(context.rules, after := (*path[:-2], int(path[-2]) + 1)):
            message = (
                f'{owner(path)} has effects after "wait", which never run: the turn has ended.'
            )
            yield Finding("no-effect", after, message, 'Put them before the "wait".', "warning")
    for path, form, value in context.effects(lambda form: form.flow in ("if", "for")):
        if not any(form.held("effects", value)):
            yield _idle(path, "it holds no effects")


def _ranking(context: LintContext) -> Iterator[Finding]:
    play, path = context.play, ("play", "ranking")
    if "ranking" not in play:
        return
    if context.board and context.board.shape == "track":
        yield _idle(path, "a track is won at the finish", "Delete it.")
    elif play.get("turn") and "rounds" not in play:
        yield _idle(path, "the game has no last round", "Add rounds: 20 beside it, or delete it.")
    for index, id in enumerate(play["ranking"]):
        if id in play["ranking"][:index]:
            message = f"The ranking names {quoted(id)} twice."
            yield Finding("no-effect", (*path, index), message, "Delete this one.", "warning")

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
from rulesc.source.lints.dice import totals
from rulesc.source.lints.reach import is_in_for, moves
from rulesc.source.lints.survey import Survey
from rulesc.source.patch import holds
from rulesc.text import listing, quoted


def in_vain(played: Survey) -> list[Finding]:
    checks = (_rolls, _rounds, _holdings, _pot, _places, _passing, _others, _lists, _ranking)
    return [found for check in (*checks, _chains, _trinkets, _targets) for found in check(played)]


def _never(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    return Finding("never-holds", path, f"This test can never hold: {why}.", hint, "warning", True)


def _idle(path: KeyPath, why: str, hint: str | None = None) -> Finding:
    message = f"{quoted(path[-1])} does nothing here, because {why}."
    return Finding("no-effect", path, message, hint, "warning", on_key=True)


def _trinkets(survey: Survey) -> Iterator[Finding]:
    """Find the counters that players can get, although having them decides nothing."""
    if not survey.counters or any(survey.holding("app_id")):
        return

    def counted(fits: Callable[[Form], bool]) -> set[str]:
        held = (form.held("counted", value) for _, form, value in survey.effects(fits))
        return {id for counts in held for count in counts for id in count}

    decisive = {*survey.play.get("ranking", ()), *survey.play.get("goal", ())}
    decisive |= {id for _, wanted in survey.tests("has") for id in wanted}
    for id in sorted(counted(lambda form: form.gives) - decisive - counted(lambda f: f.is_cost)):
        hint = "Name it in play.ranking or play.goal, test it with has, or let players spend it."
        yield _idle(("counters", id), "having it never decides anything", hint)


def _targets(survey: Survey) -> Iterator[Finding]:
    for _, path, bounds in bounds_in(survey.rules.get("targets", {})):
        for index, players in enumerate(bounds.get("players", ())):
            if players not in survey.players:
                message = f"This target is never tested with {players}: the game is for "
                message += f"{listing(survey.players, 'or')}."
                yield Finding("no-effect", (*path, "players", index), message, None, "warning")


def _rolls(survey: Survey) -> Iterator[Finding]:
    if not survey.play.get("turn"):
        # The app's own turn may roll anything.
        return
    dice = [survey.rules["dice"][id] for id in {id for _, id in survey.holding("die")}]
    if not dice:
        why, hint = "no die is ever rolled", "Roll one first, as in roll: die. A spin is no roll."
        for key in ("rolled", "shows", "doubles"):
            yield from (_never(path, why, hint) for path, _ in survey.tests(key))
        for path, _, _ in survey.effects(lambda form: form.type == "move_rolled"):
            yield _idle(path, why, hint)
        return
    if all(die.get("count", 1) == 1 for die in dice):
        for path, _ in survey.tests("doubles"):
            yield _never(path, "every roll is of one die", "To roll two, give the die count: 2")
    kinds = {(die.get("count", 1), frozenset(die["faces"])) for die in dice}
    for path, shown in survey.tests("shows"):
        if all(count != len(shown) for count, _ in kinds):
            hint = "List one face for each die. For their total, write rolled."
            yield _never(path, f"no roll is of {len(shown)} {'dice' if shown[1:] else 'die'}", hint)
        elif not any(count == len(shown) and faces >= set(shown) for count, faces in kinds):
            yield _never(path, f"no roll shows {listing(shown)}")
    tests = list(survey.tests("rolled"))
    if tests and None not in (each := [totals(die) for die in dice]):
        possible = sorted(set[int]().union(*filter(None, each)))
        hint, known = f"The totals are {listing(possible, most=20)}.", set(possible)
        for path, wanted in tests:
            if never := [total for total in wanted if total not in known]:
                message = f"No roll ever totals {listing(never, 'or', most=9)}."
                yield Finding("no-such-face", path, message, hint, "warning")


def _rounds(survey: Survey) -> Iterator[Finding]:
    for path, first in survey.tests("from_round"):
        if first > (rounds := survey.play.get("rounds", first)):
            yield _never(path, f"the game ends after round {rounds}")


def _ceilings(survey: Survey) -> dict[str, tuple[int, str]]:
    """Return the most of a thing that a player can come to hold, and why, where that is plain."""
    rules, ceilings = survey.rules, {}
    caps = {id: counter["max"] for id, counter in survey.counters.items() if "max" in counter}
    if "max_shields" in survey.play:
        caps["shields"] = survey.play["max_shields"]
    for id, cap in caps.items():
        ceilings[id] = cap, f"a player's {quoted(id)} stop at {cap:,}"
    if any(survey.holding("app_id")):
        # The app may hand out anything.
        return ceilings
    starting = {id: counter.get("starting", 0) for id, counter in survey.counters.items()}
    starting |= {"coins": rules.get("coins", {}).get("starting", 0), "shields": 0}
    given = {"shields" for _ in survey.effects(lambda form: form.key == "shield")}
    if survey.board and survey.board.shape == "ring" and rules.get("coins", {}).get("start_bonus"):
        given.add("coins")
    for _, form, value in survey.effects(lambda form: form.gives):
        [counts] = form.held("counted", value) or [{"coins": form.held("amount", value) != [0]}]
        # Passing a thing round makes no more of it.
        is_new = "who" not in form.holds or form.held("who", value) == ["pot"]
        given.update(id for id, count in counts.items() if count and (is_new or starting[id]))
    for id in starting.keys() - given:
        ceilings[id] = starting[id], f"nothing gives a player {quoted(id)}"
    return ceilings


def _holdings(survey: Survey) -> Iterator[Finding]:
    ceilings = _ceilings(survey)

    def beyond(at: KeyPath, counts: dict[str, int]) -> Iterator[tuple[KeyPath, str]]:
        for id, count in counts.items():
            if id in ceilings and count > ceilings[id][0]:
                yield (*at, id), ceilings[id][1]

    for at, counts in survey.tests("has"):
        yield from (_never(path, why) for path, why in beyond(at, counts))
    for path, why in beyond(("play", "goal"), survey.play.get("goal", {})):
        message = f"Nobody can ever reach the goal: {why}."
        yield Finding("never-holds", path, message, None, "warning", on_key=True)
    for at, _, counts in survey.effects(lambda form: form.is_cost and "counted" in form.holds):
        for path, why in beyond(at, counts):
            message = f"Nobody can ever pay for this option: {why}."
            yield Finding("never-holds", path, message, None, "warning", on_key=True)
    shields = list(survey.effects(lambda form: form.key == "shield"))
    if survey.play.get("max_shields") == 0:
        yield from (_idle(path, "max_shields is 0") for path, _, _ in shields)
    elif "max_shields" in survey.play and not shields and not any(survey.holding("app_id")):
        yield _idle(("play", "max_shields"), "nothing gives a shield", "Delete it.")


def _pot(survey: Survey) -> Iterator[Finding]:
    starting, uses = survey.rules.get("coins", {}).get("pot"), list(survey.pot_uses())
    if starting is None or any(survey.holding("app_id")):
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


def _places(survey: Survey) -> Iterator[Finding]:
    for path, tag in survey.tags_named():
        if tag not in survey.tagged:
            why = f"no space has the tag {quoted(tag)}"
            report = _never if path[-1] == "at" else _idle
            yield report(path, why, "Put a tile with that tag on the board.")
    for path, _, place in survey.effects(lambda form: form.flow == "advance"):
        if survey.board and survey.board.shape == "track" and place in ("start", 0):
            yield _idle(
                path, "on a track, Start is never ahead", "To jump back, write go_to: start"
            )


def _passing(survey: Survey) -> Iterator[Finding]:
    passed = [path for path, tile in survey.tiles_and_cards if tile.get("on_pass")]
    if not passed or survey.board is None:
        return
    spaces, finish = spaces_of(survey.rules), str(survey.board.finish)
    on_finish, last = {("board", "spaces", finish)}, spaces.get(finish)
    is_alone = Counter(held for held in spaces.values() if isinstance(held, str))[str(last)] == 1
    is_stepwise = survey.play.get("turn") and not _can_step_over(survey)
    for path in passed:
        if path in on_finish or (is_alone and path == ("tiles", last)):
            yield _idle((*path, "on_pass"), "nobody steps over the finish")
        elif is_stepwise:
            why = "no move goes forward by more than one space"
            yield _idle((*path, "on_pass"), why, 'For a piece that lands here, write "effects".')


def _can_step_over(survey: Survey) -> bool:
    steps = [steps for path, steps in survey.holding("steps") if not is_in_for(path)]
    for _, id in survey.holding("die"):
        die = survey.rules["dice"][id]
        steps.append(max(die["faces"]) * die.get("count", 1))
    return max(steps, default=0) > 1 or any(survey.effects(lambda form: form.flow == "advance"))


def _chains(survey: Survey) -> Iterator[Finding]:
    for path, tile in survey.tiles_and_cards:
        if "chain" in tile and not _own_a_move(survey, [tile]):
            why = f"this {'card' if path[0] == 'decks' else 'tile'} has no move of its own"
            yield _idle((*path, "chain"), why, _chain_hint(tile))
    for id, deck in survey.rules.get("decks", {}).items():
        heirs = [card for card in deck["cards"].values() if "chain" not in card]
        if "chain" in deck and not _own_a_move(survey, heirs):
            why = "each card has no move, or a chain of its own"
            yield _idle(("decks", id, "chain"), why, "Delete it.")


def _own_a_move(survey: Survey, holders: list[Json]) -> bool:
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
                waiting += survey.rules["wheels"][id]["wedges"].values()
    return False


def _chain_hint(tile: Json) -> str:
    flows = {form.flow for _, form, _ in walk_effects(tile.get("effects", []))}
    if "draw" in flows:
        return "A card owns its moves: put chain on the card or its deck."
    if flows & {"swap", "for"}:
        return 'Delete it: "swap" and "for" never set off a space.'
    return "Delete it."


def _others(survey: Survey) -> Iterator[Finding]:
    if survey.players[-1] > 1:
        return
    for path, form, value in survey.effects(lambda form: "who" in form.holds):
        if form.held("who", value)[0] not in ("everyone", "pot"):
            yield _idle(path, "the game has only one player")


def _lists(survey: Survey) -> Iterator[Finding]:
    for path, _, _ in survey.effects(lambda form: form.flow == "wait"):
        if holds(survey.rules, after := (*path[:-2], int(path[-2]) + 1)):
            message = (
                f'{owner(path)} has effects after "wait", which never run: the turn has ended.'
            )
            yield Finding("no-effect", after, message, 'Put them before the "wait".', "warning")
    for path, form, value in survey.effects(lambda form: form.flow in ("if", "for")):
        if not any(form.held("effects", value)):
            yield _idle(path, "it holds no effects")


def _ranking(survey: Survey) -> Iterator[Finding]:
    play, path = survey.play, ("play", "ranking")
    if "ranking" not in play:
        return
    if survey.board and survey.board.shape == "track":
        yield _idle(path, "a track is won at the finish", "Delete it.")
    elif play.get("turn") and "rounds" not in play:
        yield _idle(path, "the game has no last round", "Add rounds: 20 beside it, or delete it.")
    for index, id in enumerate(play["ranking"]):
        if id in play["ranking"][:index]:
            message = f"The ranking names {quoted(id)} twice."
            yield Finding("no-effect", (*path, index), message, "Delete this one.", "warning")

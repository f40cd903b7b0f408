"""What a variant changes, in words, for a variant that has no text of its own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from rulesc.model.board import Marker
from rulesc.model.game import Contest, Game, Json
from rulesc.model.language import Phrase, TextKind
from rulesc.model.play import SETTINGS
from rulesc.model.things import ranking_of
from rulesc.words import dice, terms
from rulesc.words.board import contest_sentence, marker_sentence, paths_list
from rulesc.words.explanations import finish_sentence, setting_sentence, start_bonus
from rulesc.words.grammar import all_of, say
from rulesc.words.lists import joined
from rulesc.words.names import (
    deck_name,
    game_name,
    game_title,
    name_of,
    place,
    space_name,
)
from rulesc.words.nouns import die_noun, noun_of, wheel_noun
from rulesc.words.phrases import changes, rules
from rulesc.words.phrases import variants as ph
from rulesc.words.wording import as_reads

# A label with the `reads` of its rule, or a whole sentence with None.
_Line = tuple[str, Json | None]


def differences(game: Game, varied: Game) -> Json | None:
    """Return the variant's `reads`. The bundle of `varied` must have its sentences."""
    pieces = [*_spaces(game, varied), *_cards(game, varied), *_wedges(game, varied)]
    pieces += [(line, None) for line in (*_tags(game, varied), *_markers(game, varied))]
    other_page = _edited(game.bundle.get("page"), varied.bundle.get("page"))
    settings = _other_settings(game, varied)
    texts, tag = {}, varied.language.tag
    for n in varied.players:
        said = [*_facts(game, varied), *_coins(game, varied, n), *_counters(game, varied)]
        said += [*_play(game, varied, n, settings), *_contests(game, varied, n)]
        said += [
            say(varied, ph.PIECE, label=label, rule=reads[tag][str(n)]) if reads else label
            for label, reads in pieces
        ]
        said += [say(varied, ph.OTHER_PAGE)] if other_page else []
        texts[n] = joined(varied.language, said)
    return as_reads(varied, texts) if any(texts.values()) else None


def _edited(old: object, new: object) -> bool:
    """Compare parts of two bundles, but for their look, and what balance and wording make."""
    if old is new:
        return False
    if isinstance(old, dict) and isinstance(new, dict):
        keys = (old.keys() | new.keys()) - {"reads", "pays", "colour", "icon"}
        return any(
            old.get(key) != new.get(key) if key == "app" else _edited(old.get(key), new.get(key))
            for key in keys
        )
    if isinstance(old, list) and isinstance(new, list):
        return len(old) != len(new) or any(map(_edited, old, new))
    return old != new


def _facts(old: Game, new: Game) -> Iterator[str]:
    if old.name != new.name:
        yield say(new, ph.CALLED, name=game_name(new))
    if old.title != new.title and (old.title, new.title) != (old.name, new.name):
        yield say(new, ph.TITLED, title=game_title(new))
    if old.players != new.players:
        fewest, most = new.players[0], new.players[-1]
        yield say(new, ph.PLAYERS if fewest == most else ph.PLAYER_RANGE, most, fewest=fewest)
    if old.session_minutes != (minutes := new.session_minutes):
        yield say(new, rules.SESSION, minutes) if minutes else say(new, ph.NO_SESSION)
    if (old.board.shape, old.board.size) != (new.board.shape, new.board.size):
        yield say(new, rules.BOARD_SIZE, new.board.size, shape=new.board.shape)
    ends = [finish_sentence(game) if game.board.finish else None for game in (old, new)]
    if ends[1] and ends[0] != ends[1]:
        yield ends[1]
    elif all(ends) and old.board.finish_on_last != new.board.finish_on_last:
        yield say(new, changes.FINISH_ON_LAST[new.board.finish_on_last])
    if old.board.paths != new.board.paths:
        yield paths_list(new) if new.board.paths else say(new, ph.NO_PATHS)
    if old.grid != new.grid or (old.spaces is not new.spaces and _looks(old) != _looks(new)):
        yield say(new, changes.NEW_GRID)


def _coins(old: Game, new: Game, players: int) -> Iterator[str]:
    if new.coins is None:
        if old.coins:
            yield say(old, ph.NO_COINS)
        return
    if noun_of(new) != noun_of(old):
        yield say(new, ph.COINS_CALLED)
    if (old.coins.pot if old.coins else None) != new.coins.pot:
        yield terms.pot_sentence(new) or say(new, ph.NO_POT)
    if old.coins is None or old.coins.starting != new.coins.starting:
        yield say(new, rules.STARTING_COINS, new.coins.starting)
    was, bonus = start_bonus(old), start_bonus(new)
    if (was and was.listed) != (bonus and bonus.listed):
        yield say(new, rules.BONUS_IS, bonus.pays[players]) if bonus else say(new, ph.NO_BONUS)
    before, after = (
        {"reward": b.reward_percent, "penalty": b.penalty_percent, "step": b.penalty_step}
        for b in (old.balance, new.balance)
    )
    if before != after:
        yield say(new, rules.PERCENTAGES, **after)
    if old.balance.cost_percent != new.balance.cost_percent:
        yield say(new, rules.COSTS, cost=new.balance.cost_percent)
    if old.balance.round_penalties_to != (unit := new.balance.round_penalties_to):
        yield say(new, ph.NO_ROUNDING if unit == 1 else rules.ROUNDING, unit=unit)


def _counters(old: Game, new: Game) -> Iterator[str]:
    for id, gone in old.counters.items():
        if id not in new.counters:
            yield say(new, ph.NO_COUNTER, None, gone.noun)
    for id, counter in new.counters.items():
        was = old.counters.get(id)
        if was and was.noun != counter.noun:
            yield say(new, ph.COUNTER_CALLED, None, counter.noun, old_noun=was.noun.many)
        if not was or (was.starting, was.max) != (counter.starting, counter.max):
            yield terms.counter_sentence(new, counter)
        if was and was.max is not None and counter.max is None:
            yield say(new, ph.NO_COUNTER_CAP, None, counter.noun)


def _tags(old: Game, new: Game) -> Iterator[str]:
    if old.spaces is not new.spaces:
        for tag in sorted({*old.tagged, *new.tagged}):
            if old.tagged.get(tag) != new.tagged.get(tag):
                yield terms.tag_sentence(new, tag)


def _markers(old: Game, new: Game) -> Iterator[str]:
    yield from _names(new, "marker-name", old.markers, new.markers, ph.NO_MARKER)
    for id, marker in new.markers.items():
        was, spots = old.markers.get(id), new.spots_of(id)
        if not was or (was.starts, old.spots_of(id)) != (marker.starts, spots):
            yield marker_sentence(new, id)
            if was and old.spots_of(id) and {marker.starts}.issuperset(spots):
                yield say(new, ph.MARKER_STAYS)


def _contests(old: Game, new: Game, players: int) -> Iterator[str]:
    yield from _names(new, "contest-name", old.contests, new.contests, ph.NO_CONTEST)
    before = {stored["id"]: stored["prizes"] for stored in old.bundle.get("contests", ())}
    for stored in new.bundle.get("contests", ()):
        if _edited(before.get(stored["id"]), stored["prizes"]):
            yield contest_sentence(new, stored["id"], players)


def _names(
    game: Game,
    kind: TextKind,
    old: Mapping[str, Marker | Contest],
    new: Mapping[str, Marker | Contest],
    without: Phrase,
) -> Iterator[str]:
    """One that only takes another id is not missing."""
    arrivals = {each.name for id, each in new.items() if id not in old}
    for id, was in old.items():
        name = game.language.written(kind, was.name)
        if id not in new and was.name not in arrivals:
            yield say(game, without, name=name)
        elif id in new and was.name != new[id].name:
            yield say(game, ph.IS_CALLED, old=name, name=game.language.written(kind, new[id].name))


def _looks(game: Game) -> object:
    tiles = ((number, tile) for number, tile, _ in game.spaces.values() if tile)
    return {n: (tile.colour, tile.icon) for n, tile in tiles if tile.colour or tile.icon}


def _other_settings(old: Game, new: Game) -> list[str]:
    def differs(key: str) -> bool:
        if SETTINGS[key].kind == "effects":
            return _edited(*(game.bundle["play"].get(key) or [] for game in (old, new)))
        if key == "ranking":
            if new.has_retiring and not (old.has_retiring or old.play.rounds or new.play.rounds):
                return True
            is_ranked = new.play.rounds or new.has_retiring or key in new.stated_play
            return bool(is_ranked) and ranking_of(old) != ranking_of(new)
        # The sentence on the finish says what reaching it does.
        return key != "at_finish" and getattr(old.play, key) != getattr(new.play, key)

    return [*filter(differs, SETTINGS)]


def _play(old: Game, new: Game, players: int, settings: list[str]) -> Iterator[str]:
    if old.take_turn != new.take_turn:
        yield say(new, ph.TAKE_TURN, take_turn=new.take_turn)
    yield from (say(new, ph.NO_DIE, die=die_noun(old, id)) for id in old.dice if id not in new.dice)
    yield from (dice.faces_sentence(new, id) for id in new.dice if old.dice.get(id) != new.dice[id])
    yield from (setting_sentence(new, key, players) or say(new, ph.UNSAID[key]) for key in settings)


def _spaces(old: Game, new: Game) -> Iterator[_Line]:
    """Amounts that only the balance changes are covered by its own sentence."""
    was_tiles, tiles, language = old.bundle["tiles"], new.bundle["tiles"], new.language
    if was_tiles is tiles and old.bundle["board"] is new.bundle["board"]:
        return
    was, now = (
        {space["number"]: space.get("tile") for space in game.bundle["board"]["spaces"]}
        for game in (old, new)
    )
    edited = {id for id, tile in tiles.items() if _edited(was_tiles.get(id), tile)}
    places: dict[str, list[int]] = defaultdict(list, {id: [] for id in sorted(edited)})
    for space in new.bundle["board"]["spaces"]:
        number, held = space["number"], space.get("tile")
        if isinstance(held, str):
            if held in edited or held != was.get(number):
                places[held].append(number)
        elif held and _edited(was.get(number), held):
            label = place(language, space_name(new, number), [number])
            yield label, space.get("reads") or held["reads"]
    for id, numbers in places.items():
        yield (
            place(language, name_of(new, new.tiles[id]), numbers, len(numbers)),
            tiles[id]["reads"],
        )
    if cleared := [n for n in was if was[n] and not now.get(n) and n <= new.board.size]:
        yield say(new, ph.BLANK_SPACES, len(cleared), numbers=all_of(language, cleared)), None
    for id, tile in old.tiles.items():
        if id not in tiles:
            yield say(new, ph.NO_TILE, name=name_of(old, tile)), None


def _held(game: Game, key: str, inner: str) -> dict[str, dict[str, Json]]:
    """Return the stored cards of each deck, or the wedges of each wheel, by id."""
    return {
        holder["id"]: {held["id"]: held for held in holder[inner]}
        for holder in game.bundle.get(key, ())
    }


def _cards(old: Game, new: Game) -> Iterator[_Line]:
    if old.bundle["decks"] is new.bundle["decks"]:
        return
    for id, gone in old.decks.items():
        if id not in new.decks:
            yield say(new, ph.NO_DECK, deck=deck_name(old, gone)), None
    before, after = _held(old, "decks", "cards"), _held(new, "decks", "cards")
    for id, deck in new.decks.items():
        name = deck_name(new, deck)
        if was := old.decks.get(id):
            if was.name != deck.name:
                yield say(new, ph.DECK_CALLED, old=deck_name(old, was), deck=name), None
            if was.card_name != deck.card_name:
                yield say(new, ph.CARD_CALLED, deck=name, card=deck.card_name), None
            for lost in was.cards:
                if lost.id not in after[id]:
                    yield say(new, ph.NO_CARD, deck=name, name=name_of(old, lost, "card")), None
        if deck.shuffle != (was.shuffle if was else None):
            yield terms.shuffle_sentence(new, deck), None
        if deck.chain != (was.chain if was else None) and new.own_a_move(deck.inheriting):
            yield terms.deck_chain_sentence(new, deck), None
        for card, stored in zip(deck.cards, after[id].values(), strict=True):
            if _edited(earlier := before.get(id, {}).get(stored["id"], {}), stored):
                label = name_of(new, card, "card")
                if card.copies != 1 or earlier.get("copies", 1) != 1:
                    label = say(new, ph.CARD_COPIES, card.copies, name=label)
                yield say(new, ph.CARD_LABEL, name=label, deck=name), stored["reads"]


def _wedges(old: Game, new: Game) -> Iterator[_Line]:
    if old.bundle.get("wheels") is new.bundle.get("wheels"):
        return
    for id in old.wheels:
        if id not in new.wheels:
            yield say(new, ph.NO_WHEEL, wheel=wheel_noun(old, id)), None
    before, after = _held(old, "wheels", "wedges"), _held(new, "wheels", "wedges")
    for id, wheel in new.wheels.items():
        noun = wheel_noun(new, id)
        if was := old.wheels.get(id):
            if was.name != wheel.name:
                name = new.language.written("wheel-name", wheel.name)
                called = say(new, ph.WHEEL_CALLED, wheel=wheel_noun(old, id), name=name)
                yield new.language.capitalised(called), None
            for lost in was.wedges:
                if lost.id not in after[id]:
                    without = say(new, ph.NO_WEDGE, wheel=noun, wedge=name_of(old, lost, "wedge"))
                    yield new.language.capitalised(without), None
        total = new.language.number(sum(wedge.weight for wedge in wheel.wedges))
        for wedge, stored in zip(wheel.wedges, after[id].values(), strict=True):
            if _edited(earlier := before.get(id, {}).get(stored["id"], {}), stored):
                label = name_of(new, wedge, "wedge")
                if earlier.get("weight") != wedge.weight:
                    label = say(new, ph.WEDGE_WEIGHT, wedge.weight, name=label, total=total)
                yield say(new, ph.WEDGE_LABEL, wedge=label, wheel=noun), stored["reads"]

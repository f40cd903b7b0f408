"""What a variant's `set` changes, in words, for a variant that has no text of its own."""

from collections import defaultdict
from collections.abc import Iterator

from rulesc.compile.wording import as_reads
from rulesc.model.game import Game, Json, Play
from rulesc.model.written import spaces_of
from rulesc.text import listing, place_label, sentence_case
from rulesc.words import dice, terms
from rulesc.words import english as en
from rulesc.words.english import about, say
from rulesc.words.explanations import finish_sentence, setting_sentence, start_bonus
from rulesc.words.lists import joined
from rulesc.words.names import noun_of, wheel_name

# A label with the `reads` of its rule, or a whole sentence with None.
_Line = tuple[str, Json | None]


def differences(game: Game, varied: Game, rules: Json, varied_rules: Json) -> Json | None:
    """Return the variant's `reads`. The bundle of `varied` must have its English."""
    pieces = [*_spaces(varied, rules, varied_rules), *_cards(game, varied, rules, varied_rules)]
    pieces += _wedges(game, varied, rules, varied_rules)
    pieces += [(line, None) for line in _tags(game, varied)]
    page = [en.OTHER_PAGE] if rules.get("page") != varied_rules.get("page") else []
    turn_is_edited = _written_turn(rules) != _written_turn(varied_rules)
    texts = {}
    for n in varied.players:
        said = [*_facts(game, varied), *_coins(game, varied, n), *_counters(game, varied)]
        said += _play(game, varied, n, turn_is_edited)
        said += [
            en.PIECE.format(label=label, rule=reads["en"][str(n)]) if reads else label
            for label, reads in pieces
        ]
        texts[n] = joined([*said, *page])
    return as_reads(texts) if any(texts.values()) else None


def _written_turn(rules: Json) -> object:
    return rules.get("play", {}).get("turn")


def _facts(old: Game, new: Game) -> Iterator[str]:
    if old.name != new.name:
        yield en.CALLED.format(name=new.name)
    if old.title != new.title and (old.title, new.title) != (old.name, new.name):
        yield en.TITLED.format(title=new.title)
    if old.players != new.players:
        fewest, most = new.players[0], new.players[-1]
        span = en.PLAYER_RANGE.format(fewest=fewest, most=most)
        yield say(en.PLAYERS, most) if fewest == most else span
    if old.session_minutes != new.session_minutes:
        yield say(en.SESSION, new.session_minutes) if new.session_minutes else en.NO_SESSION
    if (old.board.shape, old.board.size) != (new.board.shape, new.board.size):
        yield say(en.BOARD_SIZE, new.board.size, shape=new.board.shape)
    ends = [finish_sentence(game) if game.board.finish else None for game in (old, new)]
    if ends[1] and ends[0] != ends[1]:
        yield ends[1]


def _coins(old: Game, new: Game, players: int) -> Iterator[str]:
    if new.coins is None:
        if old.coins:
            yield about(en.NO_COINS, noun_of(old))
        return
    if (coin := noun_of(new)) != noun_of(old):
        yield about(en.COINS_CALLED, coin)
    if (old.coins.pot if old.coins else None) != new.coins.pot:
        yield terms.pot_sentence(new) or en.NO_POT
    if old.coins is None or old.coins.starting != new.coins.starting:
        yield about(en.STARTING_COINS, coin, n=en.number(new.coins.starting))
    was, bonus = start_bonus(old), start_bonus(new)
    if (was and was.listed) != (bonus and bonus.listed):
        yield say(en.BONUS_IS, bonus.pays[players], coin) if bonus else en.NO_BONUS
    before, after = (
        {"reward": b.reward_percent, "penalty": b.penalty_percent, "step": b.penalty_step}
        for b in (old.balance, new.balance)
    )
    if before != after:
        yield en.PERCENTAGES.format(**after)
    if old.balance.cost_percent != new.balance.cost_percent:
        yield en.COSTS.format(cost=new.balance.cost_percent)
    if old.balance.round_penalties_to != (unit := new.balance.round_penalties_to):
        yield about(en.NO_ROUNDING, coin) if unit == 1 else en.ROUNDING.format(unit=unit)


def _counters(old: Game, new: Game) -> Iterator[str]:
    for id, gone in old.counters.items():
        if id not in new.counters:
            yield about(en.NO_COUNTER, gone.noun)
    for id, counter in new.counters.items():
        was = old.counters.get(id)
        if was and was.noun != counter.noun:
            yield about(en.COUNTER_CALLED, counter.noun, old=was.noun.many)
        if not was or (was.starting, was.max) != (counter.starting, counter.max):
            yield terms.counter_sentence(counter)
        if was and was.max is not None and counter.max is None:
            yield about(en.NO_COUNTER_CAP, counter.noun)


def _tags(old: Game, new: Game) -> Iterator[str]:
    if old.spaces is not new.spaces:
        for tag in sorted({*old.tagged, *new.tagged}):
            if old.tagged.get(tag) != new.tagged.get(tag):
                yield terms.tag_sentence(new, tag)


def _play(old: Game, new: Game, players: int, turn_is_edited: bool) -> Iterator[str]:
    if old.take_turn != new.take_turn:
        yield en.TAKE_TURN.format(take_turn=new.take_turn)
    yield from (
        en.NO_DIE.format(die=dice.die_name(old, id)) for id in old.dice if id not in new.dice
    )
    yield from (dice.faces_sentence(new, id) for id in new.dice if old.dice.get(id) != new.dice[id])
    for key in Play._fields:
        if key == "ranking" and new.play.rounds is None and "ranking" not in new.stated_play:
            continue
        differs = getattr(old.play, key) != getattr(new.play, key)
        if turn_is_edited if key == "turn" else differs:
            yield setting_sentence(new, key, players) or en.UNSAID[key]


def _spaces(game: Game, old: Json, new: Json) -> Iterator[_Line]:
    """Amounts that only the balance changes are covered by its own sentence."""
    was_tiles, tiles = old.get("tiles", {}), new.get("tiles", {})
    was, now = spaces_of(old), spaces_of(new)
    if was is now and was_tiles == tiles:
        return
    edited = [id for id, tile in tiles.items() if was_tiles.get(id) != tile]
    places: dict[str, list[int]] = defaultdict(list, {id: [] for id in edited})
    edited_ids = set(edited)
    for space in game.bundle["board"]["spaces"]:
        number = space["number"]
        held = now.get(str(number))
        if isinstance(held, str):
            if held in edited_ids or held != was.get(str(number)):
                places[held].append(number)
        elif held and held != was.get(str(number)):
            label = place_label(game.space_name(number), [number])
            yield label, space.get("reads") or space["tile"]["reads"]
    for id, numbers in places.items():
        name = tiles[id]["name"]
        label = f"{name} ({', '.join(map(str, numbers))})" if numbers else place_label(name, [])
        yield label, game.bundle["tiles"][id]["reads"]
    cleared = sorted(int(n) for n in was if was[n] and not now.get(n) and int(n) <= game.board.size)
    if cleared:
        yield say(en.BLANK_SPACES, len(cleared), numbers=listing(cleared)), None
    for id, tile in was_tiles.items():
        if id not in tiles:
            yield en.NO_TILE.format(name=tile["name"]), None


def _cards(before: Game, after: Game, old: Json, new: Json) -> Iterator[_Line]:
    if old.get("decks") is new.get("decks"):
        return
    for id, gone in before.decks.items():
        if id not in after.decks:
            yield en.NO_DECK.format(deck=gone.name), None
    for deck in after.bundle["decks"]:
        id, name = deck["id"], deck["name"]
        was_cards = old.get("decks", {}).get(id, {}).get("cards", {})
        cards = new["decks"][id]["cards"]
        if was := before.decks.get(id):
            if was.name != name:
                yield en.DECK_CALLED.format(old=was.name, deck=name), None
            if was.card_name != deck["card_name"]:
                yield en.CARD_CALLED.format(deck=name, card=deck["card_name"]), None
            for lost in was.cards:
                if lost.id not in cards:
                    yield en.NO_CARD.format(deck=name, card=lost.name), None
        now = after.decks[id]
        if now.shuffle != (was.shuffle if was else None):
            yield terms.shuffle_sentence(now), None
        if now.chain != (was.chain if was else None):
            yield terms.deck_chain_sentence(now), None
        for card in deck["cards"]:
            if (written := was_cards.get(card["id"])) != cards[card["id"]]:
                label = card["name"]
                if card["copies"] != 1 or (written or {}).get("copies", 1) != 1:
                    label = say(en.CARD_COPIES, card["copies"], name=label)
                yield en.CARD_LABEL.format(card=label, deck=name), card["reads"]


def _wedges(before: Game, after: Game, old: Json, new: Json) -> Iterator[_Line]:
    if old.get("wheels") is new.get("wheels"):
        return
    for id in before.wheels:
        if id not in after.wheels:
            yield en.NO_WHEEL.format(wheel=wheel_name(before, id)), None
    for wheel in after.bundle.get("wheels", ()):
        id, name = wheel["id"], wheel_name(after, wheel["id"])
        was_wedges = old.get("wheels", {}).get(id, {}).get("wedges", {})
        wedges = new["wheels"][id]["wedges"]
        if was := before.wheels.get(id):
            if was.name != wheel["name"]:
                called = en.WHEEL_CALLED.format(wheel=wheel_name(before, id), name=wheel["name"])
                yield sentence_case(called), None
            for lost in was.wedges:
                if lost.id not in wedges:
                    yield sentence_case(en.NO_WEDGE.format(wheel=name, wedge=lost.name)), None
        total = en.number(sum(wedge["weight"] for wedge in wheel["wedges"]))
        for wedge in wheel["wedges"]:
            if (written := was_wedges.get(wedge["id"])) != wedges[wedge["id"]]:
                label = wedge["name"]
                if not written or written.get("weight", 1) != wedge["weight"]:
                    label = en.WEDGE_WEIGHT.format(
                        name=label, n=en.number(wedge["weight"]), total=total
                    )
                yield en.WEDGE_LABEL.format(wedge=label, wheel=name), wedge["reads"]

"""What a rules page says, in order. HTML, Markdown and plain text all render this."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from rulesc.model.game import Deck, Game, Reads, Section, Tile, Variant, Wheel
from rulesc.model.language import Phrase
from rulesc.model.play import DEFAULTS
from rulesc.publish.direction import left_to_right
from rulesc.publish.entries import PageEntry, rule_of, run_on, space_entries
from rulesc.publish.symbols import tile_kind
from rulesc.publish.wheel_picture import WheelPicture, wheel_picture
from rulesc.text import unmarked
from rulesc.words.board import paths_list
from rulesc.words.chances import chances, odds, percent
from rulesc.words.explanations import (
    idle_lines,
    left_to_the_app,
    scales,
    start_bonus,
    winning_lines,
)
from rulesc.words.grammar import say, sentences, whole, with_commas
from rulesc.words.names import deck_name, game_title, name_of
from rulesc.words.phrases import page as ph
from rulesc.words.phrases import rules

_LONGEST_SLUG = 60


class Part(NamedTuple):
    """A section. Its fields are shown in this order."""

    heading: str
    anchor: str
    show: str | None
    prose: Reads | None = None
    lead: Reads | None = None
    bullets: tuple[Reads, ...] = ()
    wheel: WheelPicture | None = None
    entries: tuple[PageEntry, ...] = ()
    parts: tuple["Part", ...] = ()
    alias: str | None = None
    """A second anchor, in ASCII, which published links may use."""
    written: str = ""
    """The heading before translation. It names the anchor, which is the same in every language."""


class Outline(NamedTuple):
    title: str
    promise: str
    facts: Reads
    contents: str | None
    """The heading of the table of contents, if there is one."""
    parts: tuple[Part, ...]
    unstated: str
    """What the rules leave to the app."""


def outline(game: Game, variant: Variant | None = None) -> Outline:
    """Lay out `game`, to which `variant`, if any, has already been applied."""
    page = game.page
    if page and page.sections is not None:
        parts = [
            _part(game, section, game.language.written("section-heading", section.heading))
            for section in page.sections
        ]
    else:
        parts = list(_standard_parts(game))
    facts = {n: sentences(game.language, _facts(game, variant, n)) for n in game.players}
    contents = say(game, ph.CONTENTS) if page and page.contents else None
    taken: set[str] = set()
    anchored = _named_by_heading(_with_unique_anchors(parts, taken), taken)
    title, unstated = game_title(game), sentences(game.language, left_to_the_app(game))
    return Outline(title, say(game, ph.SAME_FILE), facts, contents, tuple(anchored), unstated)


def every_part(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        yield from every_part(part.parts)


def anchors(game: Game) -> set[str]:
    """Return every place on the game's page to which a link can lead."""
    found = {"top", "rules", "contents", *(f"space-{n}" for n in game.board.positions)}
    for part in every_part(outline(game).parts):
        found |= {part.anchor, part.alias or part.anchor, *(e.anchor for e in part.entries)}
    return found


def variant_name(game: Game, variant: Variant) -> str:
    return game.language.written("variant-name", variant.name)


def reads_at(reads: Reads, players: int) -> str:
    """A variant's text may be shown at a player count that only another variant has."""
    return reads.get(players) or reads[min(reads)]


def _facts(game: Game, variant: Variant | None, players: int) -> Iterator[str]:
    yield say(game, ph.FACT_VERSION, version=left_to_right(game.language, game.version))
    if variant:
        yield say(game, ph.FACT_VARIANT, name=variant_name(game, variant))
    if game.coins:
        yield say(game, ph.FACT_COINS, game.coins.starting)
    if bonus := start_bonus(game):
        yield say(game, ph.FACT_BONUS, bonus.pays[players])
    if game.session_minutes:
        yield say(game, ph.FACT_SESSION, game.session_minutes)


def _standard_parts(game: Game) -> Iterator[Part]:
    wanted = {
        "balance": game.coins,
        "turn": _turn_lines(game)[0],
        "wheels": game.wheels,
        "track": game.board.shape == "track" and not game.board.paths,
        "spaces": game.spaces,
    }
    yield from _how_to_win(game)
    for show in filter(wanted.get, wanted):
        if show == "wheels":
            yield from _wheels(game)
            continue
        part = _standard_part(game, ph.HEADINGS[show], show)._replace(parts=())
        if show == "balance" and not scales(game):
            part = part._replace(
                heading=say(game, ph.UNSCALED_HEADING), written=ph.UNSCALED_HEADING.text
            )
        yield part
    yield from _decks(game)
    if game.variants:
        yield _standard_part(game, ph.HEADINGS["variants"], "variants")


def _standard_part(game: Game, heading: Phrase, show: str) -> Part:
    return _part(game, Section(heading.text, show), say(game, heading))


def _part(game: Game, section: Section, heading: str) -> Part:
    slug = "-".join(re.findall(r"[a-z0-9]+", section.heading.lower()))[:_LONGEST_SLUG]
    anchor = f"section-{slug}".rstrip("-")
    part = Part(heading, anchor, section.show, section.reads, written=section.heading)
    match section.show:
        case "balance":
            scaled = say(
                game, rules.BALANCE_LEAD if start_bonus(game) else rules.BALANCE_LEAD_NO_BONUS
            )
            lead = dict.fromkeys(game.players, scaled) if scales(game) else None
            return part._replace(lead=lead, bullets=_lines(game, "balance"))
        case "turn":
            return part._replace(bullets=_turn_lines(game)[0], parts=_how_to_win(game))
        case "track":
            return part._replace(lead=dict.fromkeys(game.players, _sequence(game)))
        case "spaces":
            return part._replace(entries=tuple(space_entries(game)))
        case "decks":
            return part._replace(parts=_decks(game))
        case "wheels":
            return part._replace(parts=_wheels(game))
        case "variants":
            entries = (
                PageEntry(
                    f"variant-{v.id}", variant_name(game, v), run_on(v.reads, v.text), variant=v
                )
                for v in game.variants
            )
            return part._replace(entries=tuple(entries))
    return part


def _lines(game: Game, topic: str) -> tuple[Reads, ...]:
    idle = set(map(unmarked, idle_lines(game)))
    lines = game.explanations[topic]
    return tuple(line for line in lines if unmarked(line[game.players[0]]) not in idle)


def _turn_lines(game: Game) -> tuple[tuple[Reads, ...], tuple[Reads, ...]]:
    """Part the lines on play from those on winning, which come last, if a game has its own way."""
    lines, play = _lines(game, "turn"), game.play
    is_ranked = play.ranking != DEFAULTS.ranking or game.has_retiring
    if not (play.goal or is_ranked or "win" in game.requires):
        return lines, ()
    count = len(list(winning_lines(game, game.players[0])))
    return lines[:-count], lines[-count:]


def _how_to_win(game: Game) -> tuple[Part, ...]:
    lines = _turn_lines(game)[1]
    return (Part(say(game, ph.WIN_HEADING), "how-to-win", "win", bullets=lines),) if lines else ()


def _sequence(game: Game) -> str:
    board = game.board
    if board.paths:
        return paths_list(game)
    numbers = with_commas(game.language, map(game.language.number, range(1, board.size + 1)))
    if board.shape == "ring":
        return say(game, ph.RING_SEQUENCE, numbers=numbers)
    phrase = ph.TRACK_SEQUENCE_TO_LAST if board.finish_on_last else ph.TRACK_SEQUENCE
    return say(game, phrase, numbers=numbers)


def _wheels(game: Game) -> tuple[Part, ...]:
    return tuple(_wheel(game, wheel) for wheel in game.wheels.values())


def _wheel(game: Game, wheel: Wheel) -> Part:
    picture, entries = wheel_picture(wheel, game.language), []
    phrase = ph.NUMBERED_CHANCE if picture.is_numbered else ph.CHANCE
    shares = zip(wheel.wedges, chances(wheel).values(), strict=True)
    for number, (wedge, chance) in enumerate(shares, 1):
        anchor, name = f"wedge-{wheel.id}--{wedge.id}", str(name_of(game, wedge, "wedge"))
        reads = rule_of(game, wedge.reads, wedge, "wedge")
        detail = _chance(game, phrase, number, chance)
        entries.append(PageEntry(anchor, name, reads, tile_kind(wedge), detail=detail))
    return Part(picture.name, f"wheel-{wheel.id}", "wedges", wheel=picture, entries=tuple(entries))


@whole
def _chance(game: Game, phrase: Phrase, number: int, chance: Fraction) -> str:
    shares = {"percent": percent(chance, game.language), "odds": odds(chance, game.language)}
    return game.language.say(phrase, number=number, **shares)


def _decks(game: Game) -> tuple[Part, ...]:
    return tuple(_deck(game, deck) for deck in game.decks.values())


def _deck(game: Game, deck: Deck) -> Part:
    def entry(card: Tile) -> PageEntry:
        name = str(name_of(game, card, "card"))
        heading = say(game, ph.COPIES, card.copies, name=name) if card.copies > 1 else name
        reads = rule_of(game, card.reads, card, "card")
        return PageEntry(f"card-{deck.id}--{card.id}", heading, reads, tile_kind(card))

    entries = tuple(map(entry, deck.cards))
    return Part(deck_name(game, deck), f"deck-{deck.id}", "cards", entries=entries)


def _named_by_heading(parts: Iterable[Part], taken: set[str]) -> Iterator[Part]:
    """Name each section by its heading, in any script, and keep its ASCII anchor as an alias."""
    repeats: Counter[str] = Counter()
    for part in parts:
        wanted = anchor = f"section-{_slug(part.written)}".rstrip("-")
        if part.show in ("cards", "wedges", "win") or wanted in (part.anchor, "section"):
            yield part
            continue
        while anchor in taken:
            repeats[wanted] += 1
            anchor = f"{wanted}-{repeats[wanted] + 1}"
        taken.add(anchor)
        yield part._replace(anchor=anchor, alias=part.anchor)


def _slug(heading: str) -> str:
    # Marks count as letters: many scripts write their vowels with them.
    letters = unicodedata.normalize("NFC", heading.lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    return "-".join(word for word in kept.split() if any(map(str.isalnum, word)))[:_LONGEST_SLUG]


def _with_unique_anchors(parts: list[Part] | tuple[Part, ...], seen: set[str]) -> tuple[Part, ...]:
    """Two sections may share a heading, or show the same thing."""

    def unique(anchor: str) -> str:
        seen.add(anchor := f"{anchor}_{len(seen)}" if anchor in seen else anchor)
        return anchor

    def renamed(entry: PageEntry) -> PageEntry:
        anchor = unique(entry.anchor)
        if anchor is entry.anchor:
            return entry
        return entry._replace(anchor=anchor, aliases=())

    return tuple(
        part._replace(
            anchor=unique(part.anchor),
            entries=tuple(map(renamed, part.entries)),
            parts=_with_unique_anchors(part.parts, seen),
        )
        for part in parts
    )

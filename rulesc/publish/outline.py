"""What a rules page says, in order. HTML, Markdown and plain text all render this."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulesc.model.game import Deck, Game, Reads, Section, Tile, Variant
from rulesc.publish.symbols import space_kind, tile_kind
from rulesc.words import english as en
from rulesc.words.explanations import start_bonus


class Entry(NamedTuple):
    """A space, a card or a variant."""

    anchor: str
    heading: str
    reads: Reads
    kind: str | None = None
    variant: Variant | None = None


class Part(NamedTuple):
    """A section. Its fields are shown in this order."""

    heading: str
    anchor: str
    show: str | None
    prose: Reads | None = None
    lead: Reads | None = None
    bullets: tuple[Reads, ...] = ()
    entries: tuple[Entry, ...] = ()
    parts: tuple["Part", ...] = ()


class Outline(NamedTuple):
    title: str
    promise: str
    facts: Reads
    contents: str | None
    """The heading of the table of contents, if there is one."""
    parts: tuple[Part, ...]


def outline(game: Game, variant: Variant | None = None) -> Outline:
    """Lay out `game`, to which `variant`, if any, has already been applied."""
    page = game.page
    if page and page.sections is not None:
        parts = [_part(game, section) for section in page.sections]
    else:
        parts = list(_standard_parts(game))
    facts = {n: " ".join(_facts(game, variant, n)) for n in game.players}
    contents = en.CONTENTS if page and page.contents else None
    return Outline(game.title, en.SAME_FILE, facts, contents, _with_unique_anchors(parts, set()))


def reads_at(reads: Reads, players: int) -> str:
    """A variant's text may be shown at a player count that only another variant has."""
    return reads.get(players) or reads[min(reads)]


def _facts(game: Game, variant: Variant | None, players: int) -> Iterator[str]:
    yield en.FACT_VERSION.format(version=game.version)
    if variant:
        yield en.FACT_VARIANT.format(name=variant.name)
    if game.coins:
        yield en.FACT_COINS.format(n=game.coins.starting)
    if bonus := start_bonus(game):
        yield en.FACT_BONUS.format(n=bonus.pays[players])
    if game.session_minutes:
        yield en.FACT_SESSION.format(n=game.session_minutes)


def _standard_parts(game: Game) -> Iterator[Part]:
    wanted = {
        "balance": game.coins,
        "turn": game.explanations["turn"],
        "track": game.board.shape == "track",
        "spaces": game.spaces,
    }
    yield from (_part(game, Section(en.HEADINGS[show], show)) for show in wanted if wanted[show])
    yield from map(_deck, game.decks.values())
    if game.variants:
        yield _part(game, Section(en.HEADINGS["variants"], "variants"))


def _part(game: Game, section: Section) -> Part:
    slug = "-".join(re.findall(r"[a-z0-9]+", section.heading.lower()))[:60]
    part = Part(section.heading, f"section-{slug}".rstrip("-"), section.show, section.reads)
    match section.show:
        case "balance":
            scaled = en.BALANCE_LEAD if start_bonus(game) else en.BALANCE_LEAD_NO_BONUS
            lead = dict.fromkeys(game.players, scaled) if game.coins else None
            return part._replace(lead=lead, bullets=game.explanations["balance"])
        case "turn":
            return part._replace(bullets=game.explanations["turn"])
        case "track":
            return part._replace(lead=dict.fromkeys(game.players, _sequence(game)))
        case "spaces":
            return part._replace(entries=tuple(_spaces(game)))
        case "decks":
            return part._replace(parts=tuple(map(_deck, game.decks.values())))
        case "variants":
            entries = (Entry(f"variant-{v.id}", v.name, v.reads, variant=v) for v in game.variants)
            return part._replace(entries=tuple(entries))
    return part


def _sequence(game: Game) -> str:
    board = game.board
    numbers = [str(number) for number in range(1, board.size + 1)]
    if board.shape == "ring":
        return en.RING_SEQUENCE.format(numbers=", ".join(numbers))
    phrase = en.TRACK_SEQUENCE_TO_LAST if board.finish_on_last else en.TRACK_SEQUENCE
    return phrase.format(numbers=", ".join(numbers))


def _spaces(game: Game) -> Iterator[Entry]:
    for number, space in game.spaces.items():
        name = game.space_name(number)
        heading = (en.SPACE if name else en.UNNAMED_SPACE).format(number=number, name=name)
        yield Entry(
            f"space-{number}", heading, space.reads, space_kind(game.board, number, space.tile)
        )


def _deck(deck: Deck) -> Part:
    def entry(card: Tile) -> Entry:
        heading = en.COPIES.format(name=card.name, n=card.copies) if card.copies > 1 else card.name
        return Entry(f"card-{deck.id}--{card.id}", str(heading), card.reads, tile_kind(card))

    return Part(deck.name, f"deck-{deck.id}", "cards", entries=tuple(map(entry, deck.cards)))


def _with_unique_anchors(parts: list[Part] | tuple[Part, ...], seen: set[str]) -> tuple[Part, ...]:
    """Two sections may share a heading, or show the same thing."""

    def unique(anchor: str) -> str:
        seen.add(anchor := f"{anchor}_{len(seen)}" if anchor in seen else anchor)
        return anchor

    def renamed(entry: Entry) -> Entry:
        anchor = unique(entry.anchor)
        return entry if anchor is entry.anchor else entry._replace(anchor=anchor)

    return tuple(
        part._replace(
            anchor=unique(part.anchor),
            entries=tuple(map(renamed, part.entries)),
            parts=_with_unique_anchors(part.parts, seen),
        )
        for part in parts
    )

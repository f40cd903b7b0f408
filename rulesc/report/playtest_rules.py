"""The rules that the playtest page holds, so that a file which is mailed needs no site."""

from collections.abc import Callable, Iterator
from html import escape

from rulesc.model.game import Game, Json, Reads, Variant
from rulesc.model.play import AtZero
from rulesc.publish import lists, prose
from rulesc.publish.fallback import tagged
from rulesc.publish.outline import Part, outline, reads_at
from rulesc.text import visible
from rulesc.words.explanations import setting_sentence, winning_lines
from rulesc.words.grammar import say
from rulesc.words.phrases.playtest import PLAIN


def game_rules(game: Game, variant: Variant | None) -> Json:
    """Each text is a list with one for each player count, or with one for them all."""
    page = outline(game, variant)
    winning = zip(*(_winning(game, players) for players in game.players), strict=True)
    return {
        "winning": [_shortest(list(map(visible, texts))) for texts in winning],
        "rulebook": [
            _html(game, page.facts, lists.to_html),
            *(block for part in page.parts for block in _blocks(game, part, 3)),
        ],
    }


def _winning(game: Game, players: int) -> list[str]:
    lines = list(winning_lines(game, players))
    if game.play.at_zero == AtZero.OUT:
        lines.append(setting_sentence(game, "at_zero", players))
    return lines or [say(game, PLAIN["no_end"])]


def _blocks(game: Game, part: Part, level: int) -> Iterator[list[str]]:
    """The page says how to win first, and with what is assumed, so that part is left out."""
    if part.show == "win":
        return
    yield _heading(level, part.anchor, part.heading)
    if part.prose:
        yield _html(game, part.prose, prose.to_html)
    for reads in filter(None, (part.lead, *part.bullets)):
        yield _html(game, reads, lists.to_html)
    for entry in part.entries:
        yield _heading(level + 1, entry.anchor, entry.heading)
        if entry.reads:
            yield _html(game, entry.reads, lists.to_html)
        if entry.detail:
            yield [tagged(f'<p class="hint">{lists.escaped(entry.detail)}</p>')]
    for inner in part.parts:
        yield from _blocks(game, inner, level + 1)


def _heading(level: int, anchor: str, text: str) -> list[str]:
    return [tagged(f'<h{level} data-anchor="{escape(anchor)}">{lists.escaped(text)}</h{level}>')]


def _html(game: Game, reads: Reads, render: Callable[[str], str]) -> list[str]:
    return [tagged(render(text)) for text in _shortest([reads_at(reads, n) for n in game.players])]


def _shortest(texts: list[str]) -> list[str]:
    return texts if len(set(texts)) > 1 else texts[:1]

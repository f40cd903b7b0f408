"""What an analysis takes for granted, in sentences."""

from collections.abc import Iterator, Sequence

from rulesc.model.figures import Asked, Report
from rulesc.model.game import Game, Json
from rulesc.report.blocks import Block
from rulesc.text import listing, sentence_case
from rulesc.words.dice import faces_sentence
from rulesc.words.explanations import setting_sentence
from rulesc.words.nouns import wheel_noun
from rulesc.words.phrases.playtest import PLAIN

_MOST_UNPLAYED = 20


def assumed_sentences(
    game: Game, assumed: Json, taken: Sequence[tuple[Asked, int]]
) -> Iterator[str]:
    yield from (faces_sentence(game, id) for id in assumed.get("dice", {}))
    for id in assumed.get("wheels", {}):
        wedges = [wedge.name for wedge in game.wheels[id].wedges]
        yield f"{sentence_case(wheel_noun(game, id))} has the wedges {listing(wedges, most=20)}."
    settings = (setting_sentence(game, key, game.players[-1]) for key in assumed.get("play", {}))
    yield from filter(None, settings)
    yield from dict.fromkeys(
        f'{asked.label}: players take "{asked.sentences[option]}" whenever they can.'
        for asked, option in taken
    )


def assumption_blocks(report: Report) -> Iterator[Block]:
    if report.assumptions:
        yield Block("Assumed, because the rules do not say:", report.assumptions)
    yield from unplayed_blocks(report.unplayed)
    if "shuffle:when_empty" not in report.requires and "draw" in report.requires:
        yield Block("Each card is drawn from a full deck.")
    if "contest" in report.requires:
        yield Block(PLAIN["even_contests"].text)


def unplayed_blocks(labels: Sequence[str]) -> Iterator[Block]:
    if labels:
        lead = "These have words but no effects, or an effect of the app, which is passed over:"
        rest = len(labels) - _MOST_UNPLAYED
        more = [f"and {rest:,} more"] if rest > 0 else []
        yield Block(lead, [*labels[:_MOST_UNPLAYED], *more])

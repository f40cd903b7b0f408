"""What an analysis takes for granted, in sentences."""

from collections.abc import Iterator, Sequence

from rulesc.model.figures import Asked, Report
from rulesc.model.game import Game, Json
from rulesc.report.blocks import Block
from rulesc.words.dice import faces_sentence
from rulesc.words.explanations import setting_sentence
from rulesc.words.grammar import say, with_commas
from rulesc.words.names import name_of
from rulesc.words.nouns import wheel_noun
from rulesc.words.phrases.playtest import PLAIN

_MOST_LISTED = 20


def filled_in(game: Game, assumed: Json, players: int) -> Iterator[str]:
    """State the rules that come from `assume`, in the game's language."""
    language = game.language
    yield from (faces_sentence(game, id) for id in assumed.get("dice", {}))
    for id in assumed.get("wheels", {}):
        names = [str(name_of(game, wedge, "wedge")) for wedge in game.wheels[id].wedges]
        wedges = with_commas(language, names[:_MOST_LISTED] + ["…"] * (len(names) > _MOST_LISTED))
        yield language.capitalised(
            say(game, PLAIN["wedges"], name=wheel_noun(game, id), wedges=wedges)
        )
    yield from filter(
        None, (setting_sentence(game, key, players) for key in assumed.get("play", {}))
    )


def assumed_sentences(
    game: Game, assumed: Json, taken: Sequence[tuple[Asked, int]]
) -> Iterator[str]:
    yield from filled_in(game, assumed, game.players[-1])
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
        rest = len(labels) - _MOST_LISTED
        more = [f"and {rest:,} more"] if rest > 0 else []
        yield Block(lead, [*labels[:_MOST_LISTED], *more])

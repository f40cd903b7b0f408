"""The page on which people play a game, as one self-contained HTML file."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from rulesc.model.bundle import without_sentences
from rulesc.model.effects import Move
from rulesc.model.figures import Skill
from rulesc.model.game import Game, Json, Tile, Variant, Wheel
from rulesc.model.language import ENGLISH
from rulesc.publish.outline import variant_name
from rulesc.publish.picture import picture
from rulesc.publish.theme import Theme
from rulesc.publish.wheel_picture import WheelPicture, wheel_picture
from rulesc.report.playtest_rules import game_rules
from rulesc.report.playtest_script import common_phrases, phrases_of_things, ranking, ranking_rule
from rulesc.report.playtest_words import game_words
from rulesc.report.telling import Narrator
from rulesc.text import visible
from rulesc.words.dice import roll
from rulesc.words.names import game_name
from rulesc.words.phrases.playtest import PLAIN

_MOST_FACES_ON_A_WHEEL = 24


class Way(NamedTuple):
    """One way to play: the standard rules, or a variant."""

    game: Game
    variant: Variant | None
    assumed: Json


class Opening(NamedTuple):
    """The match that the page opens with. None leaves a choice to the page."""

    players: int | None = None
    variant: str | None = None
    seed: int | None = None
    skill: Skill = "good"
    """How the computer plays."""


def page(
    theme: Theme,
    engine: str,
    head: Json,
    ways: Sequence[Way],
    opening: Opening,
    path: str | None = None,
) -> str:
    """`head` is the top of a replay file, with the bundle to play.

    A page with a `path` stands in a site, beneath the players' page and beside its other languages.
    """
    game = ways[0].game
    language = game.language
    values = {"name": game_name(game), "version": game.version}
    data = {
        "head": head,
        "rules": _fingerprint(head["bundle"]),
        "phrases": common_phrases(language),
        "ways": list(map(_way, ways)),
        "opening": opening._asdict() | {"seed": opening.seed and opening.seed % 2**32},
    }
    return (
        (theme if theme.language is language else theme.speaking(language))
        .render(
            "play.html",
            path or "play.html",
            words=lambda key: language.say(PLAIN[key], **values),
            game=game,
            name=values["name"],
            pictures=[(picture(way.game, False), list(_wheels(way.game))) for way in ways],
            data=data,
            # Chromium starts no worker from a module on a page that is opened as a file.
            engine=Markup(engine.replace("\nexport ", "\n")),
            rules_link=path and "../index.html",
        )[1]
        .decode()
    )


def _fingerprint(bundle: Json) -> str:
    """A link holds this, so it must stay the same in every later rulesc."""
    bare = json.dumps(without_sentences(bundle), sort_keys=True)
    return hashlib.sha256(bare.encode()).hexdigest()[:16]


def _way(way: Way) -> Json:
    game, variant, assumed = way
    plan = picture(game, False).layout
    paragraphs = Narrator(game, game.players[-1]).assumptions(assumed)
    unapplied = [visible(variant_name(game, v)) for v in game.variants if v.overrides is None]
    return (
        game_words(game)
        | game_rules(game, variant)
        | {
            "variant": variant and {"id": variant.id, "name": visible(variant_name(game, variant))},
            "assumptions": [
                (visible(lead), list(map(visible, lines))) for lead, lines in paragraphs
            ],
            "unapplied": unapplied,
            "ranking": ranking(game),
            "rankingRule": ranking_rule(game),
            "things": phrases_of_things(game),
            "board": {
                "width": plan.width,
                "height": plan.height,
                "points": plan.points,
                "isRing": game.board.shape == "ring",
                "hasPaths": bool(game.board.paths),
                "isLoop": plan.is_loop,
                "size": game.board.size,
                "finish": game.board.finish,
            },
        }
    )


def _wheels(game: Game) -> Iterator[tuple[str, WheelPicture]]:
    """Yield each wheel, and each die that the game's own phrase spins, by the script's key."""
    for id, wheel in game.wheels.items():
        yield f"spin:{id}", wheel_picture(wheel, game.language)
    for id, die in game.dice.items():
        is_spun = roll(replace(game, language=ENGLISH), id).lower().startswith("spin ")
        if is_spun and die.dice == 1 and len(die.faces) <= _MOST_FACES_ON_A_WHEEL:
            faces = (
                Tile(str(index), str(face), (Move(face),), None, None, None, {}, 1)
                for index, face in enumerate(die.faces)
            )
            # Its faces are numbers, and nothing for a translator.
            picture = wheel_picture(
                Wheel(id, game.language.capitalised(roll(game, id)), tuple(faces))
            )
            yield f"roll:{id}", picture._replace(language=game.language)

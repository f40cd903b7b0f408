"""The `{placeholders}` in a designer's own text. They are names, never expressions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict

from rulesc.model import effects as e
from rulesc.model.effects import Effect, Effects, walk
from rulesc.model.forms import FORMS, form_of
from rulesc.model.game import Game, Json
from rulesc.model.language import ENGLISH, Language, TextKind
from rulesc.model.play import DEFAULTS
from rulesc.model.scaling import START_BONUS, Balance
from rulesc.model.written import balance_of, board_of
from rulesc.words.dice import any_face
from rulesc.words.names import game_name
from rulesc.words.phrases import rules as ph

_GAME_AMOUNTS = (
    *("session_minutes", "players.min", "players.max"),
    *("board.size", "board.total", "coins.starting", "coins.start_bonus", "coins.pot"),
    *(f"balance.{key}" for key in asdict(Balance())),
    *("play.wins_needed", "play.rounds", "play.goal"),
)
_EFFECT_AMOUNTS = tuple(form.key for form in FORMS if form.placeholder and form.flow != "jump")
EVERY_PLACEHOLDER = (
    *("name", "version", *_GAME_AMOUNTS, "play.first.needs"),
    *dict.fromkeys(form.key for form in FORMS if form.placeholder),
)

_PART = re.compile(r"\{\{|\}\}|\{([^{}\n]*)\}|\{")


def placeholders_in(text: str) -> Iterator[str | None]:
    """Yield each placeholder's name, and None for a brace that is never closed."""
    for found in _PART.finditer(text) if "{" in text else ():
        if found[0] not in ("{{", "}}"):
            yield found[1]


def fill(
    text: str,
    values: Mapping[str, object],
    escape: Callable[[str], str] = str,
    language: Language = ENGLISH,
) -> str:
    """Replace the placeholders of a text that has been checked."""

    def part(found: re.Match[str]) -> str:
        return found[0][0] if found[1] is None else escape(shown(values[found[1]], language))

    return _PART.sub(part, text) if "{" in text or "}" in text else text


def shown(value: object, language: Language = ENGLISH) -> str:
    return language.number(value) if isinstance(value, int) else str(value)


def amount_in(text: str) -> str | None:
    """Return the placeholder of a text that states one amount. Its translation has plurals.

    Beside an effect's amount, those of the whole game do not count.
    """
    names = set(filter(None, placeholders_in(text)))
    amounts = names.intersection(_EFFECT_AMOUNTS) or names.intersection(_GAME_AMOUNTS)
    return min(amounts) if len(amounts) == 1 else None


class DesignersText:
    """Fills in the designer's own words, in the game's language."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._game_values: dict[int, dict[str, object]] = {}

    def filled(
        self,
        kind: TextKind,
        text: str,
        players: Sequence[int],
        effects: Effects = (),
        escape: Callable[[str], str] = str,
    ) -> str:
        """For several numbers of players, a placeholder that varies reads "20 / 20 / 19"."""
        language, values = self._game.language, self.values(text, players, effects)
        counts = values.get(amount_in(text) or "", [])
        numbers = [count for count in counts if isinstance(count, int)]
        own = language.written(kind, text, numbers or None)
        each = {name: language.count(found) for name, found in values.items()}
        return fill(own, each, escape).strip()

    def values(
        self, text: str, players: Sequence[int], effects: Effects
    ) -> dict[str, list[object]]:
        """Return what each placeholder of a text stands for, by number of players."""
        names = set(filter(None, placeholders_in(text)))
        by_count = [self._values(effects, n) for n in players] if names else []
        return {name: [found[name] for found in by_count] for name in names}

    def _values(self, effects: Effects, players: int) -> dict[str, object]:
        game, to_start = self._game, e.GoTo(self._game.board.start)
        if players not in self._game_values:
            self._game_values[players] = _compiled_game_values(game, players)
        return self._game_values[players] | {
            form.key: effect_value(game.language, effect, players, effect == to_start)
            for effect in walk(effects)
            if (form := form_of(effect)).placeholder
        }


def without_placeholders(text: str) -> str:
    return _PART.sub(" ", text)


def game_values(rules: Json, players: int) -> dict[str, object]:
    """Return the values that any text may name."""
    values: dict[str, object] = {
        key: rules[key] for key in ("name", "version", "session_minutes") if key in rules
    }
    values |= {f"players.{key}": count for key, count in rules.get("players", {}).items()}
    if board := board_of(rules):
        values |= {"board.size": board.size, "board.total": len(board.positions)}
    if (coins := rules.get("coins")) is not None:
        balance = balance_of(rules)
        values["coins.starting"] = coins.get("starting")
        values["coins.start_bonus"] = balance.pays(
            START_BONUS, coins.get("start_bonus", 0), players
        )
        if "pot" in coins:
            values["coins.pot"] = coins["pot"]
        values |= {f"balance.{key}": value for key, value in asdict(balance).items()}
    play = rules.get("play", {})
    values["play.wins_needed"] = play.get("wins_needed", DEFAULTS.wins_needed)
    if "rounds" in play:
        values["play.rounds"] = play["rounds"]
    for amount in play.get("goal", {}).values():
        values["play.goal"] = amount
    if "first" in play:
        values["play.first.needs"] = any_face(ENGLISH, play["first"].get("needs", ()))
    return values


def _compiled_game_values(game: Game, players: int) -> dict[str, object]:
    rules = game.bundle | {"balance": asdict(game.balance), "board": asdict(game.board)}
    if game.coins:
        bonus = game.coins.start_bonus.listed
        rules["coins"] = rules["coins"] | {"start_bonus": bonus}
    values = game_values(rules, players) | {"name": game_name(game)}
    if first := game.play.first:
        values["play.first.needs"] = any_face(game.language, first.needs)
    return values


def effect_value(language: Language, effect: Effect, players: int, is_start: bool) -> object:
    """Return what an effect's placeholder stands for. A jump that `is_start` says so by name."""
    match e.unmultiplied(effect):
        case e.Transfer(_, amount):
            return amount.pays[players]
        case e.PercentTransfer(_, percent):
            return language.say(ph.PERCENT, percent=percent)
        case e.CounterTransfer(_, counter):
            return counter.count
        case e.Count(_, number) | e.Move(number) | e.Upgrade(number):
            return abs(number)
        case e.GoTo(space):
            return language.say(ph.START_NAME) if is_start else space
    raise ValueError(f"{effect.type} has no value to show")

"""A language other than English: a catalogue, with English for whatever it lacks."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rulesc.model.language import ENGLISH, Language, Phrase, Quantity, TextKind, only
from rulesc.text import ENGLISH_ENDS, ENGLISH_STARTS, as_english
from rulesc.words.japanese import continuative
from rulesc.words.phrases import NOUNS
from rulesc.words.placeholders import fill, placeholders_in

Key: TypeAlias = tuple[str | None, str]
"""A message's `msgctxt` and `msgid`."""

MANY = 100
"""Its plural form stands for an amount that is not counted, such as a percentage."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENGLISH_SENTENCE = re.compile(rf"({ENGLISH_STARTS}[^{ENGLISH_ENDS}]*)({ENGLISH_ENDS}+)\.")
_ENGLISH_MEETS = re.compile(f"{ENGLISH_ENDS} ?{ENGLISH_STARTS}")
_COUNTS = {"n": "{n}", "word": "{n}", "ordinal": "{n}th"}
_MOST_REPEATED = 2_000
"""Phrases nest, so one that says a long clause twice would double the page at each level."""
_CAPITALS = dict.fromkeys(("tr", "az", "crh", "gag", "tt"), ("i", "İ")) | {"nl": ("ij", "IJ")}


class Message(NamedTuple):
    """What a translator is given. A counted one has a `plural`."""

    context: str | None
    id: str
    plural: str | None = None

    @property
    def key(self) -> Key:
        return self.context, self.id


class Grammar(NamedTuple):
    """What a language does that no phrase can say."""

    tag: str
    name: str
    direction: Literal["ltr", "rtl"]
    number: Callable[[int | Decimal], str]


class Forms(NamedTuple):
    """A message's translation, in each of its plural forms."""

    texts: tuple[str, ...]
    form_of: Callable[[int], int]
    lacks_plurals: bool = False
    """Whether it has one text, in a language that has several forms."""

    def serves(self, message: Message) -> bool:
        return not (self.lacks_plurals and message.plural)


class Translation(Language):
    """Nothing in a translation is evaluated: its placeholders are names, and have been checked."""

    def __init__(self, grammar: Grammar, catalogue: Mapping[Key, Forms]) -> None:
        self.tag, self.name, self.direction = grammar.tag, grammar.name, grammar.direction
        self._grammar = grammar
        self._catalogue = catalogue

    def say(self, phrase: Phrase, n: Quantity = None, /, **values: object) -> str:
        nouns = tuple(str(values[slot]) for slot in slots_of(phrase))
        is_one = n is not None and only(n) == 1
        text = self.find(message_of(phrase, nouns, is_one), n, phrase)
        if text is None or _repeated_length(text, values) > _MOST_REPEATED:
            return self._in_english(phrase, n, values)
        slot = phrase.runs_on
        if slot and self.tag.split("-")[0] == "ja" and f"{{{slot}}}、" in text:
            values[slot] = continuative(str(values[slot]))
        said = fill(text, values if n is None else values | {"n": self.count(n)}, language=self)
        # English needs a space where this language may need none. Marked apart, two English
        # sentences would be laid out from right to left.
        said = _ENGLISH_MEETS.sub(" ", said)
        # Left outside, the full stop of an English sentence would stand at its left.
        whole = _ENGLISH_SENTENCE.fullmatch(said)
        return f"{whole[1]}.{whole[2]}" if whole else said

    def _in_english(self, phrase: Phrase, n: Quantity, values: dict[str, object]) -> str:
        """It is marked twice, for `lacks_a_phrase`."""
        if not _has_words(phrase):
            return ENGLISH.say(phrase, n, **values)
        if self.direction == "rtl":
            # Marked piece by piece, the pieces would be laid out from right to left.
            return as_english(as_english(ENGLISH.say(phrase, n, **values)))
        starts, ends = ENGLISH_STARTS * 2, ENGLISH_ENDS * 2
        outside = {
            name: ends + value + starts
            for name, value in values.items()
            if name not in NOUNS and isinstance(value, str) and any(map(str.isalpha, value))
        }
        said = starts + ENGLISH.say(phrase, n, **values | outside) + ends
        return said.replace(starts + ends, "").replace(ENGLISH_ENDS + ENGLISH_STARTS, "")

    def pattern(self, phrase: Phrase, n: int | None = None, /, **nouns: str) -> str:
        message = message_of(phrase, tuple(nouns[slot] for slot in slots_of(phrase)), n == 1)
        if (text := self.find(message, n, phrase)) is not None:
            return text
        english = ENGLISH.pattern(phrase, n, **nouns)
        return as_english(english) if _has_words(phrase) else english

    def written(self, kind: TextKind, text: str, n: Quantity = None) -> str:
        source = text.strip()
        if not source:
            return text
        found = self.find(Message(kind, source, None if n is None else source), n)
        return as_english(source) if found is None else found

    def capitalised(self, text: str) -> str:
        is_english = text.startswith(ENGLISH_STARTS)
        return ENGLISH.capitalised(text) if is_english else with_capital(self.tag, text)

    def number(self, n: int | Decimal) -> str:
        return self._grammar.number(n)

    def find(self, message: Message, n: Quantity, phrase: Phrase | None = None) -> str | None:
        """Return the form for `n`. After "20 / 20 / 19", the last number decides."""
        forms = self._catalogue.get(message.key)
        if forms is None or not forms.serves(message):
            return None
        if len(forms.texts) == 1:
            return forms.texts[0]
        n = MANY if n is None else n
        form = forms.texts[forms.form_of(abs(n if isinstance(n, int) else n[-1]))]
        # A form that spells its one number cannot show several.
        return form if only(n) is not None else max(form, *forms.texts, key=_placeholder_count)


class Recorder(Translation):
    """Notes each message that is asked of it, with the phrase that it came from, if any."""

    def __init__(self) -> None:
        super().__init__(Grammar("und", "", "ltr", ENGLISH.number), {})
        self.asked: dict[Key, tuple[Message, Phrase | None]] = {}

    def find(self, message: Message, n: Quantity, phrase: Phrase | None = None) -> str | None:
        if message.plural or message.key not in self.asked:
            self.asked[message.key] = message, phrase
        return message.id


def with_capital(tag: str, text: str) -> str:
    """Unicode's title case, unlike its upper case, knows that Georgian starts with no capital."""
    start, capital = _CAPITALS.get(tag.split("-")[0], ("", ""))
    if start and text.startswith(start):
        return capital + text.removeprefix(start)
    return text[:1].title() + text[1:]


@cache
def slots_of(phrase: Phrase) -> tuple[str, ...]:
    """Return the placeholders of a phrase that take the game's nouns."""
    names = _PLACEHOLDER.findall(phrase.text + (phrase.plural or ""))
    return tuple(slot for slot in NOUNS if slot in names)


@lru_cache(maxsize=4096)
def message_of(phrase: Phrase, nouns: tuple[str, ...], is_one: bool) -> Message:
    """Return the message for a phrase, with a noun for each of its slots.

    A singular that does not show its number ("skip your next turn") is a message of its own,
    because the form that other languages use for 1 may serve 21 as well.
    """
    escaped = (noun.replace("{", "{{").replace("}", "}}") for noun in nouns)
    known = _COUNTS | dict(zip(slots_of(phrase), escaped, strict=True))

    def shown(text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: known.get(found[1], found[0]), text)

    if phrase.plural is None:
        return Message(phrase.context, shown(phrase.text))
    if _counts(phrase.text):
        return Message(phrase.context, shown(phrase.text), shown(phrase.plural))
    if is_one:
        return Message(phrase.context, shown(phrase.text))
    plural = shown(phrase.plural)
    return Message(phrase.context, plural, plural if _counts(phrase.plural) else None)


def _repeated_length(text: str, values: Mapping[str, object]) -> int:
    names = _PLACEHOLDER.findall(text)
    if len(names) == len(set(names)):
        return 0
    return sum((names.count(name) - 1) * len(str(value)) for name, value in values.items())


def _placeholder_count(text: str) -> int:
    return len(set(placeholders_in(text)))


def _counts(text: str) -> bool:
    return not _COUNTS.keys().isdisjoint(_PLACEHOLDER.findall(text))


@cache
def _has_words(phrase: Phrase) -> bool:
    return bool(slots_of(phrase)) or any(map(str.isalpha, _PLACEHOLDER.sub("", phrase.text)))

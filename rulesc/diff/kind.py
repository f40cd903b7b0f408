"""A kind of change owns its id, its bump and its wording."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesc.model.change import Change, Consequence, Deferred
from rulesc.model.language import Language, Phrase, Quantity
from rulesc.model.versions import Bump
from rulesc.text import sentence_case


class Kind(NamedTuple):
    id: str
    bump: Bump
    wording: Phrase | str
    """A phrase is for players too. Plain English is for reviewers alone."""
    for_players: Phrase | None = None
    """What the patch notes say in place of plain English, if anything."""

    def __call__(
        self, consequences: Iterable[Consequence] = (), /, n: Quantity = None, **values: object
    ) -> Change:
        message = Deferred(_sentence, self.wording, n, **values)
        public = message if isinstance(self.wording, Phrase) else None
        if self.for_players:
            public = Deferred(_sentence, self.for_players, n, **values)
        return Change(self.id, self.bump, message, tuple(consequences), public)


def _sentence(language: Language, wording: Phrase | str, n: Quantity, /, **values: object) -> str:
    if isinstance(wording, str):
        return sentence_case(wording.format_map(values))
    return language.capitalised(language.say(wording, n, **values))


def announced_if(is_noticed: bool, changes: Iterable[Change]) -> Iterable[Change]:
    return changes if is_noticed else map(Change.unannounced, changes)


def in_quotes(text: object) -> str:
    """For reviewers. Players read `deferred.quoted`."""
    return "none" if text is None else f'"{str(text).strip()}"'

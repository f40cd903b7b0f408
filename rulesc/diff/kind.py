"""A kind of change owns its id, its bump and its wording."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesc.model.change import Change
from rulesc.model.versions import Bump
from rulesc.text import sentence_case


class Kind(NamedTuple):
    id: str
    bump: Bump
    wording: str
    for_players: bool | str = True
    """Whether patch notes use `wording`, or the wording that they use instead."""

    def __call__(self, consequences: Iterable[str] = (), /, **values: object) -> Change:
        message = sentence_case(self.wording.format(**values))
        public = message if self.for_players else None
        if isinstance(self.for_players, str):
            public = sentence_case(self.for_players.format(**values))
        return Change(self.id, self.bump, message, tuple(consequences), public)


def in_quotes(text: object) -> str:
    return "none" if text is None else f'"{str(text).strip()}"'

"""One file's data, and the place where each of its values was written."""

from typing import TYPE_CHECKING, Any

from rulesc.diagnostics import Place
from rulesc.model.written import KeyPath
from rulesc.source.decode import decode
from rulesc.source.scalars import is_space_map
from rulesc.source.syntax import MAX_DEPTH

if TYPE_CHECKING:
    from rulesc.source.parse import Parser

# Most files never need a place, so places are found by a second parse when one is asked for.
# Past this length, that would make a refusal slow.
_LONGEST_PARSED_TWICE = 200_000


class Document:
    """A parsed file. Making one raises RulesError if the bytes cannot be read at all."""

    def __init__(self, file: str, content: bytes) -> None:
        self.file = file
        self.text = decode(file, content)
        with_spans = len(self.text) > _LONGEST_PARSED_TWICE
        parser = self._parser(with_spans)
        self.data = parser.parse()
        self.diagnostics = parser.diagnostics
        self.nulls = parser.nulls
        self._aliases = parser.aliases
        self._with_spans = parser if with_spans else None

    def _parser(self, with_spans: bool) -> "Parser":
        # PyYAML is slow to import, and commands that read only releases do without it.
        from rulesc.source.parse import Parser

        return Parser(self.file, self.text, with_spans)

    def origin(self, path: KeyPath) -> KeyPath | None:
        """Follow aliases to where a value is spelled out. None if it cannot be shared."""
        if not self._aliases:
            return None
        here: KeyPath = ()
        data: Any = self.data
        for key in path:
            # Paths name a space by its number, but it may have been written in a list.
            step = int(key) - 1 if isinstance(data, list) and isinstance(key, str) else key
            try:
                data, here = data[step], (*here, step)
            except (LookupError, TypeError):
                return None
        return (self.file, *self._unaliased(here))

    def _unaliased(self, path: KeyPath) -> KeyPath:
        here: KeyPath = ()
        for key in path:
            here = (*here, key)
            if here in self._aliases:
                here = self._unaliased(self._aliases[here])
        return here

    def place(self, path: KeyPath, on_key: bool = False) -> Place:
        """Return the place of the value at `path`, or of the nearest thing that holds it."""
        if self._with_spans is None:
            self._with_spans = self._parser(with_spans=True)
            self._with_spans.parse()
        parser = self._with_spans
        spans, asked = parser.spans, path
        for _ in range(MAX_DEPTH * 4):
            if span := (on_key and spans.get((path, True))) or spans.get((path, False)):
                return parser.place(span)._replace(path=asked)
            ends = range(len(path), 0, -1)
            if end := next((end for end in ends if path[:end] in parser.aliases), 0):
                path = parser.aliases[path[:end]] + path[end:]
            elif listed := _in_list_of_spaces(path):
                path = listed
            else:
                path, on_key = path[:-1], True
        return Place(self.file, path=asked)


def _in_list_of_spaces(path: KeyPath) -> KeyPath | None:
    """Paths name a space by its number, but it may have been written in a list."""
    for index, key in enumerate(path):
        if is_space_map(path[:index]) and isinstance(key, str) and key.isascii() and key.isdigit():
            return (*path[:index], int(key[:9]) - 1, *path[index + 1 :])
    return None

"""What a patch adds although it meant to change something."""

from collections.abc import Iterator

from rulesc.source.finding import Finding, owner, suggest
from rulesc.source.patch import Source, holds

_PILES = (("decks", "cards", "copies"), ("wheels", "wedges", "weight"))


def blank_additions(source: Source) -> Iterator[Finding]:
    """A weight for a wedge whose id is misspelt, or has since changed, makes a blank wedge."""
    before = source.base.data if source.base else {}
    for part, within, share in _PILES:
        for pile_id, pile in source.data.get(part, {}).items():
            path = (part, pile_id, within)
            had = before[part][pile_id][within] if holds(before, path) else None
            if not isinstance(had, dict):
                continue
            for id, member in pile.get(within, {}).items():
                if id not in had and member.keys() == {share}:
                    message = f"{owner((*path, id))} is new here, and does nothing."
                    hint = f"{suggest(id, had, within) or ''} For a blank one, give it a name."
                    yield Finding("no-effect", (*path, id), message, hint.strip(), "warning", True)

"""Amounts and rules at every player count, in one line."""

from collections.abc import Mapping

from rulesc.model.effects import Effects
from rulesc.model.game import Game
from rulesc.words.effects import Speaker

_VERBS = {"gain": "gain", "everyone_gains": "everyone gains", "lose": "lose", "spend": "spend"}


def pays_differ(old: Mapping[int, int], new: Mapping[int, int]) -> bool:
    """Compare at the player counts that both versions have."""
    return any(new.get(players, pays) != pays for players, pays in old.items())


def paid(effect: str, old: Mapping[int, int], new: Mapping[int, int]) -> str:
    """Return "lose 18 / 18 / 17 (was 20 / 20 / 19) with 2 / 3 / 4 players"."""
    counts = [players for players in new if players in old]
    same_for_all = len({(old[players], new[players]) for players in counts}) == 1
    shown = counts[:1] if same_for_all else counts
    after, before = (" / ".join(str(pays[n]) for n in shown) for pays in (new, old))
    text = f"{_VERBS.get(effect, effect)} {after} (was {before})"
    return text if same_for_all else f"{text} {_with(counts)}"


def rule(game: Game, effects: Effects, on_card: bool = False) -> str:
    """Return the generated sentence, with "20 / 20 / 19" where the amounts differ."""
    sentences = [Speaker(game, players, on_card).sentences(effects) for players in game.players]
    if len(set(sentences)) == 1:
        return sentences[0]
    # Only numbers and plural endings differ, so the words line up.
    words = [
        " / ".join(forms) if len(set(forms)) > 1 and forms[0].isdigit() else max(forms, key=len)
        for forms in zip(*(sentence.split(" ") for sentence in sentences), strict=True)
    ]
    return f"{' '.join(words).removesuffix('.')} ({_with(list(game.players))})."


def _with(counts: list[int]) -> str:
    return f"with {' / '.join(map(str, counts))} players"

"""Changes that `requires` cannot show, so that only `min_app_version` keeps old apps away."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Severity
from rulesc.drafts.rules import Draft
from rulesc.model.game import Game, Json
from rulesc.model.versions import is_prerelease, order
from rulesc.project.game_folder import GameFolder


class Trait(NamedTuple):
    path: tuple[str, ...]
    read: Callable[[Json], bool | None]
    """Takes rules or a bundle, which agree in these keys. None is for another shape of board."""
    gained: str | None
    lost: str


def _finishes_on_last(rules: Json) -> bool | None:
    board = rules["board"]
    return bool(board.get("finish_on_last")) if board["shape"] == "track" else None


def _ends(rules: Json) -> bool:
    play = rules.get("play", {})
    is_stated = "rounds" in play or "goal" in play or play.get("at_zero") == "out"
    return is_stated or rules["board"]["shape"] == "track"


_TRAITS = (
    Trait(
        ("play", "turn"),
        lambda rules: bool(rules.get("play", {}).get("turn")),
        "The rules now state the turn, and an app may play its own.",
        "The rules no longer state the turn, and an app may have none of its own.",
    ),
    Trait(
        ("board", "finish_on_last"),
        _finishes_on_last,
        "The last space is now the finish.",
        "The last space is no longer the finish.",
    ),
    # An end that is gained has a name in `requires`.
    Trait(("play",), _ends, None, "The rules no longer end the game, and an app may never end it."),
)


def old_app_faults(draft: Draft, folder: GameFolder, severity: Severity) -> Iterator[Diagnostic]:
    source = draft.loaded.source
    sides: list[tuple[tuple[str, ...], Json]] = [((), source.data)]
    sides += [(("variants", id), each.data) for id, each in draft.checked.variants.items()]
    for old in _open_to_same_apps(draft, folder):
        found = False
        variants = [old.bundle | (variant.overrides or {}) for variant in old.variants]
        for trait in _TRAITS:
            for variant, rules in sides:
                # An app that offers variants has met those of the old version too.
                known = {trait.read(each) for each in (old.bundle, *(variants if variant else ()))}
                now = trait.read(rules)
                what = trait.gained if now else trait.lost
                if now is None or known - {None} != {not now} or what is None:
                    continue
                where = f'In the variant "{variant[1]}": ' if variant else ""
                message = f"{where}{what} An app made for {old.version} would still take this."
                above = f" above {old.min_app_version}," if old.min_app_version else ""
                hint = f"Raise min_app_version{above} to the first app that can play it."
                place = source.place(variant or trait.path, on_key=True)
                if place.file != draft.path.as_posix():
                    place = draft.loaded.document.place(variant or trait.path, on_key=True)
                yield place.diagnostic(severity, "old-apps", message, hint)
                found = True
                if not variant:
                    break
        if found:
            return


def _open_to_same_apps(draft: Draft, folder: GameFolder) -> Iterator[Game]:
    """Yield the release before the draft, unless `min_app_version` rises from it.

    A draft that lowers it, or goes back to an earlier shape of board, lets in the apps of earlier
    releases again, so those follow.
    """
    rules = draft.loaded.source.data
    version, oldest = draft.path.stem, rules.get("min_app_version")
    # If every release is withdrawn or scheduled, their apps are still about.
    any_stable = folder.releases.predecessor(version) is not None
    met = False
    for release in folder.releases.below(version):
        if is_prerelease(release.version) or (any_stable and not release.is_stable):
            continue
        old = folder.released_game(release)
        if oldest and (not old.min_app_version or order(oldest) > order(old.min_app_version)):
            return
        same_shape = rules["board"]["shape"] == old.bundle["board"]["shape"]
        if same_shape or not met:
            yield old
        met = met or oldest == old.min_app_version
        if met and same_shape:
            return

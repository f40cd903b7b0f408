"""Changes that `requires` cannot show, so that only `min_app_version` keeps old apps away."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Severity
from rulesc.diff.unused import has_an_end
from rulesc.drafts.rules import Draft
from rulesc.model.bundle import with_variant
from rulesc.model.effects import Compete
from rulesc.model.game import Game
from rulesc.model.versions import is_prerelease, order
from rulesc.project.game_folder import GameFolder


class Trait(NamedTuple):
    path: tuple[str, ...]
    read: Callable[[Game], bool | None]
    """None is for a game of which `requires` says enough, such as one with another shape."""
    gained: str | None
    lost: str | None


_TRAITS = (
    Trait(
        ("play", "turn"),
        lambda game: bool(game.play.turn),
        "The rules now state the turn, and an app may play its own.",
        "The rules no longer state the turn, and an app may have none of its own.",
    ),
    Trait(
        ("board", "finish_on_last"),
        lambda game: game.board.finish_on_last if game.board.shape == "track" else None,
        "The last space is now the finish.",
        "The last space is no longer the finish.",
    ),
    # An end that is gained has a name in `requires`.
    Trait(
        ("play",),
        has_an_end,
        None,
        "The rules no longer end the game, and an app may never end it.",
    ),
)


def _runs(contest: str) -> Trait:
    """The app runs a contest by its id, and `requires` says only that there are some."""

    def read(game: Game) -> bool | None:
        return Compete(contest) in game.every_effect if "contest" in game.requires else None

    gained = f'The contest "{contest}" is new, and an app may not be able to run it.'
    return Trait(("contests", contest), read, gained, None)


def old_app_faults(draft: Draft, folder: GameFolder, severity: Severity) -> Iterator[Diagnostic]:
    source = draft.loaded.source
    if not (earlier := list(_open_to_same_apps(draft, folder))):
        return
    new = draft.game(english=False)
    sides: list[tuple[tuple[str, ...], Game]] = [((), new)]
    sides += [(("variants", v.id), with_variant(new, v)) for v in new.variants if v.overrides]
    contests = sorted({id for _, game in sides for id in game.contests})
    for old in earlier:
        found = False
        variants = [with_variant(old, variant) for variant in old.variants]
        for trait in (*_TRAITS, *map(_runs, contests)):
            own = {trait.read(old)}
            # An app that offers variants has met those of the old version too.
            met = own | set(map(trait.read, variants))
            for variant, game in sides:
                now = trait.read(game)
                what = trait.gained if now else trait.lost
                if now is None or (met if variant else own) - {None} != {not now} or what is None:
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

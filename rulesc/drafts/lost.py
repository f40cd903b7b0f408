"""Changes that one line of versions has and another lacks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.versions import order
from rulesc.project.game_folder import GameFolder
from rulesc.project.releases import RECORD

_MOST_LISTED = 5


class Gap(NamedTuple):
    """The changes of one release that never reached the latest."""

    game: str
    latest: str
    version: str
    changes: list[str]

    @property
    def message(self) -> str:
        return (
            f"The latest {self.game}, {self.latest}, was made without the release {self.version}, "
            f"and lacks this: {summary(self.changes)}"
        )

    def warning(self, folder: GameFolder) -> Diagnostic:
        hint = f"To bring it to new matches, make it again in: rulesc new --game {self.game}"
        place = Place(folder.releases.path(self.latest, RECORD).as_posix())
        return place.warning("latest-lacks", self.message, hint)


def noticed(old: Game, new: Game) -> list[str]:
    from rulesc.diff import compare

    return [change.message for change in compare(old, new) if change.bump != "none"]


def summary(changes: Sequence[str]) -> str:
    shown = "; ".join(change.removesuffix(".") for change in changes[:_MOST_LISTED])
    more = len(changes) - _MOST_LISTED
    return f"{shown}; and {more} more." if more > 0 else f"{shown}."


def _is_extended(release: Release, line: Iterable[str], homes: dict[str, GameFolder]) -> bool:
    """While it was scheduled it was nobody's predecessor, but versions could still build on it."""
    for version in line:
        base: str | None = version
        while base in homes and order(base) > order(release.version):
            base = homes[base].loader.load(homes[base].file(base)).extends
        if base == release.version:
            return True
    return False


def gaps(*folders: GameFolder) -> Iterator[Gap]:
    """Look at one game's folder, or at several as they would be once merged."""
    homes = {version: folder for folder in folders[::-1] for version in folder.releases.versions}
    known = (homes[v].releases.get(v) for v in sorted(homes, key=order, reverse=True))
    stable = [release for release in known if release and release.is_stable]

    def game(release: Release) -> Game:
        return homes[release.version].released_game(release)

    line: dict[str, Release] = {}
    link = stable[0] if stable else None
    while link and link.version not in line:
        line[link.version] = link
        link = homes[link.version].followed(link)
    for release in stable:
        start = None if release.version in line else homes[release.version].followed(release)
        if start is None or (release.promoted and _is_extended(release, line, homes)):
            continue
        lacking = noticed(game(start), game(release))
        # A change that a later version took up, and another then changed again, was not lost.
        for later in line.values():
            if lacking and order(later.version) > order(release.version):
                taken_up = noticed(game(start), game(later))
                lacking = [change for change in lacking if change not in taken_up]
        if lacking:
            yield Gap(folders[0].id, stable[0].version, release.version, lacking)

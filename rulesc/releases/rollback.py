"""What new matches get once a release is withdrawn, or is no longer withdrawn."""

from collections.abc import Iterator

from rulesc.diff import compare
from rulesc.model.game import Game
from rulesc.model.release import Release
from rulesc.model.review import Comparison, Outcome
from rulesc.model.versions import is_prerelease, order
from rulesc.project.game_folder import GameFolder
from rulesc.text import listing

_MOST_NAMED = 3


def outcome_of(folder: GameFolder, release: Release, then: GameFolder | None = None) -> Outcome:
    """`folder` already has the new status. `then` is its former state, if more has changed."""
    if is_prerelease(release.version):
        return Outcome([], [])
    others = [r for r in folder.releases.all() if r.is_stable and r.version != release.version]
    game = folder.released_game(release)
    instead, stranded = _instead(folder, game, others)
    # Apps that could take a higher version never started on this one.
    nearest = {other.version: other for other in (*others[:1], *instead)}
    lower = [r for r in nearest.values() if order(r.version) < order(release.version)]
    if release.withdrawn:
        pairs = [(release, other) for other in lower]
    else:
        pairs, stranded = [(other, release) for other in lower], []
    if then:
        pairs = _on_branch(pairs, then, folder)
    games = [(folder.released_game(old), folder.released_game(new)) for old, new in pairs]
    moves = [Comparison(folder.id, a.version, b.version, compare(a, b), (a, b)) for a, b in games]
    return Outcome(moves, stranded)


def _on_branch(
    pairs: list[tuple[Release, Release]], then: GameFolder, now: GameFolder
) -> list[tuple[Release, Release]]:
    """Where a branch also releases, or withdraws several, put its whole step first."""
    before, after = then.releases.latest(), now.releases.latest()
    if before and after and before.version != after.version and now.releases.get(before.version):
        return [(before, after), *pairs]
    return pairs


def _instead(
    folder: GameFolder, game: Game, others: list[Release]
) -> tuple[list[Release], list[str]]:
    """Return what an app that can play just `game` takes without it, and who gets nothing."""
    if not others:
        unless = ", except by a schedule" if any(r.offer for r in folder.releases.all()) else ""
        return [], [f"No app can start a match of {game.id} until a version is released{unless}."]
    waiting, offered, taken = set(game.players), set[int](), []
    obstacles: dict[str, range] = {}
    for release in others:
        other = folder.released_game(release)
        offered.update(other.players)
        if waiting.isdisjoint(other.players):
            continue
        if needs := list(_needs(other, game)):
            obstacles[f"{other.version} needs {listing(needs)}"] = other.players
            continue
        taken.append(release)
        if not (waiting := waiting - set(other.players)):
            return taken, []
    stranded = []
    if counts := sorted(waiting - offered):
        stranded.append(f"No version of {game.id} is left for {_players(counts)}.")
    if counts := sorted(waiting & offered):
        why = [text for text, players in obstacles.items() if not waiting.isdisjoint(players)]
        when = f" with {_players(counts)}" if len(counts) < len(game.players) else ""
        more = "; and so on" if len(why) > _MOST_NAMED else ""
        stranded.append(
            f"An app that can play only what {game.id} {game.version} asks for is left with "
            f"nothing{when}: {'; '.join(why[:_MOST_NAMED])}{more}."
        )
    return taken, stranded


def _needs(game: Game, played: Game) -> Iterator[str]:
    """Yield what `game` asks of an app that `played` does not, as far as the index tells apps."""
    if names := [name for name in game.requires if name not in played.requires]:
        yield f"support for {listing(names)}"
    oldest, known = game.min_app_version, played.min_app_version
    if oldest and (not known or order(oldest) > order(known)):
        yield f"app version {oldest}"
    if bool(game.play.turn) != bool(played.play.turn):
        yield "an app that runs a stated turn" if game.play.turn else "an app with its own turn"


def _players(counts: list[int]) -> str:
    return "1 player" if counts == [1] else f"{listing(counts, last='or')} players"

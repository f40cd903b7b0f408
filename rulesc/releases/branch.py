"""A branch beside its base, and what it does that a reviewer must not miss."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError, fails
from rulesc.drafts.lost import Gap, gaps
from rulesc.drafts.rules import Draft, Rules, rules_of
from rulesc.model.game import Json
from rulesc.model.metrics import bounds_in, limit_of
from rulesc.model.review import Event
from rulesc.project import git
from rulesc.project.game_folder import GameFolder
from rulesc.project.project import Project
from rulesc.project.releases import RECORD
from rulesc.releases.history import skipped
from rulesc.releases.offers import Offers
from rulesc.text import listing


class BranchGame(NamedTuple):
    now: GameFolder
    then: GameFolder
    """Where the branch left its base."""
    newest: GameFolder
    """At the base's tip."""

    def gaps(self) -> tuple[list[Gap], list[Gap]]:
        """Return what the latest will lack once merged: as it did before, and by this branch."""
        known = [gap.version for gap in gaps(self.newest)]
        found = list(gaps(self.now, self.newest))
        return [g for g in found if g.version in known], [
            g for g in found if g.version not in known
        ]

    def touched(self) -> Iterator[Rules]:
        """Yield each sound version that the branch adds, releases or edits, unless withdrawn."""
        former = set(self.then.versions())
        for version in self.now.versions():
            with suppress(RulesError):
                is_touched = version not in former or self._differs(version)
                if is_touched and self.now.state(version) != "withdrawn":
                    rules = rules_of(self.now, version)
                    if not fails(rules.diagnostics):
                        yield rules

    def _differs(self, version: str) -> bool:
        release = self.now.releases.get(version)
        if bool(release) != bool(self.then.releases.get(version)):
            return True
        # What an old release inherits is not worth reading thousands of files for.
        if release and release != self.now.releases.latest():
            old, new = (folder.file(version).read_bytes() for folder in (self.then, self.now))
            if old == new:
                return False
        with suppress(RulesError):
            return _data(self.then, version) != _data(self.now, version)
        return True


@contextmanager
def branch_games(
    project: Project, base: git.Base, game_id: str | None
) -> Iterator[list[BranchGame]]:
    with ExitStack() as stack:
        tip = fork = stack.enter_context(git.snapshot(project.rules, base.tip))
        if base.fork not in (None, base.tip):
            fork = stack.enter_context(git.snapshot(project.rules, str(base.fork)))
        ids = {*project.game_ids, *Project(tip).game_ids, *Project(fork).game_ids}
        yield [
            BranchGame(*(GameFolder(top / id, id) for top in (project.rules, fork, tip)))
            for id in sorted(ids if game_id is None else ids & {game_id})
        ]


def alarms(
    game: BranchGame, missed_targets: Callable[[Rules], list[Diagnostic]]
) -> Iterator[Event]:
    now = game.now
    # A damaged release has its own error.
    with suppress(RulesError):
        yield from (Event("latest-lacks", now.id, g.latest, g.message) for g in game.gaps()[1])
    with suppress(RulesError):
        yield from dict.fromkeys(_schedule_alarms(game))
    for rules in game.touched():
        version = rules.loaded.source.data["version"]
        found, release, before = [], now.releases.get(version), now.before(version)
        with suppress(RulesError):
            if before and not (release and game.then.releases.get(version)):
                draft = Draft(now.file(version), now)
                found += [(d.id, d.message) for d in skipped(draft, now, now.released_game(before))]
        found += [(miss.id, miss.message) for miss in missed_targets(rules)]
        with suppress(RulesError):
            # A new version is held to the targets of what it builds on.
            names = (version, rules.loaded.extends, before.version if before else None)
            known = game.then.versions()
            former = next((_data(game.then, name) for name in names if name in known), {})
            if weakened := list(_weakened(former, rules.loaded.source.data)):
                found.append(("targets-weakened", f"Its targets ask less: {listing(weakened)}."))
        yield from (Event(id, now.id, version, f"{now.id} {version}: {text}") for id, text in found)


def _schedule_alarms(game: BranchGame) -> Iterator[Event]:
    offers = Offers.of(game.now)
    for release in game.now.releases.all():
        before = game.then.releases.get(release.version)
        if before is None or before.terms != release.terms:
            for found in offers.surprises(before, release):
                # A release may hide the schedule of another, whose record the warning names.
                version = Path(found.file).name.removesuffix(RECORD)
                yield Event(found.id, game.now.id, version, found.message)


def _data(folder: GameFolder, version: str) -> Json:
    return rules_of(folder, version).loaded.source.data


def _weakened(old: Json, new: Json) -> Iterator[str]:
    """Yield each bound of the old targets that the new ones do not imply."""
    counts = range(new["players"]["min"], new["players"]["max"] + 1)
    kept = [(metric, bounds) for metric, _, bounds in bounds_in(new.get("targets", {}))]
    # The former rules were not checked, and targets that made no sense asked for nothing.
    with suppress(AttributeError, TypeError, ValueError):
        for metric, _, bounds in bounds_in(old.get("targets", {})):
            for bound, sign in (("min", 1), ("max", -1)):
                if bound not in bounds:
                    continue
                others = [own for name, own in kept if name == metric and bound in own]
                limit = sign * limit_of(bounds[bound])
                strict = [own for own in others if sign * limit_of(own[bound]) >= limit]
                held = {n for own in strict for n in own.get("players", counts)}
                if loose := [
                    n for n in bounds.get("players", counts) if n in counts and n not in held
                ]:
                    when = f" for {listing(loose)} players" if held else ""
                    how = "is looser" if others and not strict else "is gone"
                    yield f"{metric} {bound} {bounds[bound]} {how}{when}"

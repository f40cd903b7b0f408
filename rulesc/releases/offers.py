"""Who gets which release and when, and what a schedule may do by surprise."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.release import Release
from rulesc.model.schedule import ALL, Offer, Period, Schedule, as_time, percent, short, span
from rulesc.model.versions import is_prerelease, order
from rulesc.project.game_folder import GameFolder
from rulesc.project.releases import RECORD


def clock() -> str:
    return as_time(datetime.now(UTC))


class Offers(NamedTuple):
    """A game's releases that a new match may get, from `now` on."""

    folder: GameFolder
    now: str
    latest: str | None
    scheduled: dict[str, Schedule]
    """Those that are neither withdrawn nor over, highest first."""

    @classmethod
    def of(cls, folder: GameFolder, planned: Release | None = None) -> "Offers":
        """`planned` is a record that is not written yet."""
        records = {release.version: release for release in folder.releases.all()}
        records |= {planned.version: planned} if planned else {}
        releases = [records[version] for version in sorted(records, key=order, reverse=True)]
        now, latest = clock(), next((r.version for r in releases if r.is_stable), None)
        scheduled = {
            r.version: r.offer for r in releases if r.offer and r.offer.phase(now) != "over"
        }
        return cls(folder, now, latest, scheduled)

    def is_below_latest(self, version: str) -> bool:
        return self.latest is not None and order(version) < order(self.latest)

    def periods(self) -> list[Period]:
        """It is empty unless a schedule is on or to come. An app is taken to run every version."""
        times = {t for s in self.scheduled.values() for t in (s.starts, s.ends) if t}
        found = [Period(None, list(self._at(self.now)))] if self.scheduled else []
        for time in sorted(time for time in times if time > self.now):
            if (offers := list(self._at(time))) != found[-1].offers:
                found.append(Period(time, offers))
        return found

    def _at(self, time: str) -> Iterator[Offer]:
        for version, schedule in self.scheduled.items():
            if (
                schedule.share
                and schedule.phase(time) == "on"
                and not self.is_below_latest(version)
            ):
                yield Offer(version, schedule.share)
                if schedule.share == ALL:
                    return
        if self.latest:
            yield Offer(self.latest, ALL)

    def hidden(self, involving: str | None = None) -> Iterator[Diagnostic]:
        """Warn of each schedule that a higher release hides, wholly or in part."""
        every = self.scheduled | ({self.latest: Schedule()} if self.latest else {})
        for version, own in self.scheduled.items():
            for higher, other in every.items():
                if order(higher) <= order(version) or involving not in (None, version, higher):
                    continue
                starts = max(self.now, own.starts or "", other.starts or "")
                ends = min(filter(None, (own.ends, other.ends)), default=None)
                if not other.share or (ends and ends <= starts):
                    continue
                who = "" if other.share == ALL else f" for {percent(other.share)} of players"
                when = span(starts if starts > self.now else None, ends)
                message = (
                    f"The schedule of {self.folder.id} {version} is hidden by {higher}{who}{when}: "
                    "apps take the highest version on offer."
                )
                hint = f"To keep it, make its changes again in a version above {higher}."
                yield self._place(version).warning("schedule-hidden", message, hint)

    def surprises(self, before: Release | None, after: Release) -> Iterator[Diagnostic]:
        """Warn of what follows from one record's change. `after` is among these offers."""
        if after.withdrawn or is_prerelease(after.version):
            return
        yield from self.hidden(after.version)
        place, name = self._place(after.version), f"{self.folder.id} {after.version}"
        old, new = before.schedule if before else None, after.schedule
        if new and not self.latest:
            message = (
                f"{self.folder.id} has no release for everyone, so an app can start no match "
                f"outside the schedule of {after.version}, or if its client knows no schedules."
            )
            hint = "Unless you mean that, release a lower version without a schedule."
            yield place.warning("apps-stranded", message, hint)
        if old and new and old.phase(self.now) == "on":
            if new.phase(self.now) == "waiting" and old.share:
                message = f"{name} has begun, and its players lose it until its new start."
                yield place.warning("schedule-narrowed", message)
            elif new.share < old.share:
                message = (
                    f"The share of {name} falls from {percent(old.share)} to {percent(new.share)}, "
                    "so some players who have it go back to an earlier version."
                )
                yield place.warning("schedule-narrowed", message)
        if old and not new:
            dropped = [f"end, {short(old.ends)}"] if old.ends else []
            if old.starts and old.phase(self.now) == "waiting":
                dropped.insert(0, f"start, {short(old.starts)}")
            if dropped:
                message = f"{name} is for everyone in spite of its {', and its '.join(dropped)}."
                hint = "If that is a mistake, discard the change to its record before you commit."
                yield place.warning("schedule-dropped", message, hint)

    def _place(self, version: str) -> Place:
        return Place(self.folder.releases.path(version, RECORD).as_posix())

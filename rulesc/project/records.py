"""A release's record, as it is stored."""

import json
from datetime import date, datetime

from rulesc.model import bundle as bundles
from rulesc.model.game import Json
from rulesc.model.release import News, Release, Withdrawal
from rulesc.model.schedule import ALL, Schedule, as_time
from rulesc.model.versions import is_version
from rulesc.source import digest

FORMAT = 1
SCHEDULED_FORMAT = 2
"""A rulesc that knows no schedules refuses this, and so cannot publish the release to everyone."""
TIME_FORMAT = "%Y-%m-%dT%H:%M:%SZ"


class NewerRecordError(ValueError):
    """The record is sound, but this rulesc is too old for it."""


def decode_record(content: bytes) -> tuple[str, Release]:
    """Return the game's id and the release, or raise ValueError."""
    try:
        record = json.loads(content)
        if record["format"] > SCHEDULED_FORMAT or record["bundle"]["format"] > bundles.FORMAT:
            raise NewerRecordError
        source, gone = record["source"], record.get("withdrawn")
        if source["method"] != digest.METHOD:
            raise NewerRecordError
        is_scheduled = record["format"] == SCHEDULED_FORMAT or "schedule" in record
        release = Release(
            version=record["version"],
            date=date.fromisoformat(record["date"]).isoformat(),
            bundle_format=record["bundle"]["format"],
            sha256=record["bundle"]["sha256"],
            digest_method=source["method"],
            digest=source["digest"],
            file_sha256=source["file_sha256"],
            withdrawn=None if gone is None else _withdrawal(gone),
            log=tuple(map(_news, record.get("log", ()))),
            predecessor=record.get("predecessor"),
            records_predecessor="predecessor" in record,
            text=str(source["text"]) if "text" in source else None,
            status_changes=_count(record.get("status_changes", 0 if gone is None else 1)),
            schedule=_schedule(record["schedule"]) if is_scheduled else None,
        )
        if release.predecessor is not None and not is_version(release.predecessor):
            raise ValueError("not a version")
        return record["game"], release
    except (LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError("not a release record") from error


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("not a count")
    return value


def _schedule(entry: Json) -> Schedule:
    starts, ends = (
        None if entry[key] is None else as_time(datetime.fromisoformat(entry[key]))
        for key in ("starts", "ends")
    )
    if _count(entry["share"]) > ALL or (starts and ends and ends <= starts):
        raise ValueError("not a schedule")
    return Schedule(starts, ends, entry["share"])


def _withdrawal(entry: Json) -> Withdrawal:
    return Withdrawal(date.fromisoformat(entry["date"]).isoformat(), str(entry["reason"]))


def _news(entry: Json) -> News:
    return News(datetime.fromisoformat(entry["at"]).strftime(TIME_FORMAT), str(entry["status"]))


def encode_record(game_id: str, release: Release) -> bytes:
    record: Json = {
        "format": SCHEDULED_FORMAT if release.schedule else FORMAT,
        "game": game_id,
        "version": release.version,
        "date": release.date,
        "bundle": {"format": release.bundle_format, "sha256": release.sha256},
        "source": {
            "method": release.digest_method,
            "digest": release.digest,
            "file_sha256": release.file_sha256,
        },
    }
    if release.text is not None:
        record["source"]["text"] = release.text
    if release.records_predecessor:
        record["predecessor"] = release.predecessor
    if release.schedule:
        record["schedule"] = release.schedule._asdict()
    if release.log:
        record["log"] = [news._asdict() for news in release.log]
    if release.status_changes:
        record["status_changes"] = release.status_changes
    if release.withdrawn:
        record["withdrawn"] = release.withdrawn._asdict()
    return (json.dumps(record, indent=2) + "\n").encode()

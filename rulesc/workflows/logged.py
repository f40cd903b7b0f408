"""What `verify` and `analyze --logs` both ask of a replay file, before they play it."""

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.rules import Rules
from rulesc.model.bundle import same_json, without_sentences
from rulesc.model.game import Json
from rulesc.project import resources
from rulesc.project.logs import Entry
from rulesc.replay import log
from rulesc.source.patch import assumptions
from rulesc.text import listing, quoted

MOST_NAMED = 20


def parsed(entry: Entry) -> Json:
    if entry.fault:
        raise CannotRunError(f"{entry.place}: {entry.fault}")
    file: Json = log.parse(entry.place, entry.content, is_line=entry.line is not None)
    if isinstance(file, dict) and "cases" in file and "replays" not in file:
        raise CannotRunError(
            f"{entry.place} is the suite, which is for an app's own tests to play."
        )
    if isinstance(file, list) and any(isinstance(one, dict) and "replays" in one for one in file):
        raise CannotRunError(
            f"{entry.place}: It is a list of replay files. Write one on each line, "
            "with no brackets around them and no commas between."
        )
    return file


def check_shape(name: str, file: Json) -> None:
    try:
        errors = resources.schema("replay").errors(file)
    except (ValueError, RecursionError) as error:
        message = f"{name}: It holds broken Unicode or a huge number, or is nested too deeply."
        raise CannotRunError(message, log.HINT) from error
    if errors:
        raise log.misshapen(name, errors[0])


def other_rules(rules: Rules, head: Json, file: Json) -> str | None:
    """Say why a file was not played with these rules, whose own replay files start with `head`."""
    label = f"{head['game']} {head['version']}"
    if file["sha256"].lower() != head["sha256"] and not _is_reworded(head, file):
        return (
            f"The file's sha256 is {quoted(file['sha256'])}, but that of {label} is "
            f"{quoted(head['sha256'])}. It was played with other rules."
        )
    if other := _other_assumptions(rules, head["assumed"], file.get("assumed")):
        return (
            f"What the file has under assumed is not what {label} has under assume, in "
            f"{listing([*map(quoted, other)], most=MOST_NAMED)}. It was played with other rules."
        )
    return None


def _is_reworded(head: Json, file: Json) -> bool:
    """Each rulesc words a draft's bundle in its own way, and that changes the hash."""
    ours, theirs = head["bundle"], file.get("bundle")
    try:
        return ours != theirs and same_json(without_sentences(ours), without_sentences(theirs))
    except RecursionError:
        return False


def _other_assumptions(rules: Rules, own: Json, assumed: Json | None) -> list[str]:
    """Name what a file assumes otherwise. Only what fills a gap in the rules counts."""
    if assumed is None:
        return []
    stated = {key: part for key, part in rules.loaded.source.data.items() if isinstance(part, dict)}
    theirs = assumptions(stated | {"assume": assumed})
    ours, theirs = (
        {f"{part}.{key}": value for part in each for key, value in each[part].items()}
        for each in (own, theirs)
    )
    return [path for path in ours | theirs if not same_json(ours.get(path), theirs.get(path))]

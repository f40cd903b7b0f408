"""Printing. Results go to standard output; progress and diagnostics to standard error."""

import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TextIO

import click

from rulesc.diagnostics import Diagnostic
from rulesc.text import counted, listing, one_line, visible

_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_SOURCE = 160
_VIRTUAL_TERMINAL_PROCESSING = 0x4
# GitHub's log obeys "::" at the start of a line, and "##[" anywhere.
_COMMAND = re.compile(
    r"(?<![^\r\n])((?>[^\S\r\n]|[\xad\u200b-\u200f\u2060-\u2069\ufeff])*+):(?=:)|(##)\["
)
_CODE = re.compile(r"(<script\b.*?</script>|<style\b.*?</style>)", re.DOTALL)


class _Kept(io.StringIO):
    """Standard output on its way to a file."""


@contextmanager
def results_to(path: Path) -> Iterator[None]:
    """Put what is printed into a file. A command that prints nothing, or fails, leaves it alone."""
    from rulesc.project.files import write_atomically

    kept, verdict = _Kept(), None
    try:
        with redirect_stdout(kept):
            yield
    except SystemExit as end:
        verdict = end
    if kept.getvalue():
        write_atomically(path, kept.getvalue().encode(errors="backslashreplace"))
        say(f"Wrote {path.as_posix()}.")
    if verdict:
        raise verdict


def result(text: str, format: str | None = None) -> None:
    """Print text in `format`, or else in the command's own `--format`."""
    context = click.get_current_context(silent=True)
    _print(text, sys.stdout, format or (context.params.get("format") if context else None))


def result_json(value: object) -> None:
    import json

    result(json.dumps(value, indent=2, allow_nan=False), "json")


def result_exactly(content: bytes) -> None:
    """Print JSON whose hash matters. Only GitHub's log makes it worth spelling another way."""
    text = content.decode()
    if os.environ.get("GITHUB_ACTIONS") and not isinstance(sys.stdout, _Kept) and "##[" in text:
        say("GitHub's log would obey some of this text. For the exact bytes, use --out.")
        text = _inert(text, "json")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="\n")
    sys.stdout.write(text + ("\n" if sys.stdout.isatty() else ""))
    sys.stdout.flush()


def say(text: str) -> None:
    _print(visible(text) + "\n", sys.stderr)


def _print(text: str, stream: TextIO, format: str | None = None) -> None:
    if format != "github" and not isinstance(stream, _Kept):
        text = _inert(text, format)
    stream.write(text if text.endswith("\n") else text + "\n")
    stream.flush()


def _inert(text: str, format: str | None) -> str:
    """Spell what looks like a workflow command with the format's own escapes."""
    if "::" not in text and "##[" not in text:
        return text
    if format == "json":
        return text.replace("##[", r"##\u005b")
    if format == "html":
        return "".join(
            _inert(part, "json" if index % 2 else "markup")
            for index, part in enumerate(_CODE.split(text))
        )
    colon, bracket = ("&#58;", "&#91;") if format == "markup" else (r"\:", r"\[")
    return _COMMAND.sub(lambda found: found[2] + bracket if found[2] else found[1] + colon, text)


def styled(text: str, colour: str, stream: TextIO) -> str:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return text
    return click.style(text, fg=colour, bold=True) if _switch_on_colour(stream) else text


def _switch_on_colour(stream: TextIO) -> bool:
    """Say whether a terminal obeys colour codes. The classic Windows console must be asked to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def print_failure(message: str, hint: str | None) -> None:
    _print(f"{styled('error', 'red', sys.stderr)}: {one_line(message)}", sys.stderr)
    if hint:
        say(f"  hint: {hint}")


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for found in diagnostics:
        _print(describe(found), sys.stderr)


def describe(found: Diagnostic, colour: bool = True) -> str:
    """Return a diagnostic with its source line and its hint."""

    def marked(text: str) -> str:
        return styled(text, _COLOURS[found.severity], sys.stderr) if colour else text

    label = marked(f"{found.severity}[{found.id}]")
    lines = [
        f"{one_line(found.file)}:{found.line}:{found.column}: {label}: {one_line(found.message)}"
    ]
    if found.source_line.strip():
        before, subject, after = _excerpt(found)
        carets = marked("^" * max(1, _columns(subject)))
        lines.append(f"{found.line:>5} | {before}{subject}{after}")
        lines.append(f"{'':>{max(5, len(str(found.line)))}} | {' ' * _columns(before)}{carets}")
    if found.hint:
        lines.append(f"  hint: {one_line(found.hint)}")
    return "\n".join(lines)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    counts = {kind: sum(d.severity == kind for d in diagnostics) for kind in _COLOURS}
    return listing([counted(n, kind) for kind, n in counts.items() if n]) or "no faults"


def _excerpt(found: Diagnostic) -> tuple[str, str, str]:
    """Split the source line around the fault, and cut a very long line short."""
    line, start = found.source_line, found.column - 1
    end = start + min(found.width, _WIDEST_SOURCE)
    left = 0 if len(line) <= _WIDEST_SOURCE else max(0, start - _WIDEST_SOURCE // 2)
    right = max(end, left + _WIDEST_SOURCE)
    before = ("..." if left else "") + line[left:start]
    after = line[end:right] + ("..." if right < len(line) else "")
    before, subject, after = (
        visible(p.replace("\t", " ")) for p in (before, line[start:end], after)
    )
    return before, subject, after


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )

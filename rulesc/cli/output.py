"""Printing. Results go to standard output; progress and diagnostics to standard error."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TextIO

import click

from rulesc.diagnostics import Diagnostic
from rulesc.text import counted, listing, one_line, visible

_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_SOURCE = 160
_VIRTUAL_TERMINAL_PROCESSING = 0x4


def result(text: str) -> None:
    sys.stdout.write(text if text.endswith("\n") else text + "\n")
    sys.stdout.flush()


def result_json(value: object) -> None:
    import json

    result(json.dumps(value, indent=2, allow_nan=False))


def say(text: str) -> None:
    print(visible(text), file=sys.stderr, flush=True)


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
    print(f"{styled('error', 'red', sys.stderr)}: {one_line(message)}", file=sys.stderr)
    if hint:
        say(f"  hint: {hint}")


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for found in diagnostics:
        print(describe(found), file=sys.stderr)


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

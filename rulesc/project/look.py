"""Reads the settings that give a site its own look: a logo and an accent colour."""

import os
import re
from pathlib import Path

from rulesc.diagnostics import Place, RulesError
from rulesc.model.settings import Logo
from rulesc.project.files import listed
from rulesc.text import closest, quoted

_LARGEST_LOGO = 2_000_000
_KINDS = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "svg": rb"(\xef\xbb\xbf)?\s*(<[?!].*?)?<svg[\s>]",
}


def read_accent(written: object, place: Place) -> str:
    """Return the colour as #rrggbb."""
    found = isinstance(written, str) and re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", written)
    if found:
        digits = found[1].lower()
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    hint = 'Write three or six hex digits in quotes, such as accent: "#b3362b"'
    if written is not None:
        message = f"{quoted(written)} is not a hex colour."
    elif unquoted := re.search(r":\s+(#[0-9a-fA-F]{3,6})\b", place.source_line):
        message = "The accent is empty, because a # without quotes starts a comment."
        hint = f'Write accent: "{unquoted[1]}"'
    else:
        message = "The accent is empty."
    raise RulesError([place.error("accent", message, hint)])


def read_logo(written: object, rules: Path, place: Place) -> Logo:
    def fault(message: str, hint: str) -> RulesError:
        return RulesError([place.error("logo", message, hint)])

    beside = "Put the picture beside rulesc.yaml, and write its name, such as logo: logo.png"
    if not isinstance(written, str) or not written.strip():
        raise fault("The logo must be the path of a picture.", beside)
    if re.match(r"[A-Za-z][A-Za-z0-9+.-]*:|[/\\]", written):
        raise fault(f"{quoted(written)} is not a path from the folder of rulesc.yaml.", beside)
    path = rules / written.replace("\\", "/")
    try:
        if not path.is_file():
            near = closest(path.name, listed(path.parent))
            hint = f"Did you mean {quoted(near)}?" if near else beside
            raise fault(f"There is no file {quoted(path.as_posix())}.", hint)
        # The logo is published, so a pull request must not be able to name any file of the machine.
        homes = (rules, Path(os.path.abspath(rules)).parent)
        if not any(path.resolve().is_relative_to(home.resolve()) for home in homes):
            raise fault(f"{quoted(written)} is outside the project.", beside)
        with path.open("rb") as file:
            content = file.read(_LARGEST_LOGO + 1)
    except OSError as error:
        raise fault(f"Cannot read {quoted(written)}: {error.strerror}.", beside) from error
    if len(content) > _LARGEST_LOGO:
        message = f"{quoted(written)} is over the limit of {_LARGEST_LOGO // 10**6} MB for a logo."
        raise fault(message, "Save it smaller: 200 pixels high is plenty.")
    kind = next((k for k, start in _KINDS.items() if re.match(start, content, re.DOTALL)), None)
    if kind is None:
        message = f"{quoted(written)} is not a picture that browsers show."
        raise fault(message, "Save it as PNG, JPEG, GIF, WebP or SVG.")
    # A checkout may have changed a text's line ends, and builds must agree everywhere.
    return Logo(kind, content.replace(b"\r\n", b"\n") if kind == "svg" else content)

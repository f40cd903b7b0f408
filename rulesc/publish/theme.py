"""Renders the HTML templates."""

import re
import traceback
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import jinja2
from markupsafe import Markup

from rulesc.diagnostics import Place, RulesError
from rulesc.model.language import ENGLISH, Language
from rulesc.model.schedule import short
from rulesc.model.settings import Settings
from rulesc.publish import prose
from rulesc.publish.accent import accent_css
from rulesc.publish.direction import left_to_right
from rulesc.publish.fallback import tagged
from rulesc.publish.patch_notes import nested
from rulesc.text import ENGLISH_ENDS, counted, decoded, unmarked, visible
from rulesc.words.grammar import with_commas
from rulesc.words.phrases import page as ph

File = tuple[str, bytes]
"""A path in the site, and its content."""

ASSETS = "_assets"
"""The underscore keeps this folder apart from any game's."""

SYNTAX: dict[str, Any] = {
    "autoescape": True,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "keep_trailing_newline": True,
}
"""The options on which a compiled template depends."""

_OUTDATED = "If it was copied from an earlier rulesc, delete it, or copy the built-in one again."


def localized_path(path: str, language: Language) -> str:
    """Fill in a path's {subfolder}, such as "de/", or its {suffix}, such as ".de"."""
    if language is ENGLISH:
        return path.format(subfolder="", suffix="")
    return path.format(subfolder=f"{language.tag}/", suffix=f".{language.tag}")


def site_title(settings: Settings, language: Language) -> str:
    if settings.title == ph.SITE_TITLE.text:
        return language.say(ph.SITE_TITLE)
    return language.written("site-title", settings.title)


class Theme:
    """Templates and assets, by their names in `templates/`."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        settings: Settings,
        compiled: jinja2.BytecodeCache | None = None,
        language: Language = ENGLISH,
        languages: Sequence[Language] = (),
    ) -> None:
        """Its pages are in `language`, and lead to themselves in each of `languages`."""
        self.language = language
        self.settings = settings
        self._languages = languages if len(languages) > 1 else ()
        self._remade = partial(Theme, files, settings, compiled)
        self.files = dict(files)
        if settings.accent:
            self.files["assets/rules.css"] += accent_css(settings.accent).encode()
        if settings.logo:
            self.files[f"assets/{settings.logo.name}"] = settings.logo.content
        self._environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._load),
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            bytecode_cache=compiled,
            **SYNTAX,
        )
        self._environment.filters |= {
            "markdown": lambda text: Markup(prose.to_html(text)),
            "counted": counted,
            "sentence": _as_sentence,
            "nested": nested,
            "utc": lambda time: short(time).replace("T", " ").replace("Z", " UTC"),
        }
        self._environment.globals |= {
            "settings": settings,
            "custom_css": _inline_css(files.get("assets/custom.css", b"")),
            "language": language,
            "t": language.say,
            "ph": ph,
            "written": language.written,
            "with_commas": partial(with_commas, language),
            "ltr": partial(left_to_right, language),
            "site_title": site_title(settings, language),
            "subfolder": localized_path("{subfolder}", language),
            "suffix": localized_path("{suffix}", language),
        }
        # Neighbouring versions share most of their page, so recent parts are kept.
        self.fragment = lru_cache(maxsize=512)(self._fragment)

    def speaking(self, language: Language, languages: Sequence[Language] = ()) -> "Theme":
        if language is self.language and len(languages) < 2 and not self._languages:
            return self
        return self._remade(language, languages)

    def _fragment(self, template: str, **values: Hashable) -> Markup:
        return Markup(self._render(template, values))

    def assets(self) -> Iterator[File]:
        for name, content in self.files.items():
            if name.startswith("assets/"):
                yield ASSETS + name.removeprefix("assets"), content

    def render(self, template: str, path: str, **values: object) -> File:
        """Return the file at `path`, which `localized_path` fills in.

        Templates link from `root`, so a site works anywhere.
        """
        own = localized_path(path, self.language)
        alternates = [(each, localized_path(path, each)) for each in self._languages if own != path]
        place = {"root": "../" * own.count("/"), "path": own, "alternates": alternates}
        text = visible(self._render(template, values | place))
        return own, (tagged(text) if own.endswith(".html") else unmarked(text)).encode()

    def _render(self, template: str, values: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(template).render(values)
        except RulesError:
            raise
        except Exception as error:
            # A project's own template is code, and can fail in any way.
            hint = _OUTDATED if isinstance(error, jinja2.UndefinedError) else None
            place = self._place(error, template)
            raise RulesError([place.error("template", _cause(error), hint)]) from error

    def _load(self, name: str) -> tuple[str, str, None] | None:
        if name not in self.files:
            return None
        return _text(name, self.files[name]), f"templates/{name}", None

    def _place(self, error: Exception, template: str) -> Place:
        frames = traceback.extract_tb(error.__traceback__)
        inside = [
            (f.filename, f.lineno or 1) for f in frames if f.filename.startswith("templates/")
        ]
        file, line = inside[-1] if inside else (f"templates/{template}", 1)
        name = file.removeprefix("templates/")
        lines = _text(name, self.files.get(name, b"")).split("\n")
        return Place(file, line, source_line="".join(lines[line - 1 : line]))


def _as_sentence(text: str) -> str:
    """Add a full stop, unless the text ends in one of any script."""
    if text.endswith(ENGLISH_ENDS):
        return _as_sentence(text.removesuffix(ENGLISH_ENDS)) + ENGLISH_ENDS
    ended = re.search(
        r"[.!?\u2026\u3002\uff01\uff1f\u061f\u0964][\"')\u201d\u2019\u00bb]*$", text.rstrip()
    )
    return text.rstrip() if ended else f"{text.rstrip().rstrip(',;:')}."


def _text(name: str, content: bytes) -> str:
    try:
        return decoded(content)
    except UnicodeDecodeError:
        message = "This file is not valid UTF-8."
        hint = 'Save it again, choosing the encoding "UTF-8".'
        raise RulesError([Place(f"templates/{name}").error("encoding", message, hint)]) from None


def _inline_css(content: bytes) -> Markup:
    """Return a stylesheet that cannot end the element that holds it."""
    return Markup(_text("assets/custom.css", content).replace("</", "<\\/"))


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"This template uses {error.name}, which does not exist."
    return f"This template cannot be rendered: {error}"

"""A project's theme: its templates, and a place to keep them compiled between runs."""

from contextlib import suppress

import jinja2
from jinja2.bccache import Bucket

from rulesc.model.settings import Settings
from rulesc.project import resources
from rulesc.project.project import Project
from rulesc.publish.theme import SYNTAX, Theme


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Jinja's cache in the user's own temporary folder. It only saves time, so it may fail."""

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        # Jinja checks the template's text, but compiled code also depends on the Theme's options.
        return super().get_cache_key(f"rulesc {SYNTAX} {jinja2.__version__} {name}")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def theme_of(project: Project, settings: Settings) -> Theme:
    compiled = None
    with suppress(OSError, RuntimeError):
        compiled = _BytecodeCache()
    return Theme(resources.templates(project.templates), settings, compiled)

"""A project's settings, from rulesc.yaml."""

from typing import NamedTuple


class Settings(NamedTuple):
    title: str = "Game rules"
    base_url: str | None = None
    """Ends with a slash."""
    default_game: str | None = None

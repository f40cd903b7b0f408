"""A project's settings, from rulesc.yaml."""

import base64
from collections.abc import Sequence
from typing import NamedTuple


class Logo(NamedTuple):
    kind: str
    """png, jpeg, gif, webp or svg."""
    content: bytes

    @property
    def name(self) -> str:
        """Its name among the site's assets."""
        return f"site-logo.{self.kind}"

    @property
    def data_address(self) -> str:
        media_type = "image/svg+xml" if self.kind == "svg" else f"image/{self.kind}"
        return f"data:{media_type};base64,{base64.b64encode(self.content).decode()}"


class Settings(NamedTuple):
    title: str = "Game rules"
    base_url: str | None = None
    """Ends with a slash."""
    default_game: str | None = None
    logo: Logo | None = None
    accent: str | None = None
    """Written as #rrggbb."""
    languages: tuple[str, ...] = ()
    """Those besides English."""
    deleted_releases: Sequence[str] = ()
    """Releases, as game/version, and whole games that were deleted on purpose."""

"""The site's files, ready to send. Each is read again when the disk has another."""

import gzip
import hashlib
import mimetypes
import os
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from stat import S_ISREG

from rulesc.project import manifest
from rulesc.publish.host_files import EVERYWHERE, IMMUTABLE, REVALIDATE, is_released_bundle

Headers = list[tuple[bytes, bytes]]

# The machine's own table differs from one system to the next. deploy/nginx.conf has the same.
_TEXT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
}
TYPES = _TEXT_TYPES | {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif")},
    **{f".{kind}": f"font/{kind}" for kind in ("woff", "woff2", "ttf", "otf")},
    ".jpg": "image/jpeg",
    ".ico": "image/x-icon",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".pdf": "application/pdf",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
_PRIVATE = re.compile(r"^(?!\.well-known/)[./]|/[./]|^_headers$|[\\:\0]")
_MOST_CACHED_BYTES = 64 * 1024 * 1024


class Body:
    """One encoding of a file, with its headers."""

    def __init__(self, content: bytes, headers: dict[str, str]) -> None:
        self.content = content
        self.etag = headers["ETag"].encode()
        self.headers = encoded(headers | {"Content-Length": str(len(content))})
        self.unchanged_headers = encoded(
            {k: v for k, v in headers.items() if not k.startswith("Content-")}
        )


class Resource:
    def __init__(self, path: str, content: bytes) -> None:
        suffix, name = os.path.splitext(path)[1].lower(), os.path.basename(path)
        kind = TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.is_page = suffix == ".html"
        self._is_text = suffix in _TEXT_TYPES
        self._hash = hashlib.sha256(content).hexdigest()
        self._headers = EVERYWHERE | {
            "Content-Type": "application/atom+xml" if name == "feed.xml" else kind,
            "Cache-Control": IMMUTABLE if is_released_bundle(path) else REVALIDATE,
            "Vary": "Accept-Encoding",
        }
        self.plain = Body(content, self._headers | {"ETag": f'"{self._hash}"'})

    @cached_property
    def compressed(self) -> Body:
        if not self._is_text:
            return self.plain
        # A strong ETag names exact bytes, so this encoding needs its own.
        headers = self._headers | {"ETag": f'"{self._hash}-gzip"', "Content-Encoding": "gzip"}
        return Body(gzip.compress(self.plain.content, 6, mtime=0), headers)


class Store:
    def __init__(self, site: Path) -> None:
        self._site = os.path.abspath(site) + os.sep
        self._cache: dict[str, tuple[tuple[int, ...], Resource]] = {}
        self._cached_bytes = 0

    def get(self, path: str) -> Resource | None:
        """Return a public file inside the site, by its path there."""
        try:
            cached = self._cache.get(path)
            if cached and cached[0] == identity(os.stat(self._site + path)):
                return cached[1]
            return self._read(path)
        except (OSError, ValueError, RuntimeError):  # A loop of links is a RuntimeError.
            return None

    def _read(self, path: str) -> Resource | None:
        if _PRIVATE.search(path):
            return None
        real = Path(self._site + path).resolve()
        if not real.is_relative_to(Path(self._site).resolve()) or not S_ISREG(real.stat().st_mode):
            return None
        # A build replaces a file and never rewrites it, so one open file is always whole.
        with real.open("rb") as file:
            stamp, content = identity(os.fstat(file.fileno())), file.read()
        self._cached_bytes += len(content)
        if self._cached_bytes > _MOST_CACHED_BYTES:
            self._cache, self._cached_bytes = {}, len(content)
        self._cache[path] = stamp, (resource := Resource(path, content))
        return resource


class PreviewStore(Store):
    """A build in memory, and what else the site's owner keeps in its folder, such as pictures."""

    def __init__(self, site: Path, file: Callable[[str], bytes | None]) -> None:
        super().__init__(site)
        self._file = file

    def get(self, path: str) -> Resource | None:
        if (content := self._file(path)) is not None:
            return None if _PRIVATE.search(path) else Resource(path, content)
        found = super().get(path)
        return found if found and path not in manifest.read(Path(self._site)) else None


def encoded(headers: dict[str, str]) -> Headers:
    return [(name.lower().encode(), value.encode("latin-1")) for name, value in headers.items()]


def identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

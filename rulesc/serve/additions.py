"""For --watch: what the server adds to the pages, which no build holds."""

import re
from collections.abc import Container, Sequence
from html import escape

from rulesc.serve.reports import KINDS, Job

_MAIN = re.compile(rb"<main\b[^>]*>|\Z")
_LANGUAGE = re.compile(rb'<html lang="([\w-]+)"')
_FRONT = re.compile(r"index(\.[\w-]+)?\.html")
_OF_DRAFTS = re.compile(r"[^/]+/drafts/(?:(\d[^/]*)/)?(.*)")


def _plain_page(title: str, body: str) -> bytes:
    return (
        '<!doctype html><html lang="en"><meta name="color-scheme" content="light dark">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title>'
        '<body style="max-width: 46rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui">'
        f"<main><h1>{escape(title)}</h1>{body}</main>"
    ).encode()


NOT_BUILT = _plain_page(
    "The rules could not be built",
    "<p>Mend the fault below and save. This page will then load by itself.</p>",
)


def waiting_page(job: Job, status: str) -> bytes:
    """reload.js keeps the status up to date, and reloads the page when its job has ended."""
    return _plain_page(
        f"The {job.kind} of {job.game} {job.version} is not ready",
        f'<p role="status" data-job="{escape("/".join(job))}">{escape(status)}</p>'
        "<p>It is being worked out, and will appear here by itself.</p>",
    )


def failure_page(job: Job, message: str) -> bytes:
    body = f'<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{escape(message)}</pre>'
    return _plain_page(f"There is no {job.kind} of {job.game} {job.version}", body)


def with_links(
    page: bytes, path: str, drafts: Sequence[tuple[str, str]], files: Container[str]
) -> bytes:
    """Lead to the drafts that a page concerns, in its language, and to their reports."""
    root, items = "../" * path.count("/"), []
    tag = found[1].decode() if (found := _LANGUAGE.search(page)) else ""
    for game, version in drafts:
        if _concerns(path, game, version):
            folder = f"{game}/drafts/{version}/"
            own = f"{tag}/" if f"{folder}{tag}/index.html" in files else ""
            labels = {own: f"{game} {version}"} | {f"{kind}/": kind for kind in KINDS}
            rules, *reports = (
                f'<a href="{escape(root + folder + end)}">{escape(label)}</a>'
                for end, label in labels.items()
            )
            items.append(f"<li>Draft {rules}: {' · '.join(reports)}</li>")
    if not items:
        return page
    links = (
        '<nav lang="en" dir="ltr" aria-label="Drafts and their reports">'
        f'<ul style="padding: 0; list-style: none; direction: ltr">{"".join(items)}</ul></nav>'
    ).encode()
    return _MAIN.sub(lambda start: start[0] + links, page, count=1)


def _concerns(path: str, game: str, version: str) -> bool:
    """The playtest page is left alone, since it has no room to spare."""
    if not path.startswith(f"{game}/"):
        return bool(_FRONT.fullmatch(path))
    within = _OF_DRAFTS.fullmatch(path)
    return not within or (within[1] in (None, version) and not path.endswith("/play/index.html"))

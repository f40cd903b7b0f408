"""Nothing is published by accident."""

import json
import posixpath
import re
from fnmatch import fnmatch
from shlex import split

import pytest

from tests.pseudo import translate
from tests.support import REPO, files_under

RC = "1.3.0-rc.1"


@pytest.fixture
def public(studio):
    """A built site of one release, with a sitemap, feeds and a second language."""
    studio.release("1.0.0")
    translate(studio, "de", lambda text: f"{text} eins")
    studio.write("rules/rulesc.yaml", "base_url: https://example.com/\nlanguages: [de]")
    studio.run("build")
    return studio


def changed_since(before):
    now = files_under("site")
    return {path for path in before | now if before.get(path) != now.get(path)}


def broken_links():
    files = files_under("site")
    pages = {path: text.decode() for path, text in files.items() if path.endswith("index.html")}
    for path, page in pages.items():
        for link, anchor in re.findall(r'<a href="([^":#]+)(?:#([^"]*))?"', page):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link))
            if target not in files or (anchor and f'id="{anchor}"' not in pages[target]):
                yield path, link, anchor


def test_a_game_with_no_release_leaves_no_trace(public):
    before = files_under("site")
    public.draft("1.0.0", "name: Secret", game="a-secret")
    title = 'msgctxt "site-title"\nmsgid "Game rules"\nmsgstr "Secret"\n'
    public.write("rules/a-secret/translations/de.po", title)
    public.run("build")
    assert changed_since(before) == set()
    public.run("build", "--drafts")
    assert {path[:16] for path in changed_since(before)} == {"a-secret/drafts/"}
    assert list(broken_links()) == []
    public.run("build")
    assert not (public.root / "site/a-secret").exists()


def test_a_project_with_no_release_has_an_empty_site(studio):
    studio.draft("1.0.0", "name: Secret", game="secret")
    studio.run("build")
    assert studio.json("site/index.json")["games"] == []
    assert not any(b"secret" in (p.encode() + v).lower() for p, v in files_under("site").items())


@pytest.mark.parametrize("is_withdrawn", [False, True])
def test_a_pre_release_has_its_page_and_only_apps_are_told_of_it(public, is_withdrawn):
    before = files_under("site")
    public.release(RC, "name: Secret\nnotes: For testers.", extends="1.0.0")
    if is_withdrawn:
        public.run("withdraw", RC, "--reason", "It hangs")
    public.run("build")
    others = {path for path in changed_since(before) if RC not in path}
    assert others == {"test/index.json", ".rulesc-files"}
    for page in (f"site/test/{RC}/index.html", f"site/test/{RC}/de/index.html"):
        assert '<meta name="robots" content="noindex">' in public.read(page)
        assert "For testers." in public.read(page)
    assert list(broken_links()) == []


def test_a_game_with_only_a_pre_release_is_unlisted(public):
    before = files_under("site")
    public.release(RC, "name: Secret", game="secret")
    public.run("build")
    others = {path for path in changed_since(before) if RC not in path}
    assert others == {"secret/index.json", ".rulesc-files", "_headers"}
    assert "secret" not in public.read("site/_headers")
    assert list(broken_links()) == []


def test_previews_that_were_left_are_named(public, monkeypatch):
    public.draft("1.1.0", "session_minutes: 5", extends="1.0.0")
    public.run("build", "--drafts")
    for command in (["status"], ["build", "--check"]):
        assert "previews of drafts, in test/drafts/" in public.run(*command).stdout
    monkeypatch.setattr("rulesc.serve.server.run", lambda app, listener: None)
    assert "previews of drafts, in test/drafts/" in public.run("serve", "--port", "0").stderr
    site = json.loads(public.run("status", "--format", "json").stdout)["site"]
    assert site["previews"] == ["test/drafts/"]
    public.run("build")
    assert "previews" not in public.run("status").stdout


def test_the_upload_recipe_takes_all_but_the_previews_and_the_list_of_files(public):
    wanted = set(files_under("site")) - {".rulesc-files"}
    public.draft("1.1.0", "variants: {bundles: {name: B, set: {coins: {starting: 5}}}}", "1.0.0")
    public.run("build", "--drafts")
    recipe = (REPO / "docs/hosting.md").read_text().replace("\\\n", "")
    uploaded = set()
    for command in map(split, re.findall(r"^aws s3 sync site \S+(.*)", recipe, re.MULTILINE)):
        filters = list(zip(command[::2], command[1::2], strict=True))
        for path in files_under("site"):
            # The last filter that fits decides.
            fitting = [option for option, pattern in filters if fnmatch(path, pattern)]
            if fitting[-1:] != ["--exclude"]:
                uploaded.add(path)
    assert uploaded == wanted

import json
import os
import signal
import subprocess
import threading
from urllib.parse import urljoin

import pytest

from rulesc.diagnostics import RulesError
from rulesc.serve.live import Built, Live, once_released
from rulesc.serve.reports import Reports
from rulesc.serve.watcher import saves
from rulesc.workflows.preview import Previewer
from tests.pseudo import translate
from tests.servers import eventually, request, rulesc_serve
from tests.support import RULESC, files_under, started

DRAFT, PAGE = "rules/project/1.0.0.yaml", "/project/drafts/1.0.0/"


def fault(port):
    return json.loads(request(port, "/_rulesc/state").body)["fault"]


def test_the_address_that_is_printed_is_whole(studio):
    studio.run("init", "--draft")
    command = [*RULESC, "serve", "--watch", "--port", "0"]
    with started(command, stderr=subprocess.PIPE, text=True) as process:
        _, draft, play, serving = (process.stderr.readline().split() for _ in range(4))
        process.send_signal(signal.SIGINT)
    assert draft[-1] == serving[3] + PAGE[1:]
    assert play[-1] == draft[-1] + "play/"


def test_the_rules_stand_in_for_the_playtest_of_a_draft_that_was_released():
    assert once_released("project/drafts/1.0.0/play/index.html") == "project/1.0.0/"


def test_pages_lead_to_a_draft_and_its_address_outlives_it(studio):
    studio.run("init", "--draft")
    variants = "variants: {rich: {name: Rich, set: {coins: {starting: 90}}}}"
    studio.write(DRAFT, studio.read(DRAFT) + variants)
    with rulesc_serve(studio.root, "--watch") as port:
        assert b'href="project/drafts/1.0.0/' in request(port, "/").body
        assert b'href="drafts/1.0.0/' in request(port, "/project/").body
        studio.run("release", "1.0.0")
        eventually(lambda: b"drafts/" not in request(port, "/").body)
        for old, new in {
            PAGE: "/project/1.0.0/",
            PAGE[:-1]: "/project/1.0.0/",
            f"{PAGE}variants/rich/?players=3": "/project/1.0.0/variants/rich/?players=3",
            f"{PAGE}bundle.json": "/project/bundles/1.0.0.json",
        }.items():
            assert urljoin(old, request(port, old).getheader("Location")) == new
        assert request(port, "/project/drafts/2.0.0/").status == 404


def test_a_fault_in_the_first_build_reaches_the_browser(studio):
    studio.run("init", "--draft")
    studio.edit(DRAFT, "gain: 10", "gain: lots")
    with rulesc_serve(studio.root, "--watch") as port:
        assert b"could not be built" in request(port, "/").body
        assert "gain: lots" in fault(port)
        studio.edit(DRAFT, "lots", "25")
        eventually(lambda: b"25 coins" in request(port, PAGE).body)


def test_links_are_followed_and_odd_names_do_no_harm(studio):
    studio.run("init", "--draft")
    (studio.root / DRAFT).rename("elsewhere.yaml")
    (studio.root / DRAFT).symlink_to(studio.root / "elsewhere.yaml")
    (studio.root / "rules/project/loop").symlink_to(".")
    with rulesc_serve(studio.root, "--watch") as port:
        odd = studio.write(os.fsdecode(b"rules/project/\xff.yaml"), "")
        assert "file-name" in eventually(lambda: fault(port))
        odd.unlink()
        eventually(lambda: not fault(port))
        studio.edit("elsewhere.yaml", "gain: 10", "gain: 77")
        eventually(lambda: b"77 coins" in request(port, PAGE).body)


def test_a_saved_translation_is_served_at_once_and_never_cached_for_good(studio):
    studio.run("init", "--draft")
    studio.run("release", "1.0.0")
    translate(studio, "de", lambda text: f"{text} eins")
    with rulesc_serve(studio.root, "--watch") as port:
        studio.edit("rules/project/translations/de.po", "eins", "zwei")
        for path in ("/project/1.0.0/de/", "/project/words/1.0.0.de.json"):
            eventually(lambda path=path: b"zwei" in request(port, path).body)
            assert "must-revalidate" in request(port, path).getheader("Cache-Control")


def test_the_links_to_drafts_keep_the_pages_language(shipped):
    with rulesc_serve(shipped.root, "--watch") as port:
        for language in ("", "de/"):
            page = request(port, f"/wheel/{language}versions/").body.decode()
            assert f'wheel/drafts/1.1.0/{language}">wheel 1.1.0<' in page


def test_a_logo_outside_the_rules_is_watched(studio):
    studio.run("init", "--draft")
    with rulesc_serve(studio.root, "--watch") as port:
        studio.edit("rules/rulesc.yaml", "# logo: ", "logo: ../art/")
        assert "logo" in eventually(lambda: fault(port))
        studio.write("art/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
        eventually(lambda: not fault(port))


def test_the_watcher_outlives_any_failure(tmp_path):
    failures = []

    def rebuild():
        if not (tmp_path / "mended").exists():
            raise RecursionError
        return Built({}, [("game", "1.0.0")])

    def explain(error):
        failures.append(error)
        return "It failed."

    live = Live(lambda: [tmp_path], rebuild, explain, Reports(None))
    with live.running():
        assert len(failures) == 1
        (tmp_path / "mended").touch()
        eventually(lambda: b"game/drafts/1.0.0/" in live.with_reloader(b"", "index.html"))


def test_watching_writes_nothing_and_serves_only_the_owners_files_from_the_site(studio):
    studio.release("1.0.0")
    studio.draft("1.1.0", "session_minutes: 5", extends="1.0.0")
    studio.run("build", "--drafts")
    studio.write("site/art/own.txt", "own")
    (studio.root / "rules/test/1.1.0.yaml").unlink()
    studio.draft("1.2.0", "session_minutes: 6", extends="1.0.0")
    before = files_under(".")
    with rulesc_serve(studio.root, "--watch") as port:
        assert b'href="../test/drafts/1.2.0/"' in request(port, "/test/").body
        assert request(port, "/art/own.txt").body == b"own"
        assert [request(port, p).status for p in ("/test/drafts/1.1.0/", "/_headers")] == [404, 404]
        assert files_under(".") == before
        studio.run("build")
        assert request(port, "/test/drafts/1.2.0/").status == 200


def replace(path, text):
    """Save as most editors do."""
    path.with_name(".saving").write_text(text)
    path.with_name(".saving").replace(path)


def test_saves_are_noticed_behind_links_in_new_folders_and_during_a_build(tmp_path):
    rules, templates, far = (tmp_path / name for name in ("rules", "templates", "far/away"))
    far.mkdir(parents=True)
    rules.mkdir()
    (rules / "linked").symlink_to("../far/step")
    (far.parent / "step").symlink_to("away/target")
    watcher = saves(lambda: [rules, templates], threading.Event())
    next(watcher)
    for change in (
        lambda: replace(rules / "a", "1"),
        lambda: replace(rules / "a", "2"),
        lambda: replace(far / "target", "1"),
        lambda: (far / "target").write_text("2"),
        lambda: replace(far.parent / "step", "no link now"),
        lambda: (templates / "assets").mkdir(parents=True),
        lambda: replace(templates / "assets/a.css", "1"),
        lambda: rules.rename(tmp_path / "moved"),
        rules.mkdir,
        lambda: replace(rules / "a", "3"),
    ):
        change()
        assert next(watcher) is None


def test_swap_files_and_the_projects_other_files_start_no_build(tmp_path):
    (tmp_path / "rules").mkdir()
    stop = threading.Event()
    watcher = saves(lambda: [tmp_path / "rules"], stop)
    next(watcher)
    for name in ("rules/.a.swp", "rules/a~", "serve.log"):
        (tmp_path / name).write_text("1")
    threading.Timer(0.3, stop.set).start()
    assert list(watcher) == []


def test_a_kept_preview_is_what_a_fresh_one_would_be_after_any_change(studio, monkeypatch):
    studio.release("1.0.0")
    studio.draft("1.1.0", "coins: {starting: 55}", extends="1.0.0")
    translate(studio, "de", lambda text: f"{text} eins")
    rules = studio.root / "rules"
    previewer = Previewer(rules, None)
    before = previewer.build()[0]
    for change in (
        lambda: studio.run("release", "1.1.0"),
        lambda: studio.run("withdraw", "1.1.0", "--reason", "Too rich"),
        lambda: studio.edit("rules/test/translations/de.po", "eins", "zwei"),
        lambda: studio.write("templates/versions.html", "{{ history | length }}"),
        lambda: studio.write("rules/rulesc.yaml", "languages: [de]\ntitle: Ours"),
        lambda: studio.run("withdraw", "1.0.0", "--reason", "Too poor"),
        lambda: studio.draft("1.2.0", "session_minutes: 5", extends="1.0.0"),
    ):
        change()
        after = previewer.build()[0]
        assert before != after == Previewer(rules, None).build()[0]
        before = after
    monkeypatch.setattr("rulesc.workflows.preview.released_files", None)
    studio.edit("rules/test/1.2.0.yaml", "minutes: 5", "minutes: 6")
    assert previewer.build()[0] != before


@pytest.mark.parametrize(
    "file", ["templates/changes.html", "rules/test/released/1.0.0.bundle.json"]
)
def test_a_fault_in_what_was_kept_is_found_on_every_build(studio, file):
    studio.release("1.0.0")
    previewer = Previewer(studio.root / "rules", None)
    previewer.build()
    studio.write(file, "{{ nothing }}")
    for _ in range(2):
        with pytest.raises(RulesError) as raised:
            previewer.build()
        assert raised.value.diagnostics[0].file.endswith(file)

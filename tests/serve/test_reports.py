"""The reviews and analyses that `serve --watch` works out in the background."""

import multiprocessing
import os
import signal
import time
from contextlib import closing

import pytest

from rulesc.serve.live import once_released
from rulesc.serve.reports import Job, Outcome, Reports
from tests.servers import eventually, request, rulesc_serve
from tests.support import files_under


def make(job, progress, say):
    """Do what the job's kind names. The page is the number of the process."""
    while job.kind == "endless":
        progress(0.5)
        time.sleep(0.01)
    if job.kind == "deaf":
        say("Compiling.")
        time.sleep(600)
    if job.kind == "fatal":
        os._exit(1)
    return Outcome(str(os.getpid()).encode())


@pytest.fixture
def reports():
    with closing(Reports(make)) as reports:
        yield reports


def done(reports, kind):
    return eventually(lambda: isinstance(got := reports.get(Job("g", "1", kind)), Outcome) and got)


def test_a_save_drops_stale_work_and_results_but_keeps_the_process(reports):
    first = done(reports, "quick")
    assert int(first.page) != os.getpid()
    eventually(lambda: reports.get(Job("g", "1", "endless")) == "50% done.")
    reports.forget()
    assert reports.unfinished() == {}
    assert reports.get(Job("g", "1", "quick")) == "Waiting to start."
    assert done(reports, "quick") == first


def test_work_that_does_not_listen_holds_up_neither_a_save_nor_the_end(reports):
    eventually(lambda: reports.get(Job("g", "1", "deaf")) == "Compiling.")
    reports.forget()
    reports.close()
    assert multiprocessing.active_children() == []


def test_a_terminals_ctrl_c_is_left_to_the_server_from_the_start(reports):
    reports.get(Job("g", "1", "quick"))
    [worker] = multiprocessing.active_children()
    os.kill(worker.pid, signal.SIGINT)
    assert done(reports, "quick").page == str(worker.pid).encode()


def test_a_process_that_dies_is_a_failure_and_is_replaced(reports):
    assert "stopped unexpectedly" in done(reports, "fatal").failure
    assert done(reports, "quick").page


def finished(port, path):
    return eventually(lambda: b"is not ready" not in (body := request(port, path).body) and body)


def test_reports_say_why_they_fail_and_reach_neither_the_disk_nor_a_build(studio):
    studio.draft("1.0.0")
    studio.draft("1.1.0", "coins: {starting: 55}", extends="1.0.0")
    before, draft = files_under("."), "/test/drafts/1.1.0/"
    with rulesc_serve(studio.root, "--watch") as port:
        for path in ("/", "/test/drafts/", draft):
            assert b'test/drafts/1.1.0/analysis/">' in request(port, path).body
        assert b"is not ready" in request(port, f"{draft}review/").body
        assert b"The impact is unknown" in finished(port, f"{draft}review/")
        assert b"does not say what a player does" in finished(port, f"{draft}analysis/")
        assert b"no version before 1.0.0" in finished(port, "/test/drafts/1.0.0/review/")
        assert request(port, "/test/drafts/9.0.0/review/").status == 404
    assert files_under(".") == before
    studio.run("build", "--drafts")
    built = files_under("site")
    assert [path for path in built if "review" in path or b"/review/" in built[path]] == []


def test_saves_and_ctrl_c_do_not_wait_for_the_first_compile(studio, tmp_path, monkeypatch):
    monkeypatch.setenv("RULESC_CACHE", str(tmp_path / "empty"))
    studio.run("init", "--draft")
    draft = "/project/drafts/1.0.0/"
    with rulesc_serve(studio.root, "--watch") as port:
        eventually(lambda: b"Compiling the engine" in request(port, f"{draft}analysis/").body)
        studio.edit("rules/project/1.0.0.yaml", "gain: 10", "gain: 77")
        eventually(lambda: b"77 coins" in request(port, draft).body)
    assert list(tmp_path.glob("empty/*.sha256")) == [], "The compile was waited for."


@pytest.mark.parametrize("kind", ["review", "analysis"])
def test_the_rules_stand_in_once_the_draft_is_released(kind):
    assert once_released(f"project/drafts/1.0.0/{kind}/") == "project/1.0.0/"

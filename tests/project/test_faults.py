"""Kills, full disks, read-only folders and races: nothing is lost, and the next run recovers."""

import errno
import hashlib
import itertools
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from multiprocessing import get_context
from pathlib import Path

import pytest

from rulesc import cli
from tests.support import RULESC, files_under


def sabotaged(command, how, left):
    """Run rulesc, and strike just before its change number `left` to the project's files."""

    def strike(event, args):
        nonlocal left
        writes = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir"):
            if not os.path.relpath(str(args[0])).startswith(("site", "rules")):
                return
            left -= 1
            if left == 0 and how.startswith("SIG"):
                left -= 1
                os.kill(os.getpid(), getattr(signal, how))
            elif left <= 0 and how.startswith("E") and (writes or how != "ENOSPC"):
                raise OSError(getattr(errno, how), os.strerror(getattr(errno, how)))

    sys.argv[1:] = command
    sys.addaudithook(strike)
    cli.run()


def assert_consistent(site):
    for index in site.glob("*/index.json"):
        for entry in json.loads(index.read_text())["versions"]:
            content = (index.parent / entry["url"]).read_bytes()
            assert hashlib.sha256(content).hexdigest() == entry["sha256"]
            assert (
                (index.parent / entry["version"] / "index.html").read_text().endswith("</html>\n")
            )


@pytest.fixture
def pending(studio):
    """A built site with a draft preview, and a draft that is ready for release."""
    studio.release("1.0.0")
    studio.draft("1.1.0", "session_minutes: 5", extends="1.0.0")
    studio.run("build", "--drafts")
    return studio


@pytest.mark.parametrize(
    ("how", "status"), [("SIGKILL", -signal.SIGKILL), ("SIGINT", 130), ("ENOSPC", 2), ("EROFS", 2)]
)
@pytest.mark.parametrize("command", [["release", "1.1.0"], ["build"]])
def test_a_fault_at_any_point_loses_nothing(pending, tmp_path, capfd, command, how, status):
    if command == ["build"]:
        pending.run("release", "1.1.0")
    shutil.copytree(pending.root, tmp_path / "before")
    pending.run(*command)
    wanted = files_under(".")
    stride = 1 if how == "SIGKILL" or command != ["build"] else 4
    for point in itertools.count(1, stride):
        for folder in ("rules", "site"):
            shutil.rmtree(folder)
            shutil.copytree(tmp_path / "before" / folder, folder)
        # A fork has rulesc loaded already, which is most of what a new process costs.
        process = get_context("fork").Process(target=sabotaged, args=(command, how, point))
        process.start()
        process.join()
        said = capfd.readouterr().err
        if process.exitcode == 0:
            break
        assert process.exitcode == status, said
        assert ("Cannot write" in said) if status == 2 else said == ""
        assert_consistent(Path("site"))
        assert pending.faults() == []
        pending.run(*command)
        assert files_under(".") == wanted
    assert point > 2


def test_a_write_that_stops_halfway_leaves_the_old_site(pending):
    pending.run("release", "1.1.0")
    before = files_under("site")
    result = pending.spawn(
        "build", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert (result.returncode, os.strerror(errno.EFBIG) in result.stderr) == (2, True)
    assert files_under("site") == before


def test_runs_at_once_take_turns(pending):
    commands = [["release", "1.1.0"], ["build"], ["release", "1.1.0"], ["build", "--drafts"]] * 2
    runs = [subprocess.Popen([*RULESC, *c], stdout=subprocess.PIPE, text=True) for c in commands]
    said = [run.communicate(timeout=120)[0] for run in runs]
    assert [run.returncode for run in runs] == [0] * len(runs)
    assert sum(text.startswith("Released") for text in said) == 1
    assert_consistent(Path("site"))
    assert pending.faults() == []


@pytest.mark.parametrize("args", [["show"], ["build"], ["diff", "1.0.0", "1.1.0"], ["--help"]])
def test_a_closed_pipe_ends_quietly(pending, args):
    reader, writer = os.pipe()
    os.close(reader)
    result = pending.spawn(*args, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == ""


@pytest.mark.parametrize(
    "out", [".", "..", "rules", "rules/test", "templates", ".git", "mine", "mine/index.html"]
)
def test_out_at_the_project_or_at_someones_files_destroys_nothing(pending, out):
    pending.write("mine/index.html", "mine")
    before = files_under("..")
    pending.run("build", "--out", out, status=2)
    assert files_under("..") == before


def test_neither_a_link_nor_a_forged_list_leads_outside_the_site(pending):
    mine = pending.write("mine/index.html", "mine")
    mark = hashlib.sha256(b"mine").hexdigest()[:16]
    Path("site/link").symlink_to(mine.parent)
    forged = "".join(f"{mark} {path}\n" for path in ("../mine/index.html", mine, "link/index.html"))
    pending.write("site/.rulesc-files", pending.read("site/.rulesc-files") + forged)
    pending.run("build")
    shutil.rmtree("site/test/1.0.0")
    Path("site/test/1.0.0").symlink_to(mine.parent)
    pending.run("build", status=2)
    assert files_under("mine") == {"index.html": b"mine"}

"""The one writer and the one lock."""

import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulesc.diagnostics import CannotRunError
from rulesc.project.files import locked, write_atomically, write_together
from tests.support import files_under


def test_a_link_and_a_mode_are_kept(studio):
    real = studio.write("elsewhere/real", "old")
    real.chmod(0o600)
    Path("link").symlink_to(real)
    write_atomically(Path("link"), b"new")
    assert (Path("link").is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert files_under(".") == {"link": b"new", "elsewhere/real": b"new"}


def test_a_new_file_has_the_usual_mode_and_may_have_a_long_name(studio):
    path = Path("new/folder", "n" * 255)
    write_atomically(path, b"new")
    assert path.stat().st_mode == studio.write("usual", "").stat().st_mode


def test_a_read_only_file_stays(studio):
    studio.write("file", "old").chmod(0o444)
    with pytest.raises(CannotRunError, match="Cannot write file: It is read-only"):
        write_atomically(Path("file"), b"new")
    assert files_under(".") == {"file": b"old"}


def test_a_disk_that_fills_at_the_second_file_leaves_both(studio, monkeypatch):
    files = {studio.write(name, "old"): b"new" for name in "ab"}
    room = [None]

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(CannotRunError, match="b: No space"):
        write_together(files)
    assert files_under(".") == {"a": b"old", "b": b"old"}


def test_writers_at_once_never_mix_their_contents(studio):
    contents = [bytes([n]) * 200_000 for n in range(6)]

    def write(content):
        write_atomically(Path("file"), content)
        return Path("file").read_bytes()

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(write, contents)) <= set(contents)
    assert list(files_under(".")) == ["file"]


def test_a_pipe_is_written_to_and_not_replaced(studio):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(Path("pipe"), b"new")
    assert (os.read(reader, 9), Path("pipe").is_fifo()) == (b"new", True)
    os.close(reader)


def test_a_log_behind_standard_output_is_appended_to(studio):
    code = "from rulesc.project.files import *; write_atomically(Path('/dev/stdout'), b'new')"
    with studio.write("log", "old ").open("ab") as log:
        subprocess.run([sys.executable, "-c", code], stdout=log, check=True)
    assert files_under(".") == {"log": b"old new"}


def test_the_lock_is_one_by_any_path_and_its_holder_may_take_it_again(studio):
    Path("folder").mkdir()
    Path("link").symlink_to("folder")
    entered = threading.Event()

    def enter():
        with locked(Path("link")):
            entered.set()

    with locked(Path("folder")):
        with locked(studio.root / "folder"):
            threading.Thread(target=enter).start()
        assert not entered.wait(0.2)
    assert entered.wait(60)
    assert files_under(".") == {}

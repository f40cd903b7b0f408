"""An import loses no edit, and harms no file."""

import codecs
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from rulesc.project.project import Project
from rulesc.workflows import import_

DRAFT = "rules/test/1.0.0.yaml"
GAME = """
tiles: {a: {name: Żółw, effects: [gain: 11, lose: 22]}}
board: {shape: ring, size: 12, spaces: {3: a}}
"""


def exported(studio, folder, old, new):
    studio.run("export", "--out", folder)
    studio.edit(f"{folder}/Tiles.csv", old, new)


def test_of_two_imports_the_second_sees_what_the_first_wrote(studio, monkeypatch):
    studio.draft("1.0.0", GAME)
    exported(studio, "one", "11", "33")
    exported(studio, "two", "22", "44")
    both_have_read, write = threading.Barrier(2), import_.write_edits

    def slowly(*args, **options):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.5)
        return write(*args, **options)

    def run(folder):
        project = Project(Path("rules"))
        return import_.import_sheets(project, None, Path(folder), "1.0.0", False, "utf-8")

    monkeypatch.setattr(import_, "write_edits", slowly)
    with ThreadPoolExecutor(2) as pool:
        results = [each.exception() for each in [pool.submit(run, f) for f in ("one", "two")]]
    # Either both edits are there, or the import that lost says so.
    assert both_have_read.broken, results
    assert [fault is None for fault in results] == [n in studio.read(DRAFT) for n in ("33", "44")]
    assert None in results


def test_a_draft_that_is_a_private_link_stays_one(studio):
    real = studio.draft("1.0.0", GAME).rename("elsewhere.yaml")
    real.chmod(0o600)
    Path(DRAFT).symlink_to(real.absolute())
    exported(studio, "sheets", "11", "33")
    studio.run("import", "sheets", "--into", "1.0.0")
    assert (Path(DRAFT).is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert "gain: 33" in real.read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", codecs.BOM_UTF8.decode()])
def test_a_draft_keeps_its_encoding(studio, encoding, mark):
    text = mark + studio.draft("1.0.0", GAME).read_text() + "# Gęś\n"
    studio.write(DRAFT, text.encode(encoding))
    exported(studio, "sheets", "11", "33")
    studio.run("import", "sheets", "--into", "1.0.0")
    assert Path(DRAFT).read_bytes() == text.replace("11", "33").encode(encoding)

"""PO files at their limits, and past them."""

import pytest

from rulesc.translations import po_file
from rulesc.translations.checks import MAX_EXTRA_LENGTH, MOST_FAULTS, checked
from rulesc.translations.locales import grammar
from rulesc.translations.po_file import MAX_ENTRIES, MAX_LINES, PoFile
from rulesc.words.grammar import with_commas
from rulesc.words.translation import Translation
from tests.support import files_under


@pytest.mark.parametrize(
    "tail",
    [
        "\n" * MAX_LINES,
        'msgid"a"msgstr""' * MAX_ENTRIES,
        f'msgid "a"\nmsgstr "{"b" * (MAX_EXTRA_LENGTH + 11)}"',
        'msgid "a" msgstr ' + '""' * MAX_LINES,
        'msgid "{a}"\nmsgstr "' + "{a}" * 21 + '"',
    ],
    ids=["lines", "entries", "length", "strings", "placeholders"],
)
def test_a_file_past_a_limit_is_refused_and_left_alone(studio, translator, tail):
    german = translator("de")
    studio.write(german.path, studio.read(german.path) + tail)
    before = files_under(studio.root)
    for command in ("translate", "check", "build"):
        assert "over the limit" in studio.run(command, status=1).output
    assert files_under(studio.root) == before


def test_an_entry_of_very_many_lines_is_kept(studio, translator):
    german = translator("de")
    entry = 'msgid "a"\nmsgstr ""\n' + '"b"\n' * MAX_EXTRA_LENGTH
    studio.write(german.path, studio.read(german.path) + entry)
    studio.run("translate")
    assert (german.entry("a").msgstr, german.entry("a").obsolete) == ("b" * MAX_EXTRA_LENGTH, True)


def test_translate_writes_no_file_that_it_could_not_read(studio, translator, monkeypatch):
    german = translator("de")
    before = studio.read(german.path)
    monkeypatch.setattr(po_file, "MAX_LINES", before.count("\n"))
    assert "would be over the limit" in studio.run("translate", "--all", status=1).output
    assert studio.read(german.path) == before


def test_very_many_faults_on_one_line_give_a_short_report_that_hides_no_error():
    typed = "".join(f'msgid "{{a}} {n}" msgstr "1000"' for n in range(300))
    lacking = "".join(f'msgid "{{b}} {n}" msgstr "b"' for n in range(300))
    catalogue, faults = checked(PoFile("de.po", (typed + lacking).encode()), "de")
    assert [f.severity for f in faults] == ["warning"] * MOST_FAULTS + ["error"] * MOST_FAULTS
    assert max(len(fault.source_line) for fault in faults) == 500
    assert not catalogue


def test_a_phrase_that_repeats_its_parts_does_not_grow_with_each_level():
    entry = b'msgid "{first}, {second}" msgstr "{first}{first}{second}{second}"'
    language = Translation(grammar("de"), checked(PoFile("de.po", entry), "de").catalogue)
    assert with_commas(language, "ab") == "aabb"
    assert len(with_commas(language, "a" * 1024)) < 100_000

"""PO files as translators and their tools really save them."""

import json
import subprocess

import pytest

from rulesc.project.translations import original_of
from rulesc.translations.checks import checked
from rulesc.translations.po_file import MAX_BYTES, PoFile
from tests.support import files_under, program

TOLL = "Pay the keeper {lose} coins."
GERMAN = ("Zahle dem Wärter {lose} Münze.", "Zahle dem Wärter {lose} Münzen.")


def gettext(*command):
    program(command[0])
    return subprocess.run(command, capture_output=True, check=True).stdout


@pytest.fixture
def german(translator):
    working = translator("de")
    working.put(TOLL, *GERMAN, tcomment="A keeper of the gate.")
    return working


@pytest.mark.parametrize(
    "saved",
    [
        lambda path: gettext("msgcat", "--width=20", "--sort-output", path),
        lambda path: gettext("msgcat", "--to-code=ISO-8859-1", "--indent", path),
        lambda path: gettext("msgmerge", "--quiet", "--previous", "-o", "-", path, path),
        lambda path: b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"),
        lambda path: path.read_text("utf-8").encode("utf-16"),
        lambda path: path.read_bytes() + b'\n#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "{c"\n',
    ],
)
def test_another_tools_layout_reads_the_same_and_is_left_alone(studio, german, saved):
    studio.write(german.path, saved(studio.root / german.path))
    assert german.reads("toll") == "Zahle dem Wärter 21 Münzen."
    before = files_under(studio.root)
    studio.run("translate")
    assert files_under(studio.root) == before


@pytest.mark.parametrize("tag", ["de", "ru", "ar", "ja", "pt-BR", "zh-Hant", "tlh"])
def test_msgfmt_accepts_what_is_written(studio, translator, tag):
    working = translator(tag)
    studio.run("translate", "--all")
    assert gettext("msgfmt", "--check", "-o", "-", working.path)


@pytest.mark.parametrize(
    ("tag", "forms", "expected"),
    [
        ("ru", 3, {1: 0, 2: 1, 5: 2, 11: 2, 21: 0}),
        ("pl", 3, {1: 0, 2: 1, 21: 2, 22: 1}),
        ("ar", 6, {0: 0, 1: 1, 2: 2, 3: 3, 11: 4, 100: 5}),
        ("ja", 1, {1: 0, 2: 0}),
    ],
)
def test_the_amount_that_is_paid_picks_the_form(translator, tag, forms, expected):
    tiles = {f"t{n}": {"name": "T", "effects": [{"lose": n}], "text": TOLL} for n in expected}
    working = translator(tag, {"tiles": tiles})
    working.put(TOLL, *(f"form-{'abcdef'[form]} {{lose}}" for form in range(forms)))
    assert {n: working.reads(f"t{n}") for n in expected} == {
        n: f"form-{'abcdef'[form]} {n}" for n, form in expected.items()
    }


def test_a_later_balance_needs_no_new_translation(studio, translator):
    russian = translator("ru")
    russian.put(TOLL, "a {lose}", "b {lose}", "c {lose}")
    before = studio.read(russian.path)
    studio.draft("1.1.0", "balance: {penalty_percent: 105, penalty_step: 5}", extends="1.0.0")
    studio.run("translate")
    assert studio.read(russian.path) == before
    assert [russian.reads("toll", "1.1.0", n) for n in (2, 3, 4)] == ["b 22", "a 21", "c 20"]


@pytest.mark.parametrize(
    ("forms", "fault", "keyword"),
    [
        (("a {lose}", "b {lose}"), "error po-plurals", "msgstr[0]"),
        (("одну", "b {lose}", "c {lose}"), "error po-plurals", "msgstr[0]"),
        (("1", "b {lose}", "c {lose}"), "error po-plurals", "msgstr[0]"),
        (("a {lose}", "b {loss}", "c {lose}"), "error po-placeholder", "msgstr[1]"),
        (("a {lose}", "b {lose} {", "c {lose}"), "error po-placeholder", "msgstr[1]"),
        (("a {lose}", "b {lose}}", "c {lose}"), "error po-placeholder", "msgstr[1]"),
        (("a {lose}", "b {lose}", "{lose.__class__}"), "error po-placeholder", "msgstr[2]"),
        (("a {lose}", "b {lose}", "c 20"), "warning po-typed-number", "msgstr[2]"),
    ],
)
def test_a_fault_is_reported_at_its_line(translator, forms, fault, keyword):
    russian = translator("ru")
    russian.put(TOLL, *forms, tcomment="One\nTwo")
    found, line, message = russian.fault()
    assert (found, line.split()[0]) == (fault, keyword)
    assert len(forms) == 3 or "nplurals=3; plural=" in message


def test_a_typed_number_is_never_shown(german):
    german.put(TOLL, "Zahle 21 Münzen.", "Zahle 21 Münzen.")
    assert german.reads("toll") == "<Pay the keeper 21 coins.>"


def test_a_form_for_one_amount_may_spell_it(studio, german):
    german.put(TOLL, "Zahle eine Münze.", "{lose} Münzen zahlst du.")
    assert not [fault for fault in studio.faults() if fault["file"].endswith(".po")]


@pytest.mark.parametrize(
    ("tag", "forms", "wrong"),
    [
        ("de", ("Zahle 1 Münze.", GERMAN[1]), None),
        ("de", ("Zahle 5 Münze.", GERMAN[1]), "msgstr[0]"),
        ("ar", ("0", "1", "٢", *["{lose}"] * 3), None),
        ("ar", ("0", "1", "1", *["{lose}"] * 3), "msgstr[2]"),
    ],
)
def test_a_form_for_one_amount_may_type_no_other(studio, translator, tag, forms, wrong):
    working = translator(tag)
    working.put(TOLL, *forms)
    assert (working.reads("toll") == "<Pay the keeper 21 coins.>") == bool(wrong)
    if wrong:
        fault, line, _ = working.fault()
        assert (fault, line.split()[0]) == ("warning po-typed-number", wrong)
        studio.run("check", "--strict", status=1)


@pytest.mark.parametrize(
    ("context", "english", "translation", "is_wrong"),
    [
        ("", "draw one event card", "ziehe 2 Ereigniskarten", True),
        ("", "draw one event card", "ziehe 1 Ereigniskarte", False),
        ("", "draw one second chance card", "ziehe 1 Karte 2. Chance", False),
        ("", "roll the two dice once more", "wirf beide Würfel noch 1 Mal", False),
        ("tile-text", "Pick one, and roll twice.", "Wähle eins, und würfle 2 Mal.", False),
    ],
)
def test_a_phrase_keeps_the_number_that_it_spells(context, english, translation, is_wrong):
    entry = f'msgctxt "{context}"\nmsgid "{english}"\nmsgstr "{translation}"\n'
    catalogue, faults = checked(PoFile("de.po", entry.encode()), "de")
    assert [fault.id for fault in faults] == (["po-typed-number"] if is_wrong else [])
    assert bool(catalogue) != is_wrong


def test_a_dropped_placeholder_is_an_error(studio, german):
    studio.write(german.path, studio.read(german.path) + '\nmsgid "{a} or {b}"\nmsgstr "{b}"\n')
    assert german.fault() == ("error po-placeholder", 'msgstr "{b}"', "This translation lacks {a}.")
    before = files_under(studio.root)
    for command in ("translate", "build"):
        studio.run(command, status=1)
    assert files_under(studio.root) == before


@pytest.mark.parametrize(
    ("tail", "line"),
    [
        ('msgid "a"\nmsgstr "b\n', 'msgstr "b'),
        ('msgid "a"\nmsgstr "b "c""\n', 'msgstr "b "c""'),
        ('msgid "a"\n', 'msgid "a"'),
        ("<<<<<<< HEAD\n", "<<<<<<< HEAD"),
        ('msgstr "b"\n', 'msgstr "b"'),
        ('msgid "a"\nmsgstr ""\n\nmsgid "a"\nmsgstr "c"\n', 'msgid "a"'),
    ],
)
def test_broken_syntax_is_an_error_at_its_line(studio, german, tail, line):
    studio.write(german.path, f"{studio.read(german.path)}\n{tail}")
    assert german.fault()[:2] == ("error po-syntax", line)


def test_too_large_a_file_is_refused(studio, german):
    studio.write(german.path, b"#" * (MAX_BYTES + 1))
    assert german.fault()[0] == "error limit"


def test_a_fuzzy_or_half_done_entry_reads_as_english_and_fails_only_the_check(studio, german):
    for forms, flags in ((GERMAN, ["fuzzy"]), ((GERMAN[0], ""), [])):
        german.put(TOLL, *forms, flags=flags)
        assert german.reads("toll") == "<Pay the keeper 21 coins.>"
        studio.run("build", "--strict")
        studio.run("translate", "--check", status=1)


def test_a_changed_text_is_english_and_the_older_version_keeps_its_own(studio, german):
    studio.draft("1.0.1", 'tiles: {toll: {text: "Pay {lose} coins."}}', extends="1.0.0")
    studio.run("translate")
    assert german.reads("toll", "1.0.1") == "<Pay 21 coins.>"
    assert german.reads("toll") == "Zahle dem Wärter 21 Münzen."


def test_work_and_comments_outlive_their_text_and_come_back_with_it(studio, german):
    draft = studio.draft("1.0.1", "tiles: {toll: {note: Mind the gap.}}", extends="1.0.0")
    studio.run("translate")
    german.put("Mind the gap.", "Vorsicht,\u2028Lücke!", tcomment="As on a railway.")
    studio.write(german.path, f"# At the top.\n{studio.read(german.path)}\n# At the end.\n")
    text = draft.read_text()
    draft.unlink()
    studio.run("translate")
    assert '#~ msgid "Mind the gap."' in studio.read(german.path)
    draft.write_text(text)
    studio.run("translate")
    assert german.reads("toll", "1.0.1").endswith("Vorsicht,\u2028Lücke!")
    for comment in ("At the top.", "As on a railway.", "A keeper of the gate.", "At the end."):
        assert f"# {comment}\n" in studio.read(german.path)


def test_check_writes_nothing(studio, german):
    studio.draft("1.0.1", "tiles: {toll: {name: Gate}}", extends="1.0.0")
    before = files_under(studio.root)
    assert "rulesc translate" in studio.run("translate", "--check", status=1).stdout
    assert files_under(studio.root) == before


def test_a_phrase_with_the_games_noun_is_whole_and_rulescs_own_can_be_replaced(studio, german):
    german.put("gain {n} star", "nimm {n} Stern", "nimm {n} Sterne")
    studio.run("translate", "--all", "--language", "de")
    german.put("go to space {number} ({name})", "spring auf {name}, Feld {number}")
    german.put("Toll", "Zoll {n.__class__}")
    studio.run("translate")
    assert german.entry("do nothing") is None
    said = german.reads("star")
    assert said.startswith("Nimm 2 Sterne")
    assert said.endswith("spring auf Zoll {n.__class__}, Feld 2.")


def test_an_underscore_in_a_name_will_do_and_a_stray_file_is_named(studio, translator):
    working = translator("pt-BR")
    working.put(TOLL, "a {lose}", "b {lose}")
    path = studio.root / working.path
    renamed = path.rename(path.with_name("pt_BR.po"))
    studio.run("translate")
    assert (working.reads("toll"), path.exists()) == ("b 21", False)
    studio.write(working.path, renamed.read_bytes())
    assert working.fault()[0] == "error file-name"
    path.rename(path.with_name("fr.po"))
    assert working.fault()[0] == "warning language-not-listed"
    path.with_name("fr.po").rename(path.with_name("pt_BR (1).po"))
    assert "looks like a sync tool's copy of pt_BR.po" in working.fault()[2]


@pytest.mark.parametrize(
    ("name", "original"),
    [
        ("de-DESKTOP-AB12CD.po", "de.po"),
        ("de-MY-LAPTOP.po", "de.po"),
        ("de (1).po", "de.po"),
        ("de - Copy.po", "de.po"),
        ("de.sync-conflict-20260101-120000-ABCDEFG.po", "de.po"),
        ("pt_BR (conflicted copy).po", "pt_BR.po"),
        ("de_AT.po", None),
        ("de-Latn-CH.po", None),
        ("deutsch.po", None),
        ("fr (1).po", None),
    ],
)
def test_a_copy_is_told_from_another_language(tmp_path, name, original):
    for each in ("de.po", "pt.po", "pt_BR.po", name):
        (tmp_path / each).touch()
    assert original_of(tmp_path / name) == original


def test_without_languages_nothing_loads_babel(studio):
    studio.release("1.0.0")
    loaded = studio.spawn("build", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "jinja2" in loaded
    assert "babel" not in loaded
    assert "polib" not in loaded
    assert "languages" in studio.run("translate", status=2).stderr


def test_a_half_done_rewording_is_counted_as_missing(studio, german):
    def counts():
        [file] = json.loads(studio.run("translate", "--format", "json").stdout)["files"]
        return file["translated"], file["total"]

    done, total = counts()
    studio.run("translate", "--all")
    german.put("lose {n} coin", "gib {n} Münze ab", "")
    assert counts() == (done, total + 1)


def test_a_clause_written_as_a_sentence_gets_a_warning(german):
    german.put("gain {n} star", "Nimm {n} Stern.", "Nimm {n} Sterne.")
    assert german.fault()[0] == "warning po-full-stop"

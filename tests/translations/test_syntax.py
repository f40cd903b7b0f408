"""Whatever msgfmt takes is read as msgfmt reads it, and means the same once it is rewritten."""

import gettext
import io
import random
import subprocess

import pytest

from rulesc.diagnostics import RulesError
from rulesc.translations.po_file import PoFile, forms_of
from rulesc.translations.update import Wanted, updated
from rulesc.words.translation import Message
from tests.support import program


def header(charset="UTF-8"):
    return (
        f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={charset}\\n"\n'
        '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    )


PLAIN = 'msgid "a"\nmsgstr "b"\n'
BODIES = [
    'msgid"a"msgstr"b"msgid"c"msgstr"d"',
    ' \tmsgid\n\n"a"\fmsgstr\v\n"b"  "c""d"\n\n"e"',
    'msgid "a" msgid_plural "as" msgstr [ 0 ] "b" msgstr[\n01]\n"c" "d"',
    'msgid "a"\nmsgstr "b" # Why "b"?\nmsgid "c"\nmsgstr "d" #, fuzzy\nmsgid "e"\nmsgstr "f"',
    r'msgid "a" msgstr "\a\b\f\v\t\r\"\\n\\"',
    r'msgid "\141" msgstr "\303\244 \xc3" "\xA4 \x7" "1 \1011 \x0041"',
    'msgid "a"\nmsgstr \\\n"b\\\nc"\n# d\\\ne\n',
    'msgid "a"\nmsgstr "#b\u2028c\x85d\re # f"\n',
    f"#\n##\n#x\n#.y\n#:z:1\n#,\n#=\n#~\n#|\n#-#-#\n{PLAIN}#. The end",
    f'#,fuzzy\n{PLAIN}#! fuzzy\nmsgid "c" msgstr "d"\n#, c-format fuzzy\nmsgid "e" msgstr "f"',
    f'#| msgctxt "c"\n#|msgid "x" "y"\n#| "z" msgid_plural "p"\n{PLAIN}',
    f'#~| msgid "w"\n#~msgid "x"\n#~ "y"\n#~ msgstr "z"\n#~ # old\n{PLAIN}',
    f'#~ msgid "x" msgid_plural "y"\n#~ msgstr[0] "z"\n#~ msgstr[1] ""\n{PLAIN}',
    f'domain "messages"\n{PLAIN}domain "messages"\n',
    f'msgctxt "c" msgid "" msgstr "d"\nmsgctxt "c" {PLAIN}{PLAIN}',
]
FILES = [
    *((header() + body).encode() for body in BODIES),
    (header() + BODIES[1]).replace("\n", "\r\n").encode(),
    (header() + BODIES[2]).replace("\n", "\r").encode(),
    (header("ISO-8859-2") + r'msgid "a" msgstr "Opłata \263"').encode("iso-8859-2"),
    (header('" "KOI8-R') + 'msgid "a" msgstr "Налог"').encode("koi8-r"),
    (header("Shift_JIS") + 'msgid "a" msgstr "表" "能n"').encode("shift_jis"),
    (header("BIG5") + 'msgid "a" msgstr "功"').encode("big5"),
    ("# charset=KOI8-R\n" * 1000 + header("CP1252") + 'msgid "a" msgstr "5 €"').encode("cp1252"),
    ("#, fuzzy\n" + header("ISO-8859-1") + 'msgid "a" msgstr "ä"').encode("latin-1"),
    (PLAIN + header()).encode(),
    PLAIN.encode(),
]


def by_msgfmt(content):
    program("msgfmt")
    done = subprocess.run(["msgfmt", "-o", "-", "-"], input=content, capture_output=True)
    assert done.returncode == 0, done.stderr
    texts = gettext.GNUTranslations(io.BytesIO(done.stdout))._catalog if done.stdout else {}
    return {key: text for key, text in texts.items() if key}


def by_rulesc(content):
    texts = {}
    for entry in PoFile("de.po", content).live.values():
        id = entry.msgid_with_context
        keys = [(id, n) for n in entry.msgstr_plural] or [id]
        if not entry.fuzzy:
            texts.update(zip(keys, forms_of(entry), strict=True))
    return texts


def rewritten(content):
    file = PoFile("de.po", content)
    wanted = {
        key: Wanted(Message(*key, entry.msgid_plural or None), ["New"])
        for key, entry in file.live.items()
    }
    return updated(file, "de", "test", wanted).encode()


def work_in(content):
    entries = PoFile("de.po", content).entries
    return sorted((e.msgid, forms_of(e), e.tcomment, e.fuzzy, e.previous_msgid) for e in entries)


@pytest.mark.parametrize("content", FILES, ids=range(len(FILES)))
def test_it_reads_as_in_msgfmt_before_and_after_an_update(content):
    expected, after = by_msgfmt(content), rewritten(content)
    assert by_rulesc(content) == by_rulesc(after) == by_msgfmt(after) == expected
    assert work_in(after) == work_in(content)


def test_any_spacing_reads_as_in_msgfmt():
    choose = random.Random(1).choice
    gaps = ["", " ", "\t", "\n", "\r\n", " \n\n ", "\\\n"]
    letters = ["ä", " ", "#", "msgid", r"\"", r"\\", r"\t", r"\303\251", r"\x41", '""', '"\n"']
    tokens = []
    for n in range(300):
        first, second = (f'"z{"".join(choose(letters) for _ in range(5))}"' for _ in range(2))
        tokens += [choose(["", "# c\n", "#, fuzzy\n", '#| msgid "p"\n']), "msgid", f'"{n}"']
        counted = ["msgid_plural", first, "msgstr", "[", "0", "]", first, "msgstr[1]", second]
        tokens += choose([["msgstr", first, second], counted])
    content = (header() + "".join(token + choose(gaps) for token in tokens)).encode()
    assert by_rulesc(content) == by_rulesc(rewritten(content)) == by_msgfmt(content)


@pytest.mark.parametrize("charset", ["CHARSET", "ASCII", "UTF-16", "utf-7", "hex", "punycode", ""])
def test_a_charset_that_cannot_be_meant_leaves_utf_8(charset):
    assert by_rulesc(f'{header(charset)}msgid "a" msgstr "ä"'.encode()) == {"a": "ä"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_outranks_the_header(encoding):
    assert by_rulesc(f'{header("KOI8-R")}msgid "a" msgstr "ä"'.encode(encoding)) == {"a": "ä"}


def test_an_entry_with_an_empty_context_is_kept_beside_one_with_none():
    content = f'{header()}msgctxt "" msgid "a" msgstr "c"\n{PLAIN}'.encode()
    assert by_rulesc(content) == {"a": "b"}
    assert work_in(rewritten(content)) == work_in(content)


@pytest.mark.parametrize(
    ("body", "id"),
    [
        (b'msgstr "\xe4"', "encoding"),
        (rb'msgstr "\344"', "po-syntax"),
        (rb'msgstr "\q"', "po-syntax"),
        (b"msgstr", "po-syntax"),
        (b'msgid[0] "b"', "po-syntax"),
        (b'msgstr[0] "b" msgstr[0] "c"', "po-syntax"),
        (b'msgstr[0] "b" msgstr "c"', "po-syntax"),
        (b'msgstr[10] "b"', "po-syntax"),
        (b'msgstr "b" #| "c"', "po-syntax"),
    ],
)
def test_a_fault_is_named_at_its_line(body, id):
    with pytest.raises(RulesError) as raised:
        PoFile("de.po", header().encode() + b'msgid "a"\n' + body + b"\n")
    assert [(fault.id, fault.line) for fault in raised.value.diagnostics] == [(id, 7)]

"""Files as designers really save and type them."""

import codecs
import json
import re
import unicodedata

import pytest
import yaml

from tests.support import REPO

CLEAN = """format: 1
version: 1.0.0
name: Café
players: {min: 2, max: 4}
coins: {starting: 100}
board: {shape: ring, size: 8, spaces: {7: prize}}
tiles:
  prize:
    name: Prize
    effects: [gain: 10]
notes: |
  Two lines
  of notes.
"""


def swap(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def effects(text):
    return swap("[gain: 10]", text)


def name(text):
    return swap("name: Prize", f"name: {text}")


def version(text):
    return swap("1.0.0", text)


def bundle(studio, content, file="rules.yaml"):
    return studio.run("show", studio.write(file, content), "--format", "json").stdout_bytes


SAME = {
    "a UTF-8 mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": swap("\n", "\r\n"),
    "CR": swap("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "UTF-16": swap("\n", "\r\n").encode("utf-16"),
    "UTF-16 without its mark": CLEAN.encode("utf-16-le"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "document markers": f"---\n{CLEAN}...\n",
    "comments and blank lines": swap("tiles:\n", "\n\t\n\t# Tiles\ntiles:  # all\n\n"),
    "trailing blanks": swap("\n", " \t \n"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "a leading zero": effects("[gain: 010]"),
    "a spreadsheet's number": effects("[gain: 10.0]"),
    "an alias": swap(
        "coins: {starting: 100}", "coins: {starting: &n 100}\nbalance: {cost_percent: *n}"
    ),
    "merge keys": name("Prize\n    <<: [{name: Other}, {effects: []}]"),
    "a padded space": swap("{7:", "{07:"),
    "a padded, quoted space": swap("{7:", '{"007":'),
    "yq's merge key": name("Prize\n    !!merge <<: {name: Other}"),
    "a schema for the editor": f'"$schema": ../rules.schema.json\n{CLEAN}',
    "a quoted space": swap("{7:", '{"7":'),
}

ERRORS = [
    (CLEAN.encode("cp1252"), 3, "Windows-1252"),
    (CLEAN + "---\nformat: 1\n", 14, "second document"),
    (swap("    name", "\tname"), 9, "tab"),
    (swap("    name", "\xa0\xa0\xa0\xa0name"), 9, "non-breaking space"),
    (swap("name: Prize", "name Prize"), 9, "lacks a colon"),
    (swap("format: 1", "format:\xa01"), 1, "non-breaking space"),
    (f"```yaml\n{CLEAN}```\n", 1, "code fence"),
    ('{\n  // The format.\n  "format": 1\n}', 2, "comment"),
    (name(""), 9, "no value"),
    (name("A\u2028B"), 9, "line separator"),
    (version("1.10"), 2, '"1.10".*1.10.0'),
    (version("v1.1.0"), 2, '"v1.1.0".*mean 1.1.0'),
    (version('"1.0.0\\n"'), 2, "not a version"),
    (version("1.0.0+7"), 2, "build"),
    (version("\u201c1.0.0\u201d"), 2, "curly quotes"),
    (effects("[gain: \u201c8\u201d]"), 10, "curly quotes"),
    (effects('[gain: "8"]'), 10, "Drop the quotes"),
    (effects("[gain: 2.5]"), 10, "Write a whole number"),
    (effects('[gain: "2.5"]'), 10, "Write a whole number"),
    (effects('[gain: "0.5"]'), 10, "gain: 50%"),
    (effects('[gain: "1.000"]'), 10, "digits only: 1000$"),
    (effects("[gain: 1.000.000]"), 10, "digits only: 1000000$"),
    (effects("[gain: \uff11.000]"), 10, "digits only: 1000$"),
    (effects('[move: "-1.000"]'), 10, "digits only: -1000$"),
    (effects("[gain 1.000]"), 10, "Write gain: 1000,"),
    (effects("[gain: -5 coins]"), 10, 'write "lose"'),
    (CLEAN + 'targets: {turns: {max: "2.5"}}', 14, "Drop the quotes: write 2.5"),
    (effects("[move: 2 back]"), 10, "move: -2$"),
    (effects("[move: Backwards 3 spaces]"), 10, "move: -3$"),
    (effects("[move: -3 spaces]"), 10, "move: -3$"),
    (effects("[move: back to 3]"), 10, "go_to: 3$"),
    (effects("[go_to: 3 back]"), 10, "move: -3$"),
    (effects("[move: 3 zurück]"), 10, "3 to move forward, or -3 to move back"),
    (effects("\n      -\xa0gain: 8"), 11, "hyphen is followed by a non-breaking space"),
    (effects("\n    -\xa0gain: 8\n    -\xa0move: 2"), 11, "non-breaking space"),
    (effects("\n      - gain: 8\n      -\xa0move: 2"), 12, "non-breaking space"),
    (effects("\n      -\u200bgain: 8"), 11, "zero width space"),
    (effects("[]\n    tags:\n      -\xa0safe"), 12, "non-breaking space"),
    (effects("\n      -gain: 8"), 11, "space after the hyphen"),
    (effects("[]\n    tags:\n      -safe"), 12, "space after the hyphen"),
    (effects("[move: -\xa02]"), 10, "move: -2$"),
    (effects("[gain: -5]"), 10, "lose: 5"),
    (effects("[gain: 1,000]"), 10, "without commas"),
    (effects("[gain: 1,500]"), 10, "without commas"),
    (effects("\n      - gain: 1,000"), 11, "1000"),
    (swap("starting: 100", "starting: 1,000"), 5, "without commas"),
    (effects("[gain: .nan]"), 10, "whole number"),
    (effects("[gain: true]"), 10, "whole number"),
    (effects("[gain:10]"), 10, "Write gain: 10"),
    (effects("{gain: 10, move: 2}"), 10, r"\[gain: 10, move: 2\]"),
    (effects("\n      - gain: 10\n        move: 2"), 11, r"\[gain: 10, move: 2\]"),
    (effects("[gian: 10]"), 10, 'mean "gain"'),
    (effects("[gain: 10"), 10, "never closed"),
    (swap("effects", "efects"), 10, 'mean "effects"'),
    (CLEAN + "balance: {reward_percent: 38%}", 14, "reward_percent: 38"),
    (CLEAN + "balance: {reward_percent: 0.38}", 14, "reward_percent: 38"),
    (CLEAN + "balance: {Reward_Percent: 38}", 14, 'mean "reward_percent"'),
    (CLEAN + "balance: {reward-percent: 38}", 14, 'mean "reward_percent"'),
    (CLEAN + "balance: {rewardPercent: 38}", 14, 'mean "reward_percent"'),
    (CLEAN + "balance:\n  reward_percent:", 15, "no value"),
    (CLEAN + "session_minutes: 30:00", 14, '"30:00"'),
    (CLEAN + "play: {chain: yes}", 14, "Write true"),
    (CLEAN + "name: Again", 14, "line 3 and on line 14"),
    (swap("{7: prize}", '{7: prize,\n  "7": prize}'), 7, "Space 7 .* line 6 and on line 7"),
    (swap("{7: prize}", "{7: prize, 8: {name: Rest, then run}}"), 6, "Quote"),
    (name("P\n    text: {gain} coins"), 10, "Quote"),
    (name("P\n    text: {gain}"), 10, "Quote"),
    (name("Warning: ice"), 9, "Quote"),
    (name("P\n    text: *Lucky* you"), 10, "Quote"),
    (name("P\n    app: {id: 9007199254740993}"), 10, "exactly"),
    (name("!!python/object/apply:os.getcwd []"), 9, "tag"),
    (effects("\n      \u2013 gain: 8"), 11, "en dash"),
    (effects("\n    \u2013 gain: 8\n    \u2013 gain: 8"), 11, "en dash"),
    (effects("\n      - gain: 8\n      \u2022 move: 2"), 12, "bullet"),
    (effects("\n      - gain\uff1a8"), 11, "fullwidth colon"),
    (effects("[gain\uff1a8]"), 10, "fullwidth colon"),
    (swap("name: Prize", "name\uff1aPrize"), 9, "fullwidth colon"),
    (swap("name: Café", "name\uff1aCafé\n\n"), 3, "fullwidth colon"),
    (effects("[gain:\xa08]"), 10, "non-breaking space"),
    (effects("[gain: \xa08]"), 10, "non-breaking space.*: 8"),
    (swap("starting: 100", "starting:\xa0100"), 5, "non-breaking space"),
    (swap("effects: [gain: 10]", "effects:\xa0[gain: 10]"), 10, "non-breaking space"),
    (effects("[move: \u22122]"), 10, "minus sign.*: -2"),
    (effects("[move: \u20132]"), 10, "an en dash.*: -2"),
    (effects("[gain: \uff18]"), 10, "fullwidth digit eight.*: 8"),
    (effects("[everyone_gains: -5]"), 10, "-5. To take coins from every"),
    (effects("[everyone_lose: 5]"), 10, "To take coins from every"),
    (effects("[move_to: 5]"), 10, "go_to"),
    (effects("[everyone_gains: 10%]"), 10, "cannot be a percentage"),
    (CLEAN + "targets: {turns: {max: 3%}}", 14, "cannot be a percentage"),
    (CLEAN + "targets: {broke: {max: few}}", 14, "3% or 0.03"),
    (effects("*e\n  other: {name: O, effects: &e []}"), 10, 'before its "&e", on line 11'),
    (name("P\n    app: {colour: #ff0000}"), 10, 'Quote it: "#ff0000"'),
    (name("[a]"), 9, "must be text, not a list"),
    (effects("[]\n    app: &a {name: 5}\n  other: *a"), 11, "must be text, not 5"),
    (swap("{7: prize}", "{7: prize, 07: prize}"), 6, "Space 7 is given twice"),
    (swap("{7: prize}", '{7: prize, "<<": prize}'), 6, "not the number of a space"),
    (swap("name: Café", "name:"), 3, "the rules need it"),
    (swap("max: 4", "max: "), 4, "the rules need it"),
    (CLEAN + "title:", 14, "or delete it"),
    ("", 1, "empty"),
    ("# Later.\n", 1, "only comments"),
    ("- format: 1\n", 1, "a list"),
    (swap("name: Café", "<<<<<<< HEAD\nname: A\n=======\nname: B\n>>>>>>> work"), 3, "conflict"),
    (swap("format: 1", "format: 2\nfuture: 1"), 1, "Upgrade rulesc"),
]


@pytest.mark.parametrize("how", SAME)
def test_the_same_rules_give_the_same_bundle(studio, how):
    assert bundle(studio, SAME[how]) == bundle(studio, CLEAN)


@pytest.mark.parametrize(("content", "line", "said"), ERRORS, ids=[said for *_, said in ERRORS])
def test_a_slip_gives_one_error_with_its_place_and_cause(studio, content, line, said):
    [fault] = studio.faults(studio.write("rules.yaml", content))
    assert (fault["severity"], fault["line"]) == ("error", line)
    assert re.search(said, f"{fault['message']} {fault['hint']}")


@pytest.mark.parametrize(
    "text", ["No", "Off", "yes", "1984", "3.10", "true", "2024-01-05", "Null", "010", "🎲 حظ 幸運"]
)
def test_a_name_is_the_text_as_typed(studio, text):
    assert json.loads(bundle(studio, name(text)))["tiles"]["prize"]["name"] == text


def test_08_is_eight(studio):
    assert (
        "Gain 8 coins." in studio.run("show", studio.write("a.yaml", effects("[gain: 08]"))).stdout
    )


@pytest.mark.parametrize(
    ("text", "faults"),
    [("Prize #5", ["lost-text"]), ("&Co Prize", ["lost-text"]), ("Prize # ok", [])],
)
def test_text_that_yaml_would_swallow_gets_a_warning(studio, text, faults):
    assert studio.fault_ids(studio.write("a.yaml", name(text))) == faults


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("colour: #ff0000", '"#ff0000"'),
        ("colours:\n        - #ff0000", '"#ff0000"'),
        ("tint: 004721", '"004721"'),
        ("tint: 1234e5", '"1234e5"'),
        ("label: Prize #5", '"Prize #5"'),
    ],
)
def test_a_value_that_the_app_would_not_get_as_typed_gets_a_warning(studio, entry, said):
    [fault] = studio.faults(studio.write("a.yaml", name(f"P\n    app:\n      {entry}")))
    assert (fault["severity"], fault["id"]) == ("warning", "lost-text")
    assert said in fault["hint"]


def test_what_an_app_or_a_text_holds_stays_as_it_is(studio):
    app = "{a: 0, b: 0.5, c: '007', board: {spaces: {07: x}}, d\uff1ae: f\uff1ag}"
    text = name(f"注意\uff1a氷\n    app: {app}")
    assert studio.faults(studio.write("a.yaml", text)) == []
    assert json.loads(bundle(studio, text))["tiles"]["prize"]["app"]["board"] == {
        "spaces": {"07": "x"}
    }


@pytest.mark.parametrize("file", ["rules/rulesc.yaml", "rules/test/1.0.0.yaml"])
def test_a_text_that_is_all_comment_gets_a_hint_to_quote_it(studio, file):
    studio.draft("1.0.0")
    studio.write(file, (CLEAN if "test" in file else "") + "title: #1 game\n")
    assert any('Quote it: "#1 game"' in fault["hint"] for fault in studio.faults())


def test_a_padded_space_is_replaced_but_its_null_still_removes_nothing(studio):
    studio.write("rules/test/1.0.0.yaml", CLEAN)
    studio.draft("1.1.0", "board: {spaces: {07: null}}", extends="1.0.0")
    assert studio.fault_ids() == ["no-effect"]
    assert "7. Prize" in studio.run("show", "1.1.0").stdout
    studio.draft("1.1.0", "board: {spaces: {07: {name: Other}}}", extends="1.0.0")
    assert "7. Other" in studio.run("show", "1.1.0").stdout


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"min": 2,', '"min": 2', "comma is missing"),
        ('"version": "1.0.0",', '"version": "1.0.0"', "comma is missing"),
        ('"min": 2,', '"min": 2, // few', "comment"),
        ('"max": 4', '"max": 4 // many', "comment"),
        ('"max": 4', '/* many */ "max": 4', "comment"),
        ('"version": "1.0.0",', '"version": "1.0.0", // see: notes', "comment"),
    ],
)
def test_a_slip_in_json_is_named_on_its_line(studio, old, new, said):
    text = json.dumps(yaml.safe_load(CLEAN) | {"name": "🎲"}, indent=2)
    [fault] = studio.faults(studio.write("a.json", text.replace(old, new)))
    assert fault["line"] == text[: text.index(old)].count("\n") + 1
    assert said in fault["message"]


def test_a_whole_draft_keeps_keys_that_only_look_like_numbers(studio):
    studio.write("rules/test/1.0.0.yaml", name('P\n    app: {"²": 1, "٣": 2}'))
    studio.run("new", "1.1.0", "--full")
    assert studio.bundle("1.1.0")["tiles"]["prize"]["app"] == {"²": 1, "٣": 2}


def test_a_smaller_board_is_one_error_at_its_size(studio):
    studio.draft("1.0.0", "board: {shape: ring, size: 9, spaces: {7: {}, 8: {}, 9: {}}}")
    studio.draft("1.1.0", "board: {size: 6}", extends="1.0.0")
    [fault] = studio.faults()
    assert (fault["file"], fault["line"]) == ("rules/test/1.1.0.yaml", 4)
    assert "7, 8 and 9" in fault["message"]


def test_too_long_a_list_of_spaces_is_one_error(studio):
    text = swap("size: 8, spaces: {7: prize}", f"spaces: [{'prize, ' * 10_001}]")
    assert studio.fault_ids(studio.write("a.yaml", text)) == ["limit"]


def test_a_fault_behind_an_alias_is_shown_where_it_was_written(studio):
    shared = swap("  prize:\n", "  prize: &p\n").replace("gain: 10]", "gain: x]\n  other: {<<: *p}")
    assert {fault["line"] for fault in studio.faults(studio.write("a.yaml", shared))} == {10}


def test_json_has_the_same_checks_and_its_own_escapes(studio):
    data = yaml.safe_load(name('"🎲 \\u2028 a/b"'))
    for options in ({"indent": "\t"}, {"ensure_ascii": False, "separators": (",", ":")}):
        text = json.dumps(data, **options).replace("/", "\\/")
        assert bundle(studio, text, "a.json") == bundle(studio, name('"🎲 \\u2028 a/b"'))
    assert studio.fault_ids(studio.write("a.json", text[:-1] + ',\n"name": "B"}')) == [
        "duplicate-key"
    ]


@pytest.mark.parametrize("game", ["wheel", "wwb"])
@pytest.mark.parametrize(
    "style",
    [{"indent": 4}, {"default_flow_style": True}, {"width": 30}, {"explicit_start": True}, "json"],
)
def test_a_shipped_game_survives_being_saved_another_way(studio, game, style):
    text = (REPO / f"rules/{game}/1.0.0.yaml").read_text()
    data = yaml.safe_load(text)
    again = (
        json.dumps(data, indent=3) if style == "json" else yaml.dump(data, sort_keys=False, **style)
    )
    file = "a.json" if style == "json" else "a.yml"
    assert bundle(studio, again.replace("\n", "\r\n").encode("utf-16"), file) == bundle(
        studio, text
    )


def test_any_script_and_a_terminal_escape_print_under_the_c_locale(studio):
    studio.write("a.yaml", name('"🎲 حظ 幸運 \\e[2J {{ 7*7 }}"'))
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "7. 🎲 حظ 幸運 \\x1b[2J {{ 7*7 }}\n" in studio.spawn("show", "a.yaml", env=env).stdout


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        ("test/1.0.0 copy.yaml", "file-name"),
        ("test/1.1.0.yaml.txt", "file-name"),
        ("test/1.0.0.json", "duplicate-version"),
        ("test/1.1.0.yaml", "version-mismatch"),
        ("My Game/1.0.0.yaml", "file-name"),
        ("schemas/1.0.0.yaml", "file-name"),
        ("1.0.0.yaml", "file-name"),
        *(
            (f"test/{junk}", None)
            for junk in (".DS_Store", "1.0.0.yaml~", ".1.0.0.yaml.swp", "README.md")
        ),
    ],
)
def test_a_rules_file_is_never_skipped_in_silence(studio, path, fault):
    studio.write("rules/test/1.0.0.yaml", CLEAN)
    studio.write(f"rules/{path}", CLEAN)
    assert studio.fault_ids() == [fault] * bool(fault)


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ("titel: x", "unknown-key"),
        ("base_url: example.com", "wrong-value"),
        ("default_game: x", "unknown-game"),
    ],
)
def test_faulty_settings(studio, settings, fault):
    studio.draft("1.0.0")
    studio.write("rules/rulesc.yaml", settings)
    assert studio.fault_ids() == [fault]


@pytest.mark.parametrize(("amount", "hints"), [("12.000", ["Write 12000, or 12."]), ("12.0", [])])
def test_a_point_that_may_mark_thousands_gets_a_warning(studio, amount, hints):
    studio.release("1.0.0")
    studio.draft("1.1.0", f"coins: {{starting: {amount}}}", extends="1.0.0")
    assert [(f["severity"], f["hint"]) for f in studio.faults()] == [("warning", h) for h in hints]


@pytest.mark.parametrize(("card", "ids"), [("copies: 2", ["no-effect"]), ("name: Blank", [])])
def test_copies_of_a_misspelt_card_get_a_warning(studio, card, ids):
    deck = "decks: {d: {cards: {bonus: {effects: [gain: 1]}}}}"
    studio.release(
        "1.0.0", deck + "\nboard: {shape: ring, size: 4, spaces: {2: {effects: [draw: d]}}}"
    )
    studio.draft("1.1.0", f"decks: {{d: {{cards: {{bonsu: {{{card}}}}}}}}}", extends="1.0.0")
    assert studio.fault_ids() == ids
    assert ('Did you mean "bonus"?' in studio.run("check").stderr) == bool(ids)

"""Typed edits, written into drafts."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml

from rulesc.diagnostics import CannotRunError
from rulesc.project.project import Project
from rulesc.source.document import Document
from rulesc.source.patch import extend
from rulesc.source.rewrite import rewritten
from rulesc.source.rewrite_data import Put, Remove, Reorder, edited, restated, same
from rulesc.workflows.edits import EditsError, write_edits
from tests.support import REPO, files_under

GAME = """\
# The top.
format: 1
version: 1.0.0
name: 'Tést 🎲'   # Aligned.
players: {min: 2, max: 4}
coins: {starting: &purse 100, start_bonus: *purse}
notes: |
  Two lines,
  # and no comment.

tiles:
  # Good ones.
  prize: &prize {name: "Prize", effects: [gain: 10]}  # Small.
  twin: *prize
  heir:
    <<: *prize
    name: Heir
  fork:
    name: Fork
    effects:
    - choice:
        - [spend: 20, move: 3]  # Dear.
        - [gain: 5]
    - draw: events
decks:
  events:
    cards:
      a: {name: A, effects: [gain: 1]}
      # The better one.
      b: {name: B, effects: [gain: 2]}
board:
  shape: ring
  spaces: [prize, twin,  # Early.
    heir, fork]
# The end.
"""
FILE = "rules/test/1.0.0.yaml"
GAIN = ("tiles", "prize", "effects", 0, "gain")
CARDS = ("decks", "events", "cards")


def write(version, *edits, **options):
    return write_edits(Project(Path("rules")), None, version, edits, **options)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Put(("name",), "It's"), "'Tést 🎲'", "'It''s'"),
        (Put(("coins", "starting"), 90), "100, start_bonus: *purse", "90, start_bonus: 100"),
        (Put(("coins", "start_bonus"), 5), "*purse", "5"),
        (Put(("tiles", "heir", "note"), "No"), "Heir\n", 'Heir\n    note: "No"\n'),
        (Put(("tiles", "fork", "effects", 0, "choice", 0, 0, "spend"), 5), "d: 20", "d: 5"),
        (Put(("board", "spaces", 2), "fork"), "twin,  #", "fork,  #"),
        (Remove((*CARDS, "a")), "a: {name: A, effects: [gain: 1]}\n      ", ""),
        (Put(("tiles", "twin", "name"), "T"), "n: *prize", "n: {name: T, effects: [gain: 10]}"),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_only_what_is_edited_changes(studio, edit, old, new, encoding, line_end):
    file = studio.write(FILE, GAME.replace("\n", line_end).encode(encoding))
    assert write("1.0.0", edit).changed
    assert file.read_bytes() == GAME.replace(old, new).replace("\n", line_end).encode(encoding)


def test_a_patch_says_no_more_than_it_must(studio):
    studio.write(FILE, GAME)
    studio.run("release", "1.0.0")
    written = write("1.1.0", Put(GAIN, 15), Remove((*CARDS, "a")))
    assert written.started_from == "1.0.0"
    assert written.before != written.after
    assert studio.read("rules/test/1.1.0.yaml").endswith(
        "extends: 1.0.0\n\ntiles:\n  prize: {effects: [gain: 15]}\n\n"
        "decks:\n  events: {cards: {a: null}}\n"
    )
    write("1.1.0", Put(GAIN, 10), Put((*CARDS, "a"), {"name": "A", "effects": [{"gain": 1}]}))
    assert studio.read("rules/test/1.1.0.yaml").endswith("extends: 1.0.0\n")


def test_what_writes_nothing(studio):
    studio.write(FILE, GAME)
    studio.run("release", "1.0.0")
    studio.draft("1.0.1", "name: Other", extends="1.0.0")
    before = files_under("rules")
    assert not write("1.1.0", Put(GAIN, 10)).changed
    assert write("1.1.0", Put(GAIN, 11), dry_run=True).changed
    with pytest.raises(CannotRunError, match="is released"):
        write("1.0.0", Put(GAIN, 11))
    with pytest.raises(CannotRunError, match="cannot be written"):
        write("1.0.1", Reorder(CARDS, ("b", "a")))
    with pytest.raises(EditsError) as refusal:
        write("1.1.0", Put(GAIN, -1), Put(("board", "spaces", "2"), "nothing"))
    assert {fault.path for fault in refusal.value.diagnostics} == {GAIN, ("board", "spaces", "2")}
    assert files_under("rules") == before


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_cards_are_reordered(studio, version):
    studio.write(FILE, GAME)
    write(version, Reorder(CARDS, ("b", "a")))
    assert re.findall(r"\b[ab](?=:)", studio.read(f"rules/test/{version}.yaml")) == ["b", "a"]


TEXTS = [
    "plain",
    "a: b",
    "# no",
    "007",
    "null",
    "It's",
    'a "b"',
    "x\ny\n",
    " é🎲",
    "\x85",
    "",
    "*a",
]


def random_value(rng, depth=0):
    kind = rng.randrange(4 if depth < 2 else 2)
    if kind < 2:
        return rng.choice(TEXTS) if kind else rng.randint(-5, 99)
    held = [random_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    return held if kind == 2 else {f"k{n}": value for n, value in enumerate(held)}


def random_edit(rng, rules):
    path, value = (), rules
    while isinstance(value, dict | list) and value and (not path or rng.random() < 0.8):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        key = rng.choice([key for key in keys if key not in ("version", "extends")])
        path, value = (*path, key), value[key]
    if path in (("board",), ("board", "spaces")):
        return Put(("board", "spaces", str(rng.randint(1, 40))), "prize")
    if rng.random() < 0.25:
        return Remove(path)
    if isinstance(value, dict | list) and rng.random() < 0.6:
        path = (*path, "added" if isinstance(value, dict) else len(value))
    # Under a key such as `name`, a number would be read back as text.
    is_text = isinstance(value, str) or "spaces" in path or "tags" in path or "ranking" in path
    return Put(path, rng.choice(TEXTS) if is_text else random_value(rng))


def layouts():
    data = Document("a.yaml", GAME.encode()).data
    yield "a.yaml", GAME, None
    yield "a.yaml", GAME.replace("\n", "  \r\n").rstrip(), None
    yield "a.yaml", yaml.safe_dump(data, sort_keys=False), None
    yield "a.json", json.dumps({"$schema": "x"} | data, indent="\t"), None
    yield "a.json", json.dumps(data), None
    yield "a.yaml", "format: 1\nversion: 1.1.0  # Next.\nextends: 1.0.0\n", GAME
    wheel = [(REPO / f"rules/wheel/{v}.yaml").read_text("utf-8") for v in ("1.1.0", "1.0.0")]
    yield "a.yaml", *wheel
    yield "a.yaml", wheel[1], None


@pytest.mark.parametrize(("file", "text", "inherited"), list(layouts()), ids=range(8))
def test_any_edits_read_back_as_they_were_made(file, text, inherited):
    base = extend(None, Document("base.yaml", inherited.encode())) if inherited else None
    for seed in range(40):
        rng, content = random.Random(seed), text.encode()
        for _ in range(5):
            document = Document(file, content)
            now = wanted = extend(base, document).data
            assert rewritten(file, content, document.data, document.data).content == content
            for _ in range(rng.randint(1, 3)):
                wanted = edited(wanted, [random_edit(rng, wanted)])
            stated = restated(document.data, base.data if base else {}, now, wanted, [])
            content = rewritten(file, content, document.data, stated).content
            assert same(extend(base, Document(file, content)).data, wanted), content.decode()
            if file.endswith(".json"):
                assert json.loads(content).keys() - {"$schema"} == stated.keys()
        assert all(content.count(c) == text.count(c.decode()) for c in (b"# The top", b"# The end"))


def test_a_list_of_spaces_with_a_blank_stays_a_list():
    own = {"board": {"shape": "ring", "spaces": ["a", None, "a"]}}
    now = {"board": {"shape": "ring", "size": 3, "spaces": {"1": "a", "3": "a"}}}
    wanted = {"board": now["board"] | {"spaces": {"1": "a", "3": "b"}}}
    assert restated(own, {}, now, wanted, [])["board"]["spaces"] == ["a", None, "b"]

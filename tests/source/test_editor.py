"""The schemas as VS Code applies them, through the real yaml-language-server."""

import json
import subprocess

import pytest

from tests.source.test_ids import named
from tests.support import BASE, REPO, program, started

SERVER = REPO / "tests/node_modules/yaml-language-server/bin/yaml-language-server"
HEAD = BASE.replace("board: {shape: ring, size: 12}\n", "")
PATCH = "format: 1\nversion: 1.1.0\nextends: 1.0.0\n"

SHIPPED = [
    *sorted(REPO.glob("rules/*/*.yaml")),
    *sorted(REPO.glob("examples/*.yaml")),
    *sorted(REPO.glob("tests/fixtures/format-1/rules/*/*.yaml")),
]
VALID = {
    "numbered spaces": HEAD + 'board: {shape: ring, size: 9, spaces: {2: {}, 07: {}, "08": {}}}',
    "a list of spaces": HEAD + "board: {shape: track, spaces: [null, {name: A}, ~, {}]}",
    "numbers as text": BASE.replace("Test", "1984")
    + "title: true\nnotes: 3.10\nwords: {take_turn: 1}\npage: {sections: [{heading: 1, text: 2}]}",
    "numbers as ids": HEAD
    + """
dice: {6: {faces: [1, 2]}}
tiles: {1: {name: 1, effects: [draw: 2, roll: {die: 6, needs: [1]}]}, true: {name: No}}
decks: {2: {card_name: 7, cards: {10: {note: 5}, null: {}}}}
board: {shape: track, spaces: [1, true]}
play: {turn: [move_by: 6], first: {die: 6, needs: [1]}}
variants: {2024: {name: 2024, set: {name: 2025, board: {spaces: {1: null}}}}}
""",
    "merge keys": HEAD
    + """
tiles:
  <<: {c: {name: C}}
  a: &a {name: A, effects: [&gain {gain: 1}]}
  b:
    <<: *a
    note: Again.
  d:
    <<: [*a]
    effects: [*gain, {<<: *gain}]
board: {shape: ring, size: 9, spaces: {<<: {1: a}, 2: b, 3: c, 4: d}}
""",
    "yq's merge key": HEAD + "board:\n  !!merge <<: {shape: ring}\n  size: 9\n",
    "a patch with nulls": PATCH
    + """
coins: null
title: null
tiles: {a: null}
board: {spaces: {2: null}, finish_on_last: null}
play: {turn: null, collision: null}
targets: {broke: null}
""",
    **{f"{id} as every id": named(id) for id in ("note", "1984", "1e3", "true")},
    "a patch with new nulls": PATCH
    + """
counters: {a: null}
wheels: {a: null}
coins: {pot: null}
words: {coins: null}
play: {goal: {stars: null, coins: 500}, ranking: null, max_shields: null}
""",
    "named values and paths": HEAD
    + """
values: {n: 2, tax: 10%}
counters: {per: {one: a, many: b}}
contests: {mini: {prizes: [$n, {per: $n}]}}
board:
  shape: track
  size: 9
  paths: {start: [1, 2], 05: [6, finish]}
  spaces:
    2:
      tags: [jail]
      effects:
        - if: {has: {per: $n}, at: $n, level: $n, rolled: [$n], then: [move: $n, go_to: jail]}
        - take: {amount: $n, from: next, per: round}
        - gain: {amount: {per: $n}, per: per}
        - gain: {per: $n}
        - lose: $tax
        - contest: mini
""",
    "shares": BASE + "targets: {broke: {min: 0.01, max: 3%}, wins_seat_1: {max: 52.5 %}}",
    "a schema key": f"$schema: {(REPO / 'schemas/rules.schema.json').as_uri()}\n{BASE}",
}
FAULTY = [
    "tiles: {a: {name: A, effects: [gian: 1]}}",
    "tiles: {a: {name: A, effects: [gain: many]}}",
    "tiles: {Big_Prize: {name: A}}",
    "tiles: {a: {name: [A]}}",
    "tiles: {a: {}}",
    "variants: {a: {set: {board: {spaces: {seven: a}}}}}",
    "targets: {turns: {max: 3%}}",
    "play: {collision: crash}",
    "tiles: {a: {name: A, effects: [lose: 101%]}}",
    "tiles: {a: {name: A, effects: [swap: others]}}",
    "tiles: {a: {name: A, on_pass: [take: {amount: 1}]}}",
    "tiles: {a: {name: A, effects: [gain: {amount: 10%, per: round}]}}",
    "play: {rounds: $many}",
    "wheels: {a: {wedges: {b: {copies: 2}}}}",
]


class Editor:
    def __init__(self, server, folder):
        self.server, self.folder, self.opened = server, folder, 0
        can = {"workspace": {"configuration": True}}
        self.send("initialize", {"processId": None, "rootUri": None, "capabilities": can}, id=0)
        while self.receive().get("id") != 0:
            pass
        self.send("initialized", {})

    def write(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def send(self, method, params, **more):
        self.write({"method": method, "params": params, **more})

    def receive(self):
        length = int(self.server.stdout.readline().partition(b":")[2])
        self.server.stdout.readline()
        message = json.loads(self.server.stdout.read(length))
        if message.get("method") == "workspace/configuration":
            # Left to itself, the server would download catalogues of schemas.
            off = {"enable": False}
            yaml = {"validate": True, "schemaStore": off, "kubernetesCRDStore": off}
            items = message["params"]["items"]
            self.write(
                {
                    "id": message["id"],
                    "result": [yaml if item.get("section") == "yaml" else {} for item in items],
                }
            )
        elif "method" in message and "id" in message:
            self.write({"id": message["id"], "result": None})
        return message

    def proposals(self, text):
        """Return what is proposed at the end of a file."""
        self.complaints(text)
        uri = (self.folder / f"{self.opened}.yaml").as_uri()
        at = {"line": text.count("\n") + 1, "character": len(text.rpartition("\n")[2])}
        self.send("textDocument/completion", {"textDocument": {"uri": uri}, "position": at}, id=-1)
        while (message := self.receive()).get("id") != -1:
            pass
        return {item["label"] for item in message["result"]["items"]}

    def complaints(self, text, schema="rules"):
        """Return the errors and warnings for a file, each with its line."""
        self.opened += 1
        uri = (self.folder / f"{self.opened}.yaml").as_uri()
        lines = [line for line in text.split("\n") if "yaml-language-server:" not in line]
        address = (REPO / f"schemas/{schema}.schema.json").as_uri()
        lines.insert(0, f"# yaml-language-server: $schema={address}")
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": "\n".join(lines)}
        self.send("textDocument/didOpen", {"textDocument": document})
        while True:
            message = self.receive()
            if (
                message.get("method") == "textDocument/publishDiagnostics"
                and message["params"]["uri"] == uri
            ):
                found = message["params"]["diagnostics"]
                return [
                    (lines[d["range"]["start"]["line"]], d["message"])
                    for d in found
                    if d["severity"] <= 2
                ]


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    if not SERVER.exists():
        pytest.skip("yaml-language-server is not installed")
    command = [program("node"), SERVER, "--stdio"]
    with started(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        yield Editor(server, tmp_path_factory.mktemp("editor"))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: str(path.relative_to(REPO)))
def test_a_shipped_file_has_no_false_error(editor, path):
    assert editor.complaints(path.read_text()) == []


def test_the_starter_game_and_the_settings_have_no_false_error(editor, studio):
    studio.run("init")
    [game] = studio.root.glob("rules/*/*.yaml")
    assert editor.complaints(game.read_text()) == []
    assert editor.complaints((REPO / "rules/rulesc.yaml").read_text(), "settings") == []
    assert editor.complaints("titel: Rules", "settings")


@pytest.mark.parametrize("how", VALID)
def test_what_rulesc_accepts_has_no_false_error(editor, studio, how):
    studio.write("1.0.0.yaml", BASE)
    studio.run("check", studio.write("a.yaml", VALID[how]))
    assert editor.complaints(VALID[how]) == []


@pytest.mark.parametrize("fault", FAULTY)
def test_a_real_fault_is_flagged_on_its_line(editor, studio, fault):
    studio.run("check", studio.write("a.yaml", BASE + fault), status=1)
    assert {line for line, _ in editor.complaints(BASE + fault)} == {fault}


@pytest.mark.parametrize(
    ("typed", "proposed"),
    [
        ("play:\n  round_end:\n    - ", {"contest", "relocate", "claim", "retire"}),
        ("play:\n  turn:\n    - gain: ", {"amount, per"}),
        ("play:\n  turn:\n    - pay:\n        ", {"amount", "to", "per"}),
        ("play:\n  turn:\n    - if:\n        owner: ", {"nobody", "player", "other"}),
        ("board:\n  ", {"paths", "markers", "grid"}),
    ],
)
def test_completion_knows_party_boards(editor, typed, proposed):
    assert editor.proposals(HEAD + typed) >= proposed

import json
import re
import subprocess

import pytest

import rulesc
from tests.servers import node_tool
from tests.support import REPO, files_under

AROUND_THE_MANUAL = """
import type { Answer, App, Bundle, MatchEvent, Pin, Question } from "rulesc-sdk";
import type { SavedMatch, SiteFiles, Store } from "rulesc-sdk";
declare const site: string, cache: Store, builtIn: SiteFiles, otherPlayersApps: App[];
declare const players: number, lobbyId: string, stored: string | null;
declare function answer(question: Question): Promise<Answer>;
declare function onEvent(event: MatchEvent): void;
declare function store(text: string): Promise<void>;
declare function upload(text: string): Promise<void>;
declare function writeFile(path: string, text: string): Promise<void>;
declare function show(...texts: (string | undefined)[]): void;
"""

SLIPS = """
// @ts-expect-error The time is a Date.
client.startMatch("wheel", { now: "Friday" });
// @ts-expect-error A client needs a cache.
new RulesClient({ site, appVersion: "1.0.0", supports: SUPPORTS });
// @ts-expect-error It is misspelt.
rules.play.colision;
// @ts-expect-error It is no source.
source.index === "disk";
// @ts-expect-error A match needs its players.
new Match(rules, {});
// @ts-expect-error An option is a number.
match.turn().next({ option: "buy" });
// @ts-expect-error Only a roll has faces.
match.turn().next().value?.faces;
// @ts-expect-error A gain goes nowhere.
new Match(rules, { players, onEvent: (event) => event.type === "gain" && event.to });
new Match(rules, { players, onEvent: (event) => event.type === "move" && event.to + event.steps });
// @ts-expect-error A saved match is no text.
Match.restore(rules, JSON.stringify(match.save()));
// @ts-expect-error A log's inputs are typed.
match.log(pin).replays[0].turns[0].inputs[0].dice;
export const kept: [SavedMatch, Pin, Bundle] = [match.save(), pin, sameRules];
"""


def test_a_strict_app_compiles_the_manuals_calls_and_no_slip(compiled):
    blocks = re.findall(r"^```js\n(.*?)^```", (REPO / "docs/apps.md").read_text(), re.M | re.S)
    compiled(AROUND_THE_MANUAL + "".join(blocks) + SLIPS)


def test_no_type_is_any():
    for path in REPO.glob("sdk/**/*.d.*ts"):
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(), flags=re.S)
        assert not re.search(r"\bany\b", code), path


def test_the_generated_types_are_current(tmp_path):
    node_tool(".bin/tsc")
    subprocess.run([REPO / "scripts/update_sdk_types.sh", tmp_path], cwd=REPO, check=True)
    made = files_under(tmp_path)
    assert len(made) == 5
    stale = [name for name in made if made[name] != (REPO / "sdk" / name).read_bytes()]
    assert stale == [], "Run make schemas."


def test_it_is_written_with_no_project_and_no_node(studio):
    result = studio.spawn("sdk", "--out", "vendor/my sdk", env={"PATH": ""})
    assert "npm install './vendor/my sdk'" in result.stderr
    assert files_under(studio.root / "vendor/my sdk") == files_under(REPO / "sdk")
    manifest = studio.json("vendor/my sdk/package.json")
    assert manifest["version"] == rulesc.__version__
    assert not [key for key in manifest if "dependencies" in key.lower()]


def test_an_earlier_copy_is_replaced_and_what_was_put_beside_it_stays(studio):
    studio.write("sdk/package.json", json.dumps({"name": "rulesc-sdk", "version": "0.1.0"}))
    studio.write("sdk/notes.txt", "Ours.")
    assert sorted(rulesc.write_sdk("sdk")) == sorted(files_under(REPO / "sdk"))
    assert files_under(studio.root / "sdk") == files_under(REPO / "sdk") | {"notes.txt": b"Ours."}


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("app/package.json", '{"name": "our-app"}'),
        ("app/package.json", "[]"),
        ("app/package.json", b"\xff{"),
        ("app/index.mjs", "play();"),
        ("app", "A file."),
    ],
)
def test_a_foreign_folder_is_left_alone(studio, path, content):
    studio.write(path, content)
    before = files_under(studio.root)
    assert "something other than the SDK" in studio.run("sdk", "--out", "app", status=2).stderr
    assert files_under(studio.root) == before

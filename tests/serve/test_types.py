"""Types generated from the bundle's schema, by the manual's own command."""

import json
import re
import shutil
import subprocess

from jsonschema import Draft202012Validator

from rulesc.model.bundle import read_game, with_variant
from rulesc.project import resources
from tests.servers import node_tool
from tests.support import REPO, bundle_of, program


def test_typescript_takes_every_bundle_and_refuses_a_slip(studio):
    generate, compiler = node_tool(".bin/json2ts"), node_tool(".bin/tsc")
    shutil.copytree(REPO / "schemas", "site/schemas")
    [args] = re.findall(r"^json2ts (.*)", (REPO / "docs/bundle.md").read_text(), re.MULTILINE)
    subprocess.run([generate, *args.split()], check=True)
    names = re.findall(r"^export \w+ (\w+)", studio.read("bundle.d.ts"), re.MULTILINE)
    assert sorted(names) == sorted(["Bundle", *resources.schema("bundle").json["$defs"]])

    paths = [*REPO.glob("rules/*/released/*.bundle.json")]
    paths += REPO.glob("tests/fixtures/*/rules/*/released/*.bundle.json")
    studio.write(
        "app.ts",
        f"""
        import type {{ Bundle, Effect }} from "./bundle";
        export const shipped: Bundle[] = [{",".join(path.read_text() for path in paths)}];
        export function paid(effect: Effect): number {{
          if (effect.type === "choice") return paid(effect.options[0][0]);
          return effect.type === "lose" ? effect.amount.pays["4"] : 0;
        }}
        export const own = [shipped[0].tiles.tax.app?.colour, shipped[0].play.collision];
        // @ts-expect-error A move has spaces, not a count.
        export const wrong: Effect = {{ type: "move", count: 2 }};
        // @ts-expect-error It is misspelt.
        export const slip = shipped[0].play.colision;
        """,
    )
    result = subprocess.run(
        [compiler, "--strict", "--noEmit", "app.ts"], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (0, "")


def test_generated_code_reads_a_bundle_whose_variant_alone_has_a_newer_effect(studio):
    schema = REPO / "schemas/bundle.schema.json"
    bundle = json.loads((REPO / "rules/wwb/released/1.0.0.bundle.json").read_text())
    overrides = {"play": {"turn": [{"type": "teleport"}], "collision": "duel"}, "portals": []}
    bundle["variants"].append(
        {"id": "new", "name": "New", "requires": ["teleport"], "overrides": overrides}
    )
    own, applied = json.dumps(bundle), json.dumps(bundle | overrides)
    flag = "--additionalProperties=false"
    subprocess.run([node_tool(".bin/json2ts"), schema, "bundle.d.ts", flag], check=True)
    studio.write("app.ts", f'export const read: import("./bundle").Bundle = {own};')
    compile = [node_tool(".bin/tsc"), "--strict", "--noEmit", "--lib", "es5", "app.ts"]
    assert subprocess.run(compile, capture_output=True, text=True).stdout == ""

    # Ajv generates code that checks at run time.
    studio.write(
        "app.cjs",
        f"""
        const Ajv = require({json.dumps(str(node_tool("ajv/dist/2020.js")))});
        const isBundle = new Ajv({{ strict: false }}).compile(require({json.dumps(str(schema))}));
        console.log(isBundle({own}), isBundle({applied}));
        """,
    )
    assert subprocess.check_output([program("node"), "app.cjs"], text=True) == "true false\n"


def test_a_variant_that_is_applied_is_a_bundle():
    paths = [*REPO.glob("rules/*/released/*.bundle.json")]
    paths += REPO.glob("tests/fixtures/*/rules/*/released/*.bundle.json")
    games = [read_game(json.loads(path.read_bytes())) for path in paths]
    applied = [with_variant(game, variant).bundle for game in games for variant in game.variants]
    assert applied
    assert all(map(resources.schema("bundle").accepts, applied))


def test_the_schema_accepts_keys_that_a_later_bundle_may_add():
    schema = resources.schema("bundle").json
    assert '"additionalProperties": false' not in json.dumps(schema)
    bundle = json.loads(json.dumps(bundle_of()))
    Draft202012Validator(schema).validate(bundle | {"later": 1, "play": {"later": 1}})


def test_format_is_declared_an_integer_because_generators_take_a_bare_const_for_a_float():
    for name in ("bundle", "game-index", "site-index"):
        assert resources.schema(name).json["properties"]["format"]["type"] == "integer"

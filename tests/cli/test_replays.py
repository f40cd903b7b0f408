import json

import rulesc
from rulesc.project import resources


def test_the_file_is_small_and_the_same_every_time_without_numpy(shipped):
    runs = [
        shipped.spawn("replays", "1.0.0", env={"PYTHONHASHSEED": n, "PYTHONPROFILEIMPORTTIME": "1"})
        for n in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert len(runs[0].stdout) < 1_000_000
    assert json.loads(runs[0].stdout) == rulesc.make_replays("1.0.0")
    assert "rulesc.engine" in runs[0].stderr
    assert "numpy" not in runs[0].stderr
    assert "numba" not in runs[0].stderr


def test_each_variant_is_covered_to_its_finish(shipped):
    shipped.run("replays", "--game", "wwb", "--out", "out/wwb.json")
    file = shipped.json("out/wwb.json")
    won = {replay["variant"] for replay in file["replays"] if "ending:finish" in replay["covers"]}
    assert (won, file["not_covered"]) == ({None, "longer-game", "match-play"}, [])
    shipped.run("verify", "out/wwb.json")


def test_a_variant_gets_what_is_assumed_only_where_it_is_silent(studio):
    studio.release("1.0.0", """
    assume: {wheels: {w: {wedges: {a: {effects: [move: 1]}}}}, play: {turn: [spin: w], rounds: 9}}
    variants: {short: {set: {play: {rounds: 2}}}}
    """)  # fmt: skip
    bundle = rulesc.make_replays()["bundle"]
    assert resources.schema("bundle").accepts(bundle)
    assert bundle["play"]["rounds"] == 9
    assert bundle["variants"][0]["overrides"]["play"] == bundle["play"] | {"rounds": 2}
    assert "spin" in bundle["variants"][0]["requires"]


def test_rules_without_a_turn_are_told_how_to_assume_one(studio):
    studio.draft("1.0.0")
    assert "assume:" in studio.run("replays", status=2).stderr


def test_the_suite_needs_no_project_and_tags_each_case(studio):
    for case in json.loads(studio.run("replays", "--suite").stdout)["cases"]:
        assert case["requires"] == case["bundle"]["requires"]
        assert resources.schema("replay").accepts(case)


def test_out_replaces_only_replays(shipped):
    draft = "rules/wheel/1.1.0.yaml"
    for path in (draft, "rules/wheel/released/1.0.0.bundle.json"):
        before = shipped.read(path)
        assert "holds no replays" in shipped.run("replays", "--out", path, status=2).stderr
        assert shipped.read(path) == before
    shipped.run("replays", "1.0.0", "--out", "replays.json")
    shipped.run("replays", "1.1.0", "--out", "replays.json")
    assert shipped.json("replays.json")["version"] == "1.1.0"

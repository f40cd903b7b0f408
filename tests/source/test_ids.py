"""Ids that look like keys, numbers or effects."""

import pytest

from rulesc.source.document import Document
from rulesc.source.dump import dump
from rulesc.source.edits import with_edit
from rulesc.source.patch import extend
from tests.support import BASE

NAMED = """
counters: {ID: {one: 1, many: 2}}
dice: {ID: {faces: [1, 2]}}
wheels: {ID: {wedges: {ID: {effects: [gain: {ID: 1}, roll: ID, move: rolled]}}}}
tiles:
  ID:
    name: A
    tags: [TAG]
    effects:
      - if: {has: {ID: 1}, at: TAG, then: [advance_to: TAG, advance_to: {tag: TAG}]}
      - take: {amount: {ID: 1}, from: next}
      - choice: [[spend: {ID: 1}]]
play: {turn: [spin: ID], rounds: 5, goal: {ID: 3}, ranking: [ID, coins]}
variants: {ID: {set: {counters: {ID: {max: 9}}, play: {goal: {ID: 4}}}}}
"""


IDS = "note die name app set then tiles 1984 007 1e3 true gain has goal wheels one at tags roll"
IDS += " per amount owned round level values markers contests prizes icon colour paths cards"


def named(id):
    text = NAMED.replace("ID", id).replace("TAG", "red" if id.isdigit() else id)
    return BASE.replace("size: 12", f"size: 12, spaces: {{2: {id}}}") + text


@pytest.mark.parametrize("id", IDS.split())
def test_any_id_works(studio, id):
    studio.write("rules/test/1.0.0.yaml", named(id))
    patch = f"counters: {{{id}: {{starting: 1}}}}\nplay: {{goal: {{{id}: 5}}}}"
    studio.draft("1.1.0", patch, extends="1.0.0")
    assert studio.faults() == []
    bundle = studio.bundle("1.1.0")
    assert bundle["counters"] == [{"id": id, "one": "1", "many": "2", "starting": 1}]
    assert bundle["play"]["goal"] == {id: 5}

    source = extend(None, Document("a.yaml", named(id).encode()))
    assert Document("b.yaml", dump(source.data).encode()).data == source.data
    for edit in (
        f"play.goal.{id}=7",
        f"play.ranking.1={id}",
        f"counters.{id}={{one: 3, many: 4}}",
        f"wheels.{id}.wedges.{id}.effects.0.gain.{id}=2",
    ):
        source = with_edit(source, edit)
    assert (source.data["play"]["goal"], source.data["play"]["ranking"]) == ({id: 7}, [id, id])
    assert source.data["counters"] == {id: {"one": "3", "many": "4"}}
    assert source.data["wheels"][id]["wedges"][id]["effects"][0] == {"gain": {id: 2}}

"""What users stored with an earlier rulesc must open, whole, in every later one.

Never edit a folder `fixtures/format-*`. For a new format, add another.
"""

import json
import shutil

import pytest

from tests.support import FIXTURES, files_under


@pytest.fixture(params=sorted(FIXTURES.glob("format-*")), ids=lambda folder: folder.name)
def stored(request, studio):
    shutil.copytree(request.param / "rules", "rules")
    return request.param


def holds(later, earlier):
    """A later rulesc may add keys and word its sentences otherwise, and nothing more."""
    if isinstance(earlier, dict):
        kept = [key for key in earlier if key not in ("reads", "explanations")]
        return all(key in later and holds(later[key], earlier[key]) for key in kept)
    if isinstance(earlier, list):
        return len(later) == len(earlier) and all(map(holds, later, earlier))
    return later == earlier


def test_releases_are_published_unchanged(studio, stored):
    studio.run("build", "--drafts")
    site, bundles = files_under("site"), sorted(stored.glob("rules/*/released/*.bundle.json"))
    assert bundles
    for path in bundles:
        game, version = path.parent.parent.name, path.name.removesuffix(".bundle.json")
        assert site[f"{game}/bundles/{version}.json"] == path.read_bytes()
        assert f"{game}/{version}/index.html" in site
    assert holds(
        studio.json("site/sampler/index.json"),
        json.loads((stored / "sampler-index.json").read_text()),
    )
    assert files_under("rules") == files_under(stored / "rules")


def test_source_digests_still_match_after_a_change_of_layout(studio, stored):
    for path in studio.root.glob("rules/*/*.*"):
        path.write_bytes(b"\n" + path.read_bytes())
    assert studio.faults() == []


def test_rules_files_still_compile_to_the_same_rules(studio, stored):
    for folder in studio.root.glob("rules/*/released"):
        shutil.rmtree(folder)
    for path in stored.glob("rules/*/released/*.bundle.json"):
        earlier = json.loads(path.read_bytes())
        assert holds(studio.bundle(earlier["version"], "--game", earlier["game"]), earlier)

"""The cases for choosing a version. Their answers were written from the manual, by a model."""

import hashlib
import json
import re
from pathlib import Path

import pytest

from rulesc.project import resources
from tests.second_engine.node import drive

FILES = resources.sdk_files()
CLIENT = FILES["rules-client.mjs"].decode()
CASES = json.loads(FILES["version-cases.json"])["cases"]

ORDER = "compareVersions(other.version, one.version)"
STANDS = 'entry.status === "released"'
# Each is a piece of the client's text, and what replaces it.
BUGS = {
    "an event starts late": ("< Date.parse(schedule.starts)", "<= Date.parse(schedule.starts)"),
    "an event ends late": ("< Date.parse(schedule.ends)", "<= Date.parse(schedule.ends)"),
    "the given time is ignored": ("now?.getTime?.()", "0"),
    "a share takes one more": ("< schedule.share", "<= schedule.share"),
    "a share is in percent": ("% EVERYONE < schedule.share", "% 100 < schedule.share / 100"),
    "the hash has a sign": ("Number.parseInt(hash", "~~Number.parseInt(hash"),
    "the hash's last bytes count": ("hash.slice(0, 8)", "hash.slice(-8)"),
    "the game is not hashed": ("${game}/${version}/${id}", "wheel/${version}/${id}"),
    "the share is hashed": ("${version}/${id}", "${version}/${id}/${schedule.share}"),
    "an id is escaped": ("${version}/${id}", "${version}/${encodeURIComponent(id)}"),
    "no id is within any share": ("schedule.share === EVERYONE", "schedule.share > 0"),
    "no id is within no share": ("schedule.share === EVERYONE", "false"),
    "an empty id is hashed": ('(id ?? "") === ""', "id == null"),
    "a withdrawn event goes on": (STANDS, f"(entry.schedule || {STANDS})"),
    "an unknown status is on offer": (STANDS, 'entry.status !== "withdrawn"'),
    "pre-releases are for all": ("prereleases || !isPrerelease(entry)", "true"),
    "scheduled releases come first": (ORDER, "!one.schedule - !other.schedule"),
    "versions are compared as text": (ORDER, "other.version.localeCompare(one.version)"),
    "only the host's app counts": ("[this.app, ...apps]", "[this.app]"),
    "an app must be past the minimum": ("minimum) >= 0", "minimum) > 0"),
    "the most players do not fit": ("count <= players.max", "count < players.max"),
    "any time that parses is read": ("isTime(time)", "!Number.isNaN(Date.parse(time))"),
    "a missing time is none": ("time === null ||", "time == null ||"),
    "any share is read": ("return isShare &&", "return"),
}


@pytest.fixture(scope="module")
def failures():
    clients = {name: CLIENT.replace(*bug) for name, bug in BUGS.items()}
    script = Path(__file__).parent / "run-cases.mjs"
    return drive(script, clients=clients | {"sound": CLIENT}, cases=CASES)


def test_the_client_passes(failures):
    assert failures["sound"] == []


@pytest.mark.parametrize("name", BUGS)
def test_the_cases_catch(name, failures):
    assert CLIENT.count(BUGS[name][0]) == 1
    assert 0 < len(failures[name]) < len(CASES) / 2


def test_the_places_that_the_cases_name_are_pythons_too():
    places = [(case, re.search(r"(?:is at|number:) (\d+)", case["name"])) for case in CASES]
    named = [(case, int(found[1])) for case, found in places if found]
    assert len(named) == 8
    for case, place in named:
        [entry] = case["index"]["scheduled"]
        digest = hashlib.sha256(f"{case['game']}/{entry['version']}/{case['id']}".encode()).digest()
        assert int.from_bytes(digest[:4], "big") % 10000 == place
        assert (case["version"] == entry["version"]) == (place < entry["share"])


def test_an_index_is_sound_unless_its_case_says_otherwise():
    for case in CASES:
        if not re.search("unreadable|unknown status", case["name"]):
            assert resources.schema("game-index").accepts(case["index"]), case["name"]

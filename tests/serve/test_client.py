import json
import subprocess
from pathlib import Path

import pytest

from tests.servers import rulesc_serve
from tests.support import program, started

DRIVER = Path(__file__).parent / "drive-client.mjs"


def command(port, do, **job):
    app = {"site": f"http://127.0.0.1:{port}", "appVersion": "2.0.0", "supports": ["ring"]}
    return [program("node"), DRIVER, json.dumps(app | {"game": "test", "do": do} | job)]


def client(port, do, **job):
    return json.loads(subprocess.check_output(command(port, do, **job), timeout=60))


@pytest.fixture
def site(studio):
    studio.release("1.0.0", "name: Café 🎲")
    studio.run("build")
    return studio


def test_it_picks_the_newest_version_that_it_can_run(site):
    site.release("1.1.0", "session_minutes: 5", extends="1.0.0")
    site.release("1.2.0-rc.1", "session_minutes: 6", extends="1.1.0")
    site.release("2.0.0", "min_app_version: 2.10.0", extends="1.1.0")
    site.release("3.0.0", "play: {chain: true}", extends="1.1.0")
    site.run("build")
    with rulesc_serve(site.root) as port:
        assert client(port, "start")["version"] == "1.1.0"
        assert client(port, "start", appVersion="2.10.0")["version"] == "2.0.0"
        assert client(port, "start", supports=["ring", "chain"])["version"] == "3.0.0"
        refusal = client(port, "start", supports=[])["error"]
        assert "can run no rules of test. 3.0.0: it requires chain, ring." in refusal


def test_a_match_resumes_after_a_release_a_withdrawal_and_offline(site):
    with rulesc_serve(site.root) as port:
        pin = client(port, "start")
        site.release("1.1.0", "session_minutes: 5", extends="1.0.0")
        for change in (["build"], ["withdraw", "1.0.0"], ["build"]):
            site.run(*change)
            assert client(port, "resume", pin=pin, fresh=True) == "1.0.0"
        assert client(port, "start")["version"] == "1.1.0"
    assert client(port, "resume", pin=pin) == "1.0.0"
    assert client(port, "start")["version"] == "1.1.0"


def test_a_bundle_with_another_hash_is_refused(site):
    site.edit("site/test/bundles/1.0.0.json", '"starting":100', '"starting":999')
    with rulesc_serve(site.root) as port:
        assert "expected hash" in client(port, "start")["error"]


def test_polling_through_releases_and_rebuilds_meets_no_fault(site):
    with (
        rulesc_serve(site.root) as port,
        started(command(port, "poll"), stdout=subprocess.PIPE, text=True) as poller,
    ):
        assert poller.stdout.readline() == "polling\n"
        for minor in range(1, 9):
            site.release(f"1.{minor}.0", f"session_minutes: {minor}", extends="1.0.0")
            site.run("build")
        site.write("stop", "")
        seen = json.loads(poller.communicate(timeout=90)[0])
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == ("1.0.0", "1.8.0")


def test_the_client_orders_versions_as_semver_does():
    ordered = ["1.9.0-2", "1.9.0-10", "1.9.0-rc", "1.9.0-rc.2", "1.9.0-rc.a", "1.9.0", "1.10.0"]
    assert client(0, "sort", versions=ordered[::-1]) == ordered


def test_the_client_passes_its_own_tests_against_a_mock():
    tests = Path(__file__).parent / "client.test.mjs"
    result = subprocess.run([program("node"), "--test", tests], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_it_reads_the_keys_that_a_build_writes(site):
    big = "variants: {big: {set: {players: {max: 8}}}}"
    site.release("1.1.0", f"players: {{min: 3}}\n{big}", extends="1.0.0")
    site.release(
        "2.0.0", "play: {turn: [move: 1], rounds: 3}\nmin_app_version: 0.0.1", extends="1.1.0"
    )
    site.run("build")
    app = {"supports": ["ring", "move", "rounds"]}
    with rulesc_serve(site.root) as port:
        assert client(port, "start", **app, match={"players": 2})["version"] == "1.0.0"
        assert client(port, "start", **app, runsTurn=False)["version"] == "1.1.0"
        pin = client(port, "start", **app, match={"players": 8, "variant": "big"})
        assert (pin["version"], pin["players"], pin["variant"]) == ("2.0.0", 8, "big")
        assert client(port, "resume", **app, pin=pin, fresh=True) == "2.0.0"


def test_it_reads_the_words_that_a_build_writes(site):
    site.write("rules/rulesc.yaml", "languages: [pt]")
    with rulesc_serve(site.root) as port:
        pin = client(port, "start")
        for name in ("Cafe", "Cafezinho"):
            entry = f'msgctxt "game-name"\nmsgid "Café 🎲"\nmsgstr "{name}"\n'
            site.write("rules/test/translations/pt.po", entry)
            site.run("build")
            assert client(port, "words", pin=pin, languages=["pt-BR"]) == name

"""A strict TypeScript app lives through a month, against the shipped nginx behind a cache."""

import hashlib
import json
import socket
from contextlib import contextmanager
from pathlib import Path

from tests.second_engine.node import node
from tests.servers import NGINX, eventually, nginx, request
from tests.support import program, started

HERE = Path(__file__).parent
CACHE = """
proxy_cache_path store keys_zone=rules:1m;
server {
  listen 127.0.0.1:%d;
  location / {
    proxy_pass http://127.0.0.1:%d; proxy_cache rules; proxy_cache_revalidate on;
    add_header X-Cache $upstream_cache_status;
  }
}
"""
GAME = """
dice: {pair: {faces: [1, 2, 3], count: 2}}
play:
  rounds: 6
  turn: [move_by: pair, choice: [[gain: 10], [take: {amount: 5, from: chosen}]]]
"""
LOBBIES = [f"lobby-{number}" for number in range(100)]


class Network:
    """Apps reach the site only through the cache, and are offline while that does not run."""

    def __init__(self, studio, origin):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        studio.write("cache/site.conf", CACHE % (self.port, origin))
        self.folder = studio.write("cache/nginx.conf", NGINX).parent

    @contextmanager
    def up(self):
        with started([program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]):
            eventually(lambda: request(self.port, "/healthz"))
            yield

    def launch(self, call, day, device="phone"):
        job = {"call": call, "device": device, "now": f"2099-01-{day}Z", "ids": LOBBIES}
        result = node(
            HERE / "launch.mjs", json.dumps(job | {"site": f"http://127.0.0.1:{self.port}"})
        )
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)


def within(share, version):
    digests = {id: hashlib.sha256(f"test/{version}/{id}".encode()).digest() for id in LOBBIES}
    return {id for id in LOBBIES if int.from_bytes(digests[id][:4], "big") % 10000 < share}


def test_a_month(studio, compiled):
    def deploy(*command):
        studio.run(*command)
        studio.run("build")

    def release(version, coins, *schedule):
        studio.draft(version, f"coins: {{starting: {coins}}}", extends="1.0.0")
        deploy("release", version, *schedule)

    compiled((HERE / "app.ts").read_text())
    studio.release("1.0.0", GAME)
    studio.run("build")
    with nginx(studio.root) as origin:
        network = Network(studio, origin)
        launch = network.launch
        with network.up():
            studio.write("app/built-in.json", json.dumps(launch("build", "01T00:00", "builder")))
            twice = [request(network.port, "/test/bundles/1.0.0.json") for _ in range(2)]
            assert twice[-1].headers["X-Cache"] == "HIT"

        # A first launch, offline.
        assert launch("start", "02T09:00") == ["1.0.0", "built-in", 1]

        # An event, of which the phone hears days ahead.
        release("1.1.0", 150, "--starts", "2099-01-08T17:00Z", "--ends", "2099-01-11T00:00Z")
        with network.up():
            assert launch("start", "05T09:00") == ["1.0.0", "network", 0]
            assert launch("start", "08T17:00", "tablet") == ["1.1.0", "network", 0]
            assert launch("start", "11T00:00", "tablet") == ["1.0.0", "network", 0]
        assert launch("start", "08T16:59:59") == ["1.0.0", "cache", 1]
        assert launch("start", "08T17:00") == ["1.1.0", "cache", 1]
        assert launch("start", "10T23:59:59") == ["1.1.0", "cache", 1]
        assert launch("start", "11T00:00") == ["1.0.0", "cache", 1]

        # A rollout.
        def on_the_rollout(day):
            versions = launch("lobbies", day)
            assert set(versions.values()) <= {"1.0.0", "1.2.0"}
            return {id for id in versions if versions[id] == "1.2.0"}

        with network.up():
            release("1.2.0", 160, "--share", "10%")
            few = on_the_rollout("12T09:00")
            deploy("schedule", "1.2.0", "--share", "50%")
            half = on_the_rollout("15T09:00")
            deploy("schedule", "1.2.0", "--everyone")
            assert set() < few < half < on_the_rollout("18T09:00") == set(LOBBIES)
            assert (few, half) == (within(1000, "1.2.0"), within(5000, "1.2.0"))

            # A second event. A match is killed in it, and then it is withdrawn.
            release("1.3.0", 170, "--starts", "2099-01-22T17:00Z", "--ends", "2099-01-25T00:00Z")
            left_open = launch("playUntilKilled", "23T10:00")
            deploy("withdraw", "1.3.0")
            assert launch("start", "23T12:00") == ["1.2.0", "network", 0]
        assert launch("start", "24T12:00") == ["1.2.0", "cache", 1]
        resumed = launch("resume", "28T12:00")

    assert (resumed["question"], resumed["log"]["version"]) == (left_open, "1.3.0")
    assert resumed["log"]["replays"][0]["winners"]
    studio.write("logs/phone.jsonl", json.dumps(resumed["log"]) + "\n")
    verified = json.loads(studio.run("verify", "logs", "--format", "json").stdout)
    assert (verified["replays"], verified["starts"], verified["differing"]) == (1, 0, 0)

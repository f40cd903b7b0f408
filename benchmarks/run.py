"""Measures rulesc beside its peers: make bench, or make bench PARTS="check diff"."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import endpoint
import inputs
from limits import limits
from measure import (
    CACHE,
    ENV,
    REPO,
    RULESC,
    TOOLS,
    Job,
    beside,
    header,
    measure,
    once,
    row,
    versus,
)
from watch import watch

PEERS, NATIVE = TOOLS / "peers/bin", TOOLS / "bench/bin"
SCHEMA = REPO / "schemas/rules.schema.json"


def check(scratch):
    cue = scratch / "schema.cue"
    subprocess.run([NATIVE / "cue", "import", "-o", cue, "jsonschema:", SCHEMA], check=True)
    for count in (1, 100, 1000):
        root = inputs.drafts(scratch / f"{count}", count)
        files = sorted(root.glob("rules/*/*.yaml"))
        jobs = [[RULESC, "check"], [PEERS / "check-jsonschema", "--schemafile", SCHEMA, *files]]
        if count == 1000:
            jobs.append([NATIVE / "cue", "vet", "-c", cue, *files])
        ours, peer, *vet = measure(*(Job(command, root) for command in jobs))
        versus(f"`check`, {count:,}", ours, "check-jsonschema", peer)
        for cost in vet:
            versus(f"`check`, {count:,}", ours, "`cue vet`", cost)


def build(scratch):
    for count in (1, 1000):
        job = Job([RULESC, "build"], inputs.releases(scratch / f"{count}", count), "site")
        once(job)
        root = inputs.peer_site(scratch / f"peer-{count}", job.cwd, count)
        jobs = [job, Job([PEERS / "mkdocs", "build", "-q"], root, "site")]
        if count == 1000:
            jobs.append(Job([NATIVE / "hugo", "--quiet"], root, "public"))
        ours, mkdocs, *hugo = measure(*jobs)
        versus(f"`build`, {count:,}", ours, "MkDocs", mkdocs)
        for cost in hugo:
            sizes = [(root / "public/v0/index.html"), (job.cwd / "site/wheel/1.0.0/index.html")]
            assert abs(sizes[0].stat().st_size / sizes[1].stat().st_size - 1) < 0.1
            versus(f"`build`, {count:,}", ours, "Hugo", cost)


def diff(scratch):
    files = sorted(inputs.drafts(scratch, 2).glob("rules/*/*.yaml"))
    ours, peer = measure(
        *(Job([tool, "diff", *files], scratch) for tool in (RULESC, PEERS / "deep"))
    )
    versus("`diff`", ours, "DeepDiff", peer)


def serve(scratch):
    once(Job([RULESC, "build"], inputs.releases(scratch, 1)))
    ours, bare, static = endpoint.rates(scratch)
    for name, rate in (("bare Starlette", bare), ("nginx", static)):
        row("`serve`", f"{ours:,.0f}/s", f"{name}: {rate:,.0f}/s", f"{ours / rate:.2f}x", "")


def growth(scratch):
    header("Ten times the", "Command", "Small", "Large", "CPU", "Memory")
    draft_build = ["build", "--drafts"]
    for what, make, small, args in (
        ("releases (to 1,000)", inputs.releases, 100, ["build"]),
        ("spaces (to 10,000)", inputs.big_board, 1000, draft_build),
        ("spaces and junctions (to 10,000 and 1,000)", inputs.branching_board, 1000, draft_build),
        ("`extends` depth (to 1,000)", inputs.chain, 100, draft_build),
        ("unrelated versions", inputs.releases, 100, ["check", "rules/wheel/1.5.0.yaml"]),
        ("unrelated versions", inputs.releases, 100, ["show", "1.5.0"]),
        ("unrelated versions", inputs.releases, 100, ["diff", "1.5.0", "1.6.0"]),
    ):
        roots = {scratch / f"{make.__name__}-{n}": n for n in (small, 10 * small)}
        jobs = [
            Job([RULESC, *args], root if root.exists() else make(root, n), "site")
            for root, n in roots.items()
        ]
        few, many = measure(*jobs)
        ratios = (many.cpu / few.cpu, many.memory / few.memory)
        row(what, f"`{args[0]}`", few, many, *(f"{r:.1f}x" for r in ratios))


def analyze(scratch):
    header("The analysis", "rulesc", "Beside", "Ratio")
    default = Job([RULESC, "analyze", "1.0.0"], REPO)
    cold, warm = measure(default._replace(output=CACHE), default, turns=2)
    more = cold.wall - warm.wall
    row("The first analysis", f"{more:.1f} s more", "", "")
    # A sweep of one value plays only the games that the figures come from, as the C loop does.
    plain = ["--skill", "random", "--sweep", "coins.starting=100:100:1"]
    ours, in_c = measure(
        Job([*default.command, *plain, "--matches", "1000000"], REPO),
        Job([TOOLS / "wheel", "1000000"], scratch),
    )
    beside("3,000,000 wheel games, CPU", ours.cpu, "plain C", in_c.cpu)
    beside("3,000,000 wheel games, wall", ours.wall, "plain C", in_c.wall)
    script = [sys.executable, REPO / "benchmarks/copying.py"]
    copying, playing = map(float, subprocess.check_output(script, env=ENV).split())
    beside("Copying a wheel game's state", copying, "playing a game", playing)
    script = [sys.executable, "benchmarks/turns.py", "1.0.0", "examples/party-board.yaml"]
    wheel, party = map(float, subprocess.check_output(script, env=ENV, cwd=REPO).split())
    beside("A turn of the party board", party, "of the wheel game", wheel)
    simulated = ["--game", "wwb", "--set", "board.size=3", "--method", "simulation"]
    for what, args in (
        ("simulating", simulated),
        ("solving", [inputs.tangled(scratch, 100)]),
        ("solving in vain", [inputs.tangled(scratch, 115)]),
        ("long turns in vain", [inputs.looping(scratch)]),
    ):
        [cost] = measure(Job([RULESC, "analyze", *args], REPO), turns=2)
        row(f"The whole work budget, {what}", cost, "", "")


def skill(scratch):
    """What good players cost, in the season example."""
    header("Wall time", "rulesc", "Beside", "Ratio")
    season = REPO / "examples/wheel-season.yaml"
    price = "values.star-price=5:100:5"
    varied = (price, "coins.starting=10:200:10", "coins.start_bonus=2:40:2")
    tune = [word for each in varied for word in ("--vary", each)]
    tune += ["--target", "goal_reached=:60%", "--target", "final_coins=40:"]
    default = Job([RULESC, "analyze", season], scratch)
    random = Job([*default.command, "--skill", "random"], scratch)
    once(Job([*random.command, "--matches", "1"], scratch))
    good, even, tuned = measure(default, random, Job([RULESC, "tune", season, *tune], scratch))
    beside("`analyze`", good.wall, "`--skill random`", even.wall)
    row("Its memory", f"{good.memory:.0f} MB", "", "")
    beside("`tune`, 20 by 20 by 20", tuned.wall, "`analyze`", good.wall)


def opponents(scratch):
    """The playtest page's opponent against a random player, with all its work and with a sixth."""
    header("Wins on the party board", "rulesc", "Beside", "Ratio")
    party = [REPO / "examples/party-board.yaml", "--format", "json"]
    shown, analysis = (
        json.loads(subprocess.check_output([RULESC, *args], cwd=scratch, env=ENV))
        for args in (["show", *party], ["analyze", *party, "--players", "2", "--matches", "4000"])
    )
    learned = analysis["results"][0]["metrics"]["skill_wins"]["value"]
    for what, steps in (("Looking ahead", 200_000), ("With a sixth of the work", 33_000)):
        job = json.dumps({"bundle": shown, "players": 2, "matches": 60, "steps": steps})
        script = ["node", REPO / "tests/second_engine/look-ahead.mjs"]
        wins = float(subprocess.check_output(script, input=job, text=True))
        row(what, f"{wins:.0%}", f"`skill_wins`: {learned:.0%}", f"{wins / learned:.2f}")


def logs(scratch):
    """The larger log is the smaller one ten times over."""
    header("Wall time", "rulesc", "Beside", "Ratio")
    play = [RULESC, "play", "1.0.0", "--players", "3", "--matches", "2000", "--format", "json"]
    file = json.loads(subprocess.check_output(play, cwd=REPO, env=ENV))
    head = {key: file[key] for key in ("format", "game", "version", "sha256")}
    lines = "".join(json.dumps(head | {"replays": [each]}) + "\n" for each in file["replays"])
    small, large = scratch / "small.jsonl", scratch / "large.jsonl"
    small.write_text(lines)
    large.write_text(lines * 10)
    jobs = [Job([RULESC, "analyze", "1.0.0", "--logs", log], REPO) for log in (small, large)]
    parse = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"
    once(jobs[0])
    few, many, peer = measure(*jobs, Job([sys.executable, "-c", parse, large], REPO))
    beside("`analyze --logs`, 20,000 matches", many.wall, "`json.loads`", peer.wall)
    ratio = f"{many.memory / few.memory:.3g}"
    row("Its memory", f"{many.memory:.0f} MB", f"2,000 matches: {few.memory:.0f} MB", ratio)


def tools(scratch):
    """The commands with a wait of their own, beside a plain command on the same rules."""
    header("Wall time", "rulesc", "Beside", "Ratio")
    wheel, big = inputs.drafts(scratch / "wheel", 1), inputs.big_board(scratch / "big", 10_000)
    edit = ["import", inputs.edited_workbook(big), "--into", "1.1.0", "--dry-run"]
    for what, root, args in (
        ("`replays`", wheel, ["replays"]),
        ("`export`, 10,000 spaces", big, ["export", "--out", "big.xlsx"]),
        ("`import`, 10,000 spaces", big, edit),
    ):
        ours, peer = measure(Job([RULESC, *args], root), Job([RULESC, "check"], root), turns=2)
        beside(what, ours.wall, "`check`", peer.wall)
    english = inputs.releases(scratch / "en", 100)
    roots = [english, inputs.with_languages(english, scratch / "more", ["de", "ja"])]
    alone, more = measure(*(Job([RULESC, "build"], root, "site") for root in roots))
    each = (more.wall - alone.wall) / 2
    beside("Each language, in a `build` of 100", each, "English", alone.wall)


PARTS = {
    part.__name__: part
    for part in (
        *(check, build, diff, serve, analyze, skill, opponents),
        *(logs, tools, growth, watch, limits),
    )
}

header("Work", "rulesc", "Peer", "Speed", "Memory")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        PARTS[name](Path(folder))

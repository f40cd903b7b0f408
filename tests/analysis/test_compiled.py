"""The engine as Numba compiles it."""

import json
import os
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest

from rulesc.analysis.simulation import batches
from rulesc.analysis.simulation.games import CUT, play_games
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import Plan
from rulesc.engine import assemble, start
from tests.analysis.tools import result_of, track
from tests.games import Designer
from tests.support import REPO, RULESC, copy_compiled_engine, game_of, started

# Where the subject is the cache, the code in it need not be fast.
UNOPTIMISED = {"NUMBA_OPT": "0"}
FOLDER = "from rulesc.analysis.simulation.compiled import cache_folder; print(cache_folder())"


@pytest.mark.parametrize("seed", range(60))
def test_plain_and_compiled_agree_match_by_match(seed):
    players = seed % 4 + 1
    game = game_of({"coins": None} | Designer(seed, players=(players, players)).game())
    rows, plan = Rows(game, assemble(game, players)), Plan(25, seed, 0, most_turns=60)
    kernel, stop = batches.Batches(rows, plan), np.zeros(1, np.int64)
    compiled = kernel.batch(0, kernel.mind(0), range(7, 32), 20_000, stop)

    program, ledger, mind = rows.program, rows.ledger(plan), kernel.mind(0).view(np.recarray)[0]
    parts = program, mind, start(program).state, ledger, start(program).state, rows.ledger(plan)
    plain, key = np.zeros((25, kernel.columns)), batches.key_of(seed, players)
    with np.errstate(over="ignore"):
        played = play_games(
            [[part] for part in parts], key, 7, plain, 20_000, stop, batches.NO_SCRIPT
        )
    assert plain[:played].tolist() == compiled.games.tolist()
    assert compiled.ledger["squares"][: ledger.rows].tolist() == ledger.squares
    assert plain[:, :CUT].any()


def test_a_report_is_the_same_on_any_number_of_cores(monkeypatch):
    game = track(60, spaces={9: {"effects": [{"go_to": 2}]}}, collision="bump")
    reports = []
    for cores in (1, 2, 7):
        monkeypatch.setattr(batches, "_cores", lambda cores=cores: cores)
        reports.append(result_of(game, 3, "simulation", work=400_000).as_json())
    assert reports[0] == reports[1] == reports[2]
    assert 200 < reports[0]["matches"] < 100_000


@pytest.mark.parametrize("turn", ["[move: 1000000]", "[gain: 1000000000, gain: 1000000000]"])
def test_a_purse_stops_at_its_cap(turn):
    game = game_of(f"""
        coins: {{starting: 1, start_bonus: 1000000000}}
        balance: {{reward_percent: 100000}}
        board: {{shape: ring, size: 1}}
        play: {{turn: {turn}, rounds: 1000}}
    """)
    assert result_of(game, 2, matches=3).metrics["final_coins"].value == 10**15


def test_effects_that_double_without_a_question_are_cut_off():
    spaces = {n: {"effects": [{"go_to": n + 1}] * 2} for n in range(1, 60)}
    result = result_of(track(70, [1], spaces, chain=True), 1, "simulation", matches=2)
    assert result.cut_off_reason == "after 1,000,000 effects in one turn"


def test_the_cache_follows_every_line_of_the_engine(tmp_path):
    shutil.copytree(REPO / "rulesc", tmp_path / "rulesc")

    def folder():
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", FOLDER], cwd=tmp_path, env=env)

    before = folder()
    os.utime(tmp_path / "rulesc/engine/transfers.py", (0, 0))
    assert folder() == before
    with (tmp_path / "rulesc/engine/transfers.py").open("a") as file:
        file.write("#")
    assert folder() != before


def test_with_nowhere_to_keep_the_engine_it_is_compiled_and_says_so(shipped):
    args = ("analyze", "--matches", "300", "--skill", "random", "--format", "json")
    blocked = shipped.write("a-file", "") / "cache"
    result = shipped.spawn(*args, env=UNOPTIMISED | {"RULESC_CACHE": str(blocked)}, check=True)
    assert json.loads(result.stdout) == json.loads(shipped.run(*args).stdout)
    assert result.stderr.count("Compiling the engine") == 1
    assert "cannot be kept" in result.stderr
    assert shipped.spawn(*args).stderr == ""


def test_a_damaged_cache_is_compiled_again(shipped, tmp_path):
    args = ("analyze", "--matches", "300", "--skill", "random", "--format", "json")
    expected = shipped.run(*args).stdout
    copy_compiled_engine(shipped, tmp_path / "cache")
    for file in (tmp_path / "cache").rglob("*.nbc"):
        content = file.read_bytes()
        file.write_bytes(content[:8192] + bytes(4096) + content[12288:])
    env = UNOPTIMISED | {"RULESC_CACHE": str(tmp_path / "cache")}
    runs = [shipped.spawn(*args, env=env) for _ in range(2)]
    assert [run.stdout for run in runs] == [expected] * 2
    assert ["Compiling the engine" in run.stderr for run in runs] == [True, False]


def test_ctrl_c_stops_a_simulation_that_would_take_days(shipped):
    shipped.run("analyze", "--matches", 5, "--skill", "random")
    reader, terminal = os.openpty()
    command = [*RULESC, "analyze", "--skill", "random", "--matches", str(10**12)]
    with started(command, stderr=terminal) as process:
        said = b""
        while said.count(b"Analysing") < 3:
            said += os.read(reader, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130

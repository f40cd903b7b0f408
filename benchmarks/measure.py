"""Runs commands in turn, and prints their ratios as rows of a Markdown table."""

import os
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

REPO = Path(__file__).parent.parent
TOOLS = REPO / ".tools"
RULESC = REPO / ".venv/bin/rulesc"
CACHE = TOOLS / "cache"
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
ENV["RULESC_CACHE"] = str(CACHE)

_SECONDS_EACH = 10


class Job(NamedTuple):
    command: list
    cwd: Path
    output: str | None = None
    """A folder to delete before each run, so that every run does all the work."""
    status: int = 0


class Cost(NamedTuple):
    cpu: float
    memory: float
    wall: float

    def __str__(self):
        return f"{self.cpu:.3g} s, {self.memory:.0f} MB"


def once(job):
    if job.output:
        shutil.rmtree(job.cwd / job.output, ignore_errors=True)
    with tempfile.NamedTemporaryFile("r") as peak:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        # A child starts with its parent's peak memory, so a small parent has to start it.
        command = ["/usr/bin/time", "-f", "%M", "-o", peak.name, *job.command]
        began = time.monotonic()
        done = subprocess.run(command, cwd=job.cwd, env=ENV, capture_output=True, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        if done.returncode != job.status:
            raise SystemExit(f"{job.command[:3]} failed:\n{done.stdout[-900:]}{done.stderr[-900:]}")
        cpu, wall = sum(after[:2]) - sum(before[:2]), time.monotonic() - began
        return Cost(cpu, int(peak.read().split()[-1]) / 1024, wall)


def measure(*jobs, turns=10):
    """Return each job's median cost. They take turns, so that a noisy minute hits them all."""
    runs = [[once(job)] for job in jobs]
    for turn in range(turns):
        for job, costs in zip(jobs, runs, strict=True):
            if turn < _SECONDS_EACH / costs[0].cpu - 1:
                costs.append(once(job))
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in runs]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*names):
    print()
    row(*names)
    print("|" + "---|" * len(names))


def versus(work, ours, peer_name, peer):
    ratios = (f"{peer.cpu / ours.cpu:.2f}x", f"{ours.memory / peer.memory:.2f}")
    row(work, ours, f"{peer_name}: {peer}", *ratios)


def beside(work, ours, other_name, other):
    row(work, f"{ours:.3g} s", f"{other_name}: {other:.3g} s", f"{ours / other:.3g}")

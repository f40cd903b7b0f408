"""Runs the JavaScript engine."""

import json
import subprocess
from pathlib import Path

from tests.support import REPO, program

HERE = Path(__file__).parent
EXAMPLE = REPO / "examples" / "engine"


def node(script, *args, **options):
    command = [program("node"), script, *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def drive(script, **job):
    result = node(HERE / script, input=json.dumps(job))
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def random_play(bundle, players, matches, seed=0):
    """Return each figure's mean and deviation, or None if a match drags on or gets stuck.

    The figures are named as the analysis names them, and a number is the landings on that space.
    """
    figures = drive("random-play.mjs", bundle=bundle, players=players, matches=matches, seed=seed)
    return figures and dict(figures)

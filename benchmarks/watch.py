"""The wait from saving a draft until `serve --watch` has its new page."""

import re
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager
from statistics import median
from urllib.request import urlopen

import inputs
from measure import ENV, RULESC, header, row

SAVES = 15


def watch(scratch):
    header("Releases, in 3 languages", "From a save to its page", "Ratio")
    with ExitStack() as stack:
        projects = {count: stack.enter_context(watched(scratch, count)) for count in (2, 200)}
        # The two take turns, so that a noisy minute hits both.
        turns = [[save(10_000 + n) for save in projects.values()] for n in range(SAVES)]
    waits = [median(each) for each in zip(*turns, strict=True)]
    for count, wait in zip(projects, waits, strict=True):
        row(count, f"{wait:.3g} s", f"{wait / waits[0]:.2f}")


@contextmanager
def watched(scratch, count):
    """Yield a function that saves a draft with some starting coins, and returns the wait."""
    english = inputs.releases(scratch / f"en-{count}", count)
    root = inputs.with_languages(english, scratch / str(count), ["de", "ja"])
    draft = root / "rules/wheel/2.0.0.yaml"
    text = f"format: 1\nversion: 2.0.0\nextends: 1.{count - 1}.0\ncoins:\n  starting: "
    draft.write_text(f"{text}1")
    command = [RULESC, "serve", "--watch", "--port", "0"]
    with subprocess.Popen(command, cwd=root, env=ENV, stderr=subprocess.PIPE, text=True) as server:

        def save(coins):
            time.sleep(0.3)
            began = time.monotonic()
            draft.write_text(f"{text}{coins}")
            # Asking again and again would slow the build, so wait until it is announced.
            printed(server, "Built the preview")
            while f"{coins:,}".encode() not in urlopen(f"{home}wheel/drafts/2.0.0/").read():
                assert time.monotonic() < began + 60, "The page never changed."
            return time.monotonic() - began

        try:
            home = printed(server, r"Serving previews at (\S+)")[1]
            yield save
        finally:
            server.send_signal(signal.SIGINT)


def printed(server, pattern):
    for line in server.stderr:
        assert "error[" not in line, line
        if found := re.match(pattern, line):
            return found
    raise SystemExit("The server has stopped.")

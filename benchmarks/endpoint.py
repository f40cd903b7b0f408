"""Requests a second for one bundle, under wrk on loopback."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from statistics import median

from measure import ENV, REPO

from tests.servers import eventually, nginx, request, rulesc_serve

BUNDLE = "/wheel/bundles/1.0.0.json"


@contextmanager
def bare_starlette(root):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    script = REPO / "benchmarks/peers/bare_starlette.py"
    with subprocess.Popen(
        [sys.executable, script, f"{root}/site{BUNDLE}", str(port)], env=ENV
    ) as process:
        try:
            eventually(lambda: request(port, BUNDLE))
            yield port
        finally:
            process.terminate()


def load(port):
    said = subprocess.check_output(
        ["wrk", "-t1", "-c32", "-d3s", f"http://127.0.0.1:{port}{BUNDLE}"], text=True
    )
    if "Socket errors" in said or "Non-2xx" in said:
        raise SystemExit(f"wrk met errors:\n{said}")
    return float(re.search(r"Requests/sec:\s+([\d.]+)", said)[1])


def rates(root):
    """Return the median rates of rulesc serve, bare Starlette and nginx."""
    with rulesc_serve(root) as ours, bare_starlette(root) as bare, nginx(root) as static:
        rounds = [[load(port) for port in (ours, bare, static)] for _ in range(5)]
    return [median(column) for column in zip(*rounds, strict=True)]

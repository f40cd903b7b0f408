"""Real servers on loopback, and a plain way to ask them things."""

import http.client
import re
import signal
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support import REPO, RULESC, program, started

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  access_log off; client_body_temp_path t; proxy_temp_path t;
  fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  include site.conf;
}
"""


@contextmanager
def rulesc_serve(root, *args):
    """Yield the port of `rulesc serve`, and check that Ctrl-C then ends it quietly."""
    command = [*RULESC, "serve", "--port", "0", *args]
    with started(command, cwd=root, stderr=subprocess.PIPE, text=True) as process:
        try:
            lines = iter(process.stderr.readline, "")
            yield int(next(filter(None, (re.search(r"127.0.0.1:(\d+)", x) for x in lines)))[1])
        finally:
            process.send_signal(signal.SIGINT)
            said = process.communicate(timeout=20)[1]
    assert "Traceback" not in said, said


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Uncached(Quiet):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def static(folder, host=Uncached):
    """Yield a folder's address. Now and then, Chromium shows a file: page an empty storage."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def nginx(root):
    binary, folder = program("nginx"), Path(root) / "nginx"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = (REPO / "deploy/nginx.conf").read_text().replace("listen 80", f"listen 127.0.0.1:{port}")
    folder.mkdir()
    (folder / "site.conf").write_text(site.replace("/srv/rules/site", f"{root}/site"))
    (folder / "nginx.conf").write_text(NGINX)
    with started([binary, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]):
        eventually(lambda: request(port, "/healthz"))
        yield port


def request(port, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    try:
        connection.request(
            method, path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


def eventually(condition):
    for _ in range(600):
        with suppress(ConnectionError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise AssertionError("It never happened.")


def node_tool(path):
    program("node")
    file = REPO / "tests" / "node_modules" / path
    return file if file.exists() else pytest.skip(f"{path} is not installed; it needs npm")

"""Small games and a project to put them in."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from rulesc.cli import main
from rulesc.compile import compile_bundle
from rulesc.diagnostics import fails
from rulesc.model.bundle import read_game
from rulesc.project import resources
from rulesc.source.document import Document
from rulesc.source.patch import extend
from rulesc.source.validate import validate

REPO = Path(__file__).parent.parent
FIXTURES = REPO / "tests" / "fixtures"
RULESC = [sys.executable, "-m", "rulesc"]

BASE = """
format: 1
version: 1.0.0
name: Test
players: {min: 2, max: 4}
coins: {starting: 100}
board: {shape: ring, size: 12}
"""


def rules(text="", base=BASE):
    """Return a small game, with the top-level keys in `text` replacing its own."""
    changes = yaml.safe_load(text) or {} if isinstance(text, str) else text
    merged = yaml.safe_load(base) | changes
    return json.loads(json.dumps({k: v for k, v in merged.items() if v is not None}))


def checked(data):
    document = Document("test.json", json.dumps(data, indent=1).encode())
    return validate(extend(None, document), resources.schema("rules"))


def bundle_of(text=""):
    result = checked(rules(text))
    assert not fails(result.diagnostics), result.diagnostics
    variants = {id: source.data for id, source in result.variants.items()}
    return compile_bundle("test", result.source.data, variants)


def game_of(text=""):
    return read_game(bundle_of(text))


def files_under(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def html_lines(html):
    """Return the text of each heading, paragraph and bullet."""

    class Lines(HTMLParser):
        def handle_starttag(self, tag, attrs):
            if tag in ("h1", "h2", "h3", "h4", "p", "li"):
                lines.append("")

        def handle_endtag(self, tag):
            self.handle_starttag(tag, [])

        def handle_data(self, data):
            lines[-1] += data

    lines = [""]
    Lines().feed(html)
    return [" ".join(line.split()) for line in lines if line.strip()]


class Studio:
    """A designer's project, in the current directory."""

    def __init__(self, root):
        self.root = root

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def read(self, path):
        return (self.root / path).read_text("utf-8")

    def json(self, path):
        return json.loads(self.read(path))

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))

    def draft(self, version, text="", extends=None, game="test"):
        if extends:
            content = f"format: 1\nversion: {version}\nextends: {extends}\n{text}\n"
        else:
            content = yaml.safe_dump(rules(text) | {"version": version}, sort_keys=False)
        return self.write(f"rules/{game}/{version}.yaml", content)

    def release(self, version, text="", extends=None, game="test"):
        self.draft(version, text, extends, game)
        self.run("release", version, "--game", game)

    def run(self, *args, status=0):
        result = CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)
        assert status in (None, result.exit_code), result.output
        return result

    def spawn(self, *args, env=None, **options):
        """Run rulesc in a process of its own."""
        options = {"capture_output": True, "encoding": "utf-8"} | options
        return subprocess.run([*RULESC, *args], env=os.environ | (env or {}), **options)

    def faults(self, *args):
        result = self.run("check", "--format", "json", *args, status=None)
        found = json.loads(result.stdout)["diagnostics"]
        assert result.exit_code == any(fault["severity"] == "error" for fault in found)
        return found

    def fault_ids(self, *args):
        return [fault["id"] for fault in self.faults(*args)]

    def bundle(self, *args):
        return json.loads(self.run("show", "--format", "json", *args).stdout)


def copy_compiled_engine(shipped, cache):
    """Fill another cache folder, as a first analysis would but without compiling."""
    from rulesc.analysis.simulation.compiled import cache_folder

    shipped.run("analyze", "1.0.0", "--matches", 5)
    shutil.copytree(cache_folder(), cache / cache_folder().name)
    shutil.copy(cache_folder().with_suffix(".sha256"), cache)


@contextmanager
def started(command, **options):
    """Yield a process, and kill it afterwards, so that a test that fails does not wait for it."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def git(*args, check=True):
    identity = ["-c", "user.name=tests", "-c", "user.email=tests@example.invalid"]
    command = ["git", *identity, "-c", "commit.gpgsign=false", *map(str, args)]
    return subprocess.run(command, check=check, capture_output=True, text=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Change the rules")


def program(name):
    """Return a program's path, or skip the test. In CI a skip is a failure."""
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return path or pytest.skip(f"{name} is not installed")


def only_in_ci(reason):
    return pytest.mark.skipif(not os.environ.get("CI"), reason=f"{reason}; set CI=true to run it")

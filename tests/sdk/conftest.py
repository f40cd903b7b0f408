import subprocess

import pytest

from tests.servers import node_tool
from tests.support import program


@pytest.fixture
def compiled(studio):
    """Install the package in app/, and return a function that compiles a strict app there."""
    compiler = node_tool(".bin/tsc")
    studio.write("app/package.json", '{"type": "module"}')
    studio.run("sdk", "--out", "package")
    # This packs it, as a registry would, so the app gets only what the manifest gives.
    install = ["install", "--offline", "--install-links", "--no-audit", "../package"]
    subprocess.run([program("npm"), *install], cwd="app", check=True)

    def compile(source):
        studio.write("app/app.ts", source)
        flags = ["--strict", "--module", "nodenext", "--skipDefaultLibCheck"]
        result = subprocess.run([compiler, *flags, "app/app.ts"], capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (0, "")

    return compile

"""Real LibreOffice, for the tests of spreadsheets."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import program

# A profile is slow to make, and serves one LibreOffice at a time, so each process keeps one.
PROFILE = TemporaryDirectory()


def converted(path, kind="xlsx", *options):
    """Open a file in LibreOffice, save it as `kind`, and return the saved file."""
    folder = path.parent / "saved"
    profile = f"-env:UserInstallation={Path(PROFILE.name).as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", kind, "--outdir", folder]
    subprocess.run([*command, *options, path], check=True, capture_output=True)
    return folder / f"{path.stem}.{kind.split(':')[0]}"

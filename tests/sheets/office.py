"""Real LibreOffice, for the tests of spreadsheets."""

import subprocess

from tests.support import program


def converted(path, kind="xlsx", *options):
    """Open a file in LibreOffice, save it as `kind`, and return the saved file."""
    folder = path.parent / "saved"
    # A profile of its own lets several run at once.
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", kind, "--outdir", folder]
    subprocess.run([*command, *options, path], check=True, capture_output=True, timeout=180)
    return folder / f"{path.stem}.{kind.split(':')[0]}"

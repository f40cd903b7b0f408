from pathlib import Path

import click

from rulesc.cli import options, output


@click.command()
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    required=True,
    help="A new folder, or one that holds an earlier SDK.",
)
def sdk(out: Path) -> None:
    """Write the npm package for apps: the client, the engine and their types.

    \b
    Example:
      rulesc sdk --out vendor/rulesc-sdk
      npm install ./vendor/rulesc-sdk
    """
    import shlex

    from rulesc.workflows.sdk import write_package

    write_package(out)
    # To npm, a bare name is a package of the registry, and a/b a repository.
    path = out.as_posix() if out.is_absolute() else f"./{out.as_posix()}"
    output.say(f"Wrote the SDK. In your app, run: npm install {shlex.quote(path)}")

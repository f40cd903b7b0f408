import click

from rulesc.cli import output


@click.command()
@click.option("--suite", is_flag=True, required=True, help="Write the hand-worked cases.")
def replays(suite: bool) -> None:
    """Write matches for an app's tests to replay.

    \b
    Example:
      rulesc replays --suite
    """
    from rulesc.workflows import suite as workflow

    output.result_json(workflow.suite())

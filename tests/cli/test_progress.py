import logging

from rulesc.cli.progress import progress_bar


def test_what_is_logged_is_said_only_while_the_bar_is_open(capsys):
    logger = logging.getLogger("rulesc.analysis")
    with progress_bar():
        logger.info("Compiling %s.", "once")
        logger.debug("A detail.")
    logger.info("Too late.")
    assert capsys.readouterr() == ("", "Compiling once.\n")

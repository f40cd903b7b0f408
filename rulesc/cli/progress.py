"""A progress bar, on a terminal only, and what the work has to say meanwhile."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rulesc.cli import output

_WIDTH = 30


@contextmanager
def progress_bar(doing: str = "Analysing") -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done. The bar is wiped at the end."""
    on_terminal = sys.stderr.isatty()

    def draw(line: str) -> None:
        if on_terminal:
            print(f"\r{line:{_WIDTH + 20}}\r", end="", file=sys.stderr, flush=True)

    def show(done: float) -> None:
        draw(f"{doing} [{'#' * round(_WIDTH * done):{_WIDTH}}] {done:4.0%}")

    def say(line: str) -> None:
        draw("")
        output.say(line)

    try:
        with logging_to(say):
            yield show
    finally:
        draw("")


@contextmanager
def logging_to(say: Callable[[str], None]) -> Iterator[None]:
    import logging

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            say(record.getMessage())

    logger, handler = logging.getLogger("rulesc"), Handler()
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)

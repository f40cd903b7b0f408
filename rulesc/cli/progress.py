"""A progress bar, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 30


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done. The bar is wiped at the end."""
    on_terminal = sys.stderr.isatty()

    def draw(line: str) -> None:
        if on_terminal:
            print(f"\r{line:{_WIDTH + 20}}\r", end="", file=sys.stderr, flush=True)

    def show(done: float) -> None:
        draw(f"Analysing [{'#' * round(_WIDTH * done):{_WIDTH}}] {done:4.0%}")

    try:
        yield show
    finally:
        draw("")

"""Has Numba compile the engine and `games.play_games`, and keeps the result between runs."""

import hashlib
import inspect
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, assert_never

import llvmlite.binding
import numba
from numba.core import caching, event
from numba.extending import overload, register_jitable

from rulesc import engine
from rulesc.analysis.simulation import games, ledger, standings
from rulesc.analysis.simulation.games import play_games
from rulesc.analysis.simulation.ledger import note
from rulesc.engine.state import tell

_MODULES = [
    *(import_module(f"{engine.__name__}.{found.name}") for found in iter_modules(engine.__path__)),
    *(standings, ledger, games),
]
# Nothing is allocated, so nothing need be counted, and Python never calls the inner functions.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
_SETTINGS = {
    "CACHE_LOCATOR_CLASSES": f"{__name__}.Locator",
    "LOOP_VECTORIZE": False,
    "DISABLE_JIT": False,
}
_WHY = "Compiling the engine for this machine, which takes some seconds the first time."
_NOT_KEPT = "The compiled engine cannot be kept in {}. Point RULESC_CACHE to another folder."


def compiled_for(*arguments: Any) -> Callable[..., int]:
    """Return `play_games`, ready for arguments of these types."""
    return _compiled(tuple(map(numba.typeof, arguments)))


@cache
def _compiled(signature: tuple[Any, ...]) -> Callable[..., int]:
    _register()
    with event.install_listener("numba:compile", _Announcer()):
        # The cache only saves time. A damaged one is cleared, and one that fails again is left out.
        for _ in range(2):
            with suppress(Exception):
                cache_folder().mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=cache_folder()).close()
                return _compile(signature, cache=True)
            shutil.rmtree(cache_folder(), ignore_errors=True)
        logging.getLogger("rulesc").info(_NOT_KEPT.format(cache_folder()))
        return _compile(signature, cache=False)


def _compile(signature: tuple[Any, ...], cache: bool) -> Callable[..., int]:
    before = {name: getattr(numba.config, name) for name in _SETTINGS}
    vars(numba.config).update(_SETTINGS)
    try:
        dispatcher = numba.njit(nogil=True, **_OPTIONS)(play_games)
        if cache:
            dispatcher._cache = _Cache(play_games)
        dispatcher.compile(signature)
        dispatcher.disable_compile()
    finally:
        vars(numba.config).update(before)
    kernel: Callable[..., int] = dispatcher
    return kernel


@cache
def _register() -> None:
    def tell_ledger(match: Any, event: Any, seat: Any, n: Any) -> Any:
        # Without the casts, `note` is compiled for each mix of signed and unsigned numbers.
        return lambda match, event, seat, n: note(
            match.witness, match, event, numba.int64(seat), numba.int64(n)
        )

    def never(arg: Any) -> Any:
        def fail(arg: Any) -> None:
            raise AssertionError("A case is missing.")

        return fail

    # The loops are over a few players. Unrolled, they take longer both to compile and to run.
    for option in ("-unroll-runtime=false", "-unroll-allow-partial=false"):
        llvmlite.binding.set_option("", option)
    overload(tell, jit_options=_INNER, strict=False)(tell_ledger)
    overload(assert_never, jit_options=_INNER, strict=False)(never)
    for module in _MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not tell:
                register_jitable(**_INNER)(function)


@cache
def cache_folder() -> Path:
    """Numba notices a change in one file alone, so the whole source names the folder."""
    source = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for module in (*_MODULES, sys.modules[__name__]):
        source.update(Path(str(module.__file__)).read_bytes())
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    top = os.environ.get("RULESC_CACHE") or os.path.join(os.path.expanduser(home), "rulesc")
    return Path(top) / source.hexdigest()[:16]


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Numba would first load its whole compiler and SciPy, which takes half a second."""
        return self._load_overload(sig, target_context)


class Locator(caching._CacheLocator):  # type: ignore[misc]
    """Numba's own locators write beside the source, and go by its time, which an install resets."""

    def __init__(self, file: str) -> None:
        self._py_file = file

    @classmethod
    def from_function(cls, _: object, file: str) -> "Locator":
        return cls(file)

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def get_source_stamp(self) -> str:
        return cache_folder().name

    def get_disambiguator(self) -> str:
        return "engine"


class _Announcer(event.Listener):  # type: ignore[misc]
    _said = False

    def on_start(self, _: object) -> None:
        if not self._said:
            logging.getLogger("rulesc").info(_WHY)
        self._said = True

    def on_end(self, _: object) -> None:
        pass

"""Has Numba compile the engine and `games.play_games`, and keeps the result between runs."""

import hashlib
import inspect
import logging
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, assert_never

import llvmlite.binding
import numba
from filelock import FileLock
from numba.core import event
from numba.extending import overload, register_jitable

from rulesc import engine
from rulesc.analysis.simulation import (
    following,
    games,
    glance,
    lanes,
    ledger,
    luck,
    minds,
    network,
    standings,
)
from rulesc.analysis.simulation.games import play_games
from rulesc.engine.endings import go_out, rank
from rulesc.engine.lots import entitle
from rulesc.engine.state import make_room, tell
from rulesc.model import movement, play, things

_MODULES = [
    *(import_module(f"{engine.__name__}.{found.name}") for found in iter_modules(engine.__path__)),
    *(movement, play, things, luck, standings, glance, network, minds, ledger, following, games),
]
# Nothing is allocated, so nothing need be counted, and Python never calls the inner functions.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True}
_SELDOM_RUN = (go_out, rank, entitle, minds.learn, minds.think)
"""Pasting these into their callers would only take longer."""
_SETTINGS = {"CACHE_LOCATOR_CLASSES": "", "LOOP_VECTORIZE": False, "DISABLE_JIT": False}
_WHY = "Compiling the engine for this machine, which can take a minute the first time."
_NOT_KEPT = "The compiled engine cannot be kept in {}. Point RULESC_CACHE to another folder."


def compiled_for(*arguments: Any) -> Callable[..., int]:
    """Return `play_games`, ready for arguments of these types."""
    return _compiled(tuple(map(numba.typeof, arguments)))


@cache
def _compiled(signature: tuple[Any, ...]) -> Callable[..., int]:
    _register()
    folder = cache_folder()
    with event.install_listener("numba:compile", _Announcer()):
        try:
            with _verified(folder):
                return _compile(signature, folder)
        except OSError:
            logging.getLogger("rulesc").info(_NOT_KEPT.format(folder))
            return _compile(signature, None)


@contextmanager
def _verified(folder: Path) -> Iterator[None]:
    """Numba runs whatever it finds, so the folder is emptied unless its checksum is right."""
    checksum = folder.with_suffix(".sha256")
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        before = checksum.read_bytes() if checksum.exists() else b""
        if before != _checksum(folder):
            shutil.rmtree(folder)
        yield
        if before != (after := _checksum(folder)):
            checksum.write_bytes(after)


def _checksum(folder: Path) -> bytes:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest().encode()


def _compile(signature: tuple[Any, ...], folder: Path | None) -> Callable[..., int]:
    settings = _SETTINGS | {"CACHE_DIR": str(folder or "")}
    before = {name: getattr(numba.config, name) for name in settings}
    vars(numba.config).update(settings)
    try:
        jit = numba.njit([signature], nogil=True, cache=folder is not None, **_OPTIONS)
        kernel: Callable[..., int] = jit(play_games)
        return kernel
    finally:
        vars(numba.config).update(before)


@cache
def _register() -> None:
    def tell_ledger(match: Any, event: Any) -> Any:
        if note := ledger.NOTES.get(event.instance_class):
            return lambda match, event: note(match.observer, match, event)
        return lambda match, event: None

    def never(arg: Any) -> Any:
        def fail(arg: Any) -> None:
            raise AssertionError("A case is missing.")

        return fail

    # The loops are over a few players. Unrolled, they take longer both to compile and to run.
    for option in ("-unroll-runtime=false", "-unroll-allow-partial=false"):
        llvmlite.binding.set_option("", option)
    overload(tell, jit_options=_INNER, strict=False)(tell_ledger)
    overload(make_room, jit_options=_INNER, strict=False)(
        lambda state, height: lambda state, height: None
    )
    overload(assert_never, jit_options=_INNER, strict=False)(never)
    for module in _MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function not in (tell, make_room):
                register_jitable(**_INNER | {"forceinline": function not in _SELDOM_RUN})(function)


@cache
def cache_folder() -> Path:
    """Numba notices a change in one file alone, so the whole source names the folder."""
    source = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for module in (*_MODULES, lanes, sys.modules[__name__]):
        source.update(Path(str(module.__file__)).read_bytes())
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    top = os.environ.get("RULESC_CACHE") or os.path.join(os.path.expanduser(home), "rulesc")
    return Path(top) / source.hexdigest()[:16]


class _Announcer(event.Listener):  # type: ignore[misc]
    _said = False

    def on_start(self, _: object) -> None:
        if not self._said:
            logging.getLogger("rulesc").info(_WHY)
        self._said = True

    def on_end(self, _: object) -> None:
        pass

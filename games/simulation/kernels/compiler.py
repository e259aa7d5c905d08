"""How kernels are compiled and cached."""

import hashlib
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from games.paths import cache_dir

logger = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str | None:
    """Name the cache after the source, because Numba misses a change to a callee's file."""
    kernels = Path(__file__).parent
    sources = [*sorted(kernels.glob("*.py")), kernels.parents[1] / "domain" / "generator.py"]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources))
    digest.update(numba.__version__.encode())
    folder = cache_dir() / f"kernels-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        # Left to itself, Numba would fall back to writing beside the source.
        logger.warning("Compiled kernels cannot be kept, so each start compiles them: %s", error)
        return None
    return str(folder)


_CACHE_FOLDER = _cache_folder()
# No kernel divides by zero, and Python's check for it would stop loops being vectorised.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, so threads use every core."""
    # The setting is read at decoration; putting it back leaves the caller's own Numba code alone.
    previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER or ""
    try:
        compiled = numba.njit(function, nogil=True, cache=bool(_CACHE_FOLDER), **_OPTIONS)
    finally:
        numba.config.CACHE_DIR = previous
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """Compile a function that only kernels call, seldom enough that a real call is cheap."""
    return cast(Function, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inline(function: Function) -> Function:
    """Compile a function into its callers. A loop that holds a real call is not vectorised."""
    compiled = numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compiled)


def inline_early(function: Function) -> Function:
    """Like `inline`, but before LLVM sees the function, which is slower to compile.

    Compiled alone, a function that uses both `x - 1` and `x == 0` has them fused into an
    instruction that no caller's loop can vectorise.
    """
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))

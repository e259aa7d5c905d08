"""Integer operations that Python lacks, as portable LLVM instructions."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]

# Numba widens all arithmetic to 64 bits. Narrowing each result again lets LLVM put 16 or 32
# values in a vector register, not 4.
u8: Callable[[Any], Any] = np.uint8
u16: Callable[[Any], Any] = np.uint16
u32: Callable[[Any], Any] = np.uint32
# Mixing a uint64 with a plain integer makes it signed, so constants need this too.
u64: Callable[[Any], Any] = np.uint64
i64: Callable[[Any], Any] = np.int64


def _select(typing: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    """Choose without branching: `if` would keep a loop from being vectorised."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(*arguments)

    kind = types.unliteral(if_true)
    return kind(types.boolean, kind, kind), generate


def _count_bits(typing: Any, mask: Any) -> Any:
    """Count the set bits."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return mask(mask), generate


select: Callable[[Any, Any, Any], Any] = intrinsic(_select)
count_bits: Callable[[Any], Any] = intrinsic(_count_bits)

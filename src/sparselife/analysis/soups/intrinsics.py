"""What the compiled soups need that Numba lacks."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import intrinsic, register_jitable

from sparselife.engines.tiles.emitter import function_type

# An intrinsic is called without its first parameter, which Numba's own annotations do not say.
_intrinsic: Callable[..., Callable[..., Any]] = intrinsic


@_intrinsic
def call(_: Any, address: Any, arguments: Any) -> Any:
    """Run the machine code at an address, with a tuple of integers and arrays.

    An array is passed as its address. Numba frees an array after its last use, so taking the
    address any earlier would be unsafe.
    """

    def write(context: Any, code: Any, signature: Any, values: Any) -> Any:
        function, words = function_type(len(arguments)), []
        for index, kind in enumerate(arguments):
            value = code.extract_value(values[1], index)
            if isinstance(kind, types.Array):
                data = context.make_array(kind)(context, code, value).data
                words.append(code.ptrtoint(data, function.return_type))
            else:
                words.append(context.cast(code, value, kind, types.int64))
        return code.call(code.inttoptr(values[0], function.as_pointer()), words)

    return types.int64(types.int64, arguments), write


@register_jitable
def bit_count(bits: Any) -> int:
    """LLVM makes this loop one instruction."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count

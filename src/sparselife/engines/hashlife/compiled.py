"""The kernel under Numba. Importing this compiles it, or loads it from Numba's cache."""

from collections.abc import Callable
from functools import lru_cache
from inspect import getmembers, isfunction
from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic, overload, register_jitable

from sparselife.engines.fast import compiled, without_reference_counts
from sparselife.engines.hashlife import kernel
from sparselife.engines.tiles.circuit import Circuit
from sparselife.engines.tiles.emitter import Value
from sparselife.engines.tiles.machine_code import MachineCode, assembled

_OPTIONS = without_reference_counts()  # The kernel allocates nothing.
_INLINED: Any = {"forceinline": True, **_OPTIONS}

_WORD, _ROW, _LEAF_ROW = ir.IntType(64), ir.IntType(32), ir.IntType(16)
_SQUARE, _LEAF = ir.VectorType(_ROW, 32), ir.VectorType(_LEAF_ROW, 16)
# The address of the nodes; the numbers of sw, se, nw, ne and the target; and the generations.
_SIGNATURE = ir.FunctionType(ir.VoidType(), [_WORD] * 7)


@lru_cache(maxsize=32)
def leaf_stepper(odd: Circuit, even: Circuit) -> MachineCode:
    """`leaves.leaf_stepper` as vector instructions, with the whole square in registers."""
    module = ir.Module()
    function = ir.Function(module, _SIGNATURE, "step")
    nodes, sw, se, nw, ne, target, generations = function.args
    entry, first, end = (function.append_basic_block() for _ in range(3))
    code = ir.IRBuilder(entry)

    def leaf_at(number: Any) -> Any:
        address = code.add(nodes, code.mul(number, _WORD(4 * kernel.NODE)))
        return code.inttoptr(address, _LEAF.as_pointer())

    def picked(low: Any, high: Any, lanes: list[int]) -> Any:
        return code.shuffle_vector(low, high, ir.VectorType(_ROW, len(lanes))(lanes))

    def column(south: Any, north: Any) -> Any:
        leaves = (code.load(leaf_at(number), align=4) for number in (south, north))
        return code.zext(picked(next(leaves), next(leaves), list(range(32))), _SQUARE)

    def stepped(cells: Any, circuit: Circuit) -> Any:
        above, below = (picked(cells, cells, [(y + dy) % 32 for y in range(32)]) for dy in (1, -1))
        inputs = _SQUARE([-1] * 32), _SQUARE([1] * 32), above, cells, below
        return circuit.run(*(Value(code, value) for value in inputs)).value

    start = code.or_(column(sw, nw), code.shl(column(se, ne), _SQUARE([16] * 32)))
    code.cbranch(code.icmp_signed("==", generations, _WORD(0)), end, first)

    # One block for each generation of the loop, which is one generation long for most rules.
    blocks = [first] if even is odd else [first, function.append_basic_block()]
    code.position_at_end(first)
    cells, left = phis = code.phi(_SQUARE), code.phi(_WORD)
    results = [(start, entry)]
    for circuit, block, following in zip((odd, even), blocks, [*blocks[1:], first], strict=False):
        code.position_at_end(block)
        cells, left = stepped(cells, circuit), code.sub(left, _WORD(1))
        code.cbranch(code.icmp_signed("==", left, _WORD(0)), end, following)
        results.append((cells, block))
    for phi, at_start, later in zip(phis, (start, generations), (cells, left), strict=True):
        phi.add_incoming(at_start, entry)
        phi.add_incoming(later, blocks[-1])

    code.position_at_end(end)
    result = code.phi(_SQUARE)
    for value, block in results:
        result.add_incoming(value, block)
    middle = code.lshr(result, _SQUARE([8] * 32))
    centre = code.trunc(picked(middle, middle, list(range(8, 24))), _LEAF)
    code.store(centre, leaf_at(target), align=4)
    code.ret_void()
    return assembled(module)


_SIX_INTEGERS = numba.types.UniTuple(numba.int64, 6)  # type: ignore[no-untyped-call]

# An intrinsic is called without its first parameter, which Numba's own annotations do not say.
_intrinsic: Callable[..., Callable[..., Any]] = intrinsic


@_intrinsic
def _call(_: Any, address: Any, nodes: Any, numbers: Any) -> Any:
    def write(context: Any, code: Any, signature: Any, arguments: Any) -> None:
        function = code.inttoptr(arguments[0], _SIGNATURE.as_pointer())
        values = (code.extract_value(arguments[2], index) for index in range(6))
        code.call(function, [arguments[1], *values])

    return numba.void(numba.int64, numba.int64, _SIX_INTEGERS), write


@_intrinsic
def _prefetch(_: Any, address: Any) -> Any:
    def write(context: Any, code: Any, signature: Any, arguments: Any) -> None:
        pointer = code.inttoptr(arguments[0], ir.IntType(8).as_pointer())
        kind = ir.FunctionType(ir.VoidType(), [pointer.type, _ROW, _ROW, _ROW])
        function = code.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        code.call(function, [pointer, _ROW(0), _ROW(3), _ROW(1)])  # To read; keep it close; data.

    return numba.void(numba.int64), write


# The kernel's functions that differ under Numba. Each returns its replacement.
_OVERLOADS: dict[object, Callable[..., Any]] = {
    kernel.is_compiled: lambda: lambda: True,
    kernel.prefetch: lambda array, index: (
        lambda array, index: _prefetch(numba.int64(array.ctypes.data) + 4 * index)
    ),
    kernel.step_leaves: lambda stepper, nodes, numbers: (
        lambda stepper, nodes, numbers: _call(stepper, nodes.ctypes.data, numbers)
    ),
}

for _, _function in getmembers(kernel, isfunction):
    if _function in _OVERLOADS:
        overload(_function, jit_options=_INLINED)(_OVERLOADS[_function])
    else:
        register_jitable(**_INLINED)(_function)

_ids, _int = numba.int32[::1], numba.int64

join_all = compiled(kernel.join_all, (_ids,) * 5, **_OPTIONS)
add_leaves = compiled(kernel.add_leaves, (_ids,) * 5, **_OPTIONS)
link = compiled(kernel.link, (_ids, _ids, _int, _int), **_OPTIONS)
resume = compiled(kernel.resume, (_ids,) * 4 + (_int,) * 5, **_OPTIONS)

"""A circuit as vector instructions.

Numba would take a second or more over each new rule. LLVM, which comes with it, takes a few
hundredths when it is handed the gates directly, so rules need no cache on disk.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from llvmlite import binding, ir  # type: ignore[import-untyped]

from sparselife.engines.tiles.circuit import Circuit

_WORD = ir.IntType(64)
# (source, target, bytes): the addresses of a row in two columns of words, and how much to step.
# It reads one row before the first, and carries on to the end of a vector.
SIGNATURE = ir.FunctionType(ir.VoidType(), [_WORD] * 3)


@dataclass(frozen=True)
class MachineCode:
    address: int
    owner: object
    """The code is freed with this."""


@lru_cache(maxsize=32)
def machine_code_for(circuit: Circuit) -> MachineCode:
    return assembled(_module(circuit))


def assembled(source: Any) -> MachineCode:
    """The function "step" of an LLVM module, compiled for this processor."""
    source.triple = binding.get_process_triple()
    source.get_global("step").attributes.add("nounwind")
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        cpu=binding.get_host_cpu_name(), features=_processor_features(), opt=1, jit=True
    )
    # A context of its own, since Numba may be compiling in the shared one on another thread.
    module = binding.parse_assembly(str(source), binding.create_context())
    engine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return MachineCode(engine.get_function_address("step"), engine)


def _processor_features() -> str:
    try:
        return str(binding.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot tell on some systems.
        return ""


def _module(circuit: Circuit) -> Any:
    # Rows stepped at once. LLVM splits the vectors on a processor whose own are narrower.
    lanes = 8 if "+avx512f" in _processor_features() else 4
    vector = ir.VectorType(_WORD, lanes)
    module = ir.Module()
    function = ir.Function(module, SIGNATURE, "step")
    source, target, length = function.args
    entry, loop, end = (function.append_basic_block() for _ in range(3))
    code = ir.IRBuilder(entry)
    code.branch(loop)

    code.position_at_end(loop)
    offset = code.phi(_WORD)

    def row_at(column: Any, row: int) -> Any:
        address = code.add(code.add(column, offset), _WORD(8 * row))
        return code.inttoptr(address, vector.as_pointer())

    inputs = [vector([value] * lanes) for value in (-1, 1)]
    inputs += [code.load(row_at(source, dy), align=8) for dy in (1, 0, -1)]
    result = circuit.run(*(Row(code, value) for value in inputs))
    code.store(result.value, row_at(target, 0), align=8)
    following = code.add(offset, _WORD(8 * lanes))
    offset.add_incoming(_WORD(0), entry)
    offset.add_incoming(following, loop)
    code.cbranch(code.icmp_signed("<", following, length), loop, end)

    code.position_at_end(end)
    code.ret_void()
    return module


def _instruction(name: str) -> Callable[["Row", "Row"], "Row"]:
    return lambda row, other: Row(row.code, getattr(row.code, name)(row.value, other.value))


@dataclass(frozen=True)
class Row:
    """A row of cells whose operators emit LLVM instructions."""

    code: Any
    value: Any

    __and__, __or__, __xor__ = map(_instruction, ("and_", "or_", "xor"))
    __lshift__, __rshift__ = map(_instruction, ("shl", "lshr"))

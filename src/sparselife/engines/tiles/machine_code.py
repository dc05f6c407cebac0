"""A circuit as vector instructions.

Numba would take a second or more over each new rule. LLVM, which comes with it, takes a few
hundredths when it is handed the gates directly, so rules need no cache on disk.
"""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int64
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from llvmlite import binding  # type: ignore[import-untyped]

from sparselife.engines.tiles.circuit import Circuit
from sparselife.engines.tiles.emitter import Code, Value, module_of


@dataclass(frozen=True)
class MachineCode:
    address: int
    run: Callable[..., int]
    """Calls it without the GIL."""
    owner: object
    """The code is freed with this."""


@lru_cache(maxsize=32)
def machine_code_for(circuit: Circuit) -> MachineCode:
    return assembled(module_of(partial(_step_rows, circuit)))


def assembled(source: Any) -> MachineCode:
    """The function "step" of an LLVM module, compiled for this processor."""
    source.triple = binding.get_process_triple()
    function = source.get_global("step")
    function.attributes.add("nounwind")
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        cpu=binding.get_host_cpu_name(), features=_processor_features(), opt=1, jit=True
    )
    # A context of its own, since Numba may be compiling in the shared one on another thread.
    module = binding.parse_assembly(str(source), binding.create_context())
    engine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    address = engine.get_function_address("step")
    return MachineCode(
        address, CFUNCTYPE(c_int64, *[c_int64] * len(function.args))(address), engine
    )


def _processor_features() -> str:
    try:
        return str(binding.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot tell on some systems.
        return ""


def _step_rows(circuit: Circuit, code: Code, source: Value, target: Value, count: Value) -> None:
    """Step so many rows. It reads one row before the first, and goes on to the end of a vector."""
    # Rows stepped at once. LLVM splits the vectors on a processor whose own are narrower.
    lanes = 8 if "+avx512f" in _processor_features() else 4
    with code.counting(0, count, lanes) as row:
        constants = (code.constant(number, lanes) for number in (-1, 1))
        rows = (source.at(row).vector(dy, lanes) for dy in (1, 0, -1))
        target[row] = circuit.run(*constants, *rows)

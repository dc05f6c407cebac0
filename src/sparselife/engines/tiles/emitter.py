"""Python's notation for LLVM instructions.

A function that is written with these runs once, to emit its machine code. So `for` and `if` happen
at that time, and `counting`, `loop` and `when` happen whenever the machine code runs.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import signature
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]

WORD = ir.IntType(64)


def function_type(parameters: int) -> Any:
    """Every parameter, and the result, is one word: a number or an address."""
    return ir.FunctionType(WORD, [WORD] * parameters)


def _operator(name: str) -> Callable[["Value", "Value | int"], "Value"]:
    return lambda a, b: Value(a.builder, getattr(a.builder, name)(a.value, a.operand(b)))


@dataclass(frozen=True, eq=False)
class Value:
    """An integer or a vector of them. Indexing takes it as the address of an array of words."""

    builder: Any
    value: Any

    __and__, __or__, __xor__ = map(_operator, ("and_", "or_", "xor"))
    __lshift__, __rshift__ = map(_operator, ("shl", "lshr"))
    __add__, __sub__, __mul__ = map(_operator, ("add", "sub", "mul"))
    __floordiv__, __mod__ = map(_operator, ("udiv", "urem"))

    def operand(self, other: "Value | int") -> Any:
        return other.value if isinstance(other, Value) else self.value.type(other)

    def __lt__(self, other: "Value | int") -> "Value":
        return self._word(self.builder.icmp_signed("<", self.value, self.operand(other)))

    def equals(self, other: "Value | int") -> "Value":
        return self._word(self.builder.icmp_signed("==", self.value, self.operand(other)))

    def choose(self, if_set: "Value | int", if_zero: "Value | int") -> "Value":
        choices = self.operand(if_set), self.operand(if_zero)
        return Value(self.builder, self.builder.select(self.is_set(), *choices))

    def is_set(self) -> Any:
        return self.builder.icmp_signed("!=", self.value, self.operand(0))

    def lanes_set(self) -> "Value":
        """A word with a bit for each lane of this vector that is not zero."""
        return self._word(self.builder.bitcast(self.is_set(), ir.IntType(self.value.type.count)))

    def merged(self) -> "Value":
        """The OR of this vector's lanes."""
        builder, kind = self.builder, ir.FunctionType(WORD, [self.value.type])
        name = f"llvm.vector.reduce.or.v{self.value.type.count}i64"
        return Value(
            builder, builder.call(builder.module.declare_intrinsic(name, fnty=kind), [self.value])
        )

    def trailing_zeros(self) -> "Value":
        return Value(self.builder, self.builder.cttz(self.value, ir.IntType(1)(0)))

    def bit_length(self) -> "Value":
        leading_zeros = self.builder.ctlz(self.value, ir.IntType(1)(0))
        return Value(self.builder, self.builder.sub(self.operand(64), leading_zeros))

    def at(self, index: "Value | int") -> "Value":
        """The address of that word."""
        return self + index * 8

    def __getitem__(self, index: "Value | int") -> "Value":
        return self.at(index)._load(WORD)

    def vector(self, index: "Value | int", lanes: int) -> "Value":
        """So many words, from that one on."""
        return self.at(index)._load(ir.VectorType(WORD, lanes))

    def __setitem__(self, index: "Value | int", item: "Value | int") -> None:
        value = self.operand(item)
        self.builder.store(value, self.at(index)._pointer(value.type), align=8)

    def fetch_and_add(self, amount: int) -> "Value":
        """Atomically add to the word at this address, and give its old value."""
        old = self.builder.atomic_rmw("add", self._pointer(WORD), WORD(amount), "monotonic")
        return Value(self.builder, old)

    def __call__(self, *arguments: "Value") -> None:
        """Run the machine code at this address."""
        function = self._pointer(function_type(len(arguments)))
        self.builder.call(function, [argument.value for argument in arguments])

    def _word(self, value: Any) -> "Value":
        return Value(self.builder, self.builder.zext(value, WORD))

    def _pointer(self, kind: Any) -> Any:
        return self.builder.inttoptr(self.value, kind.as_pointer())

    def _load(self, kind: Any) -> "Value":
        return Value(self.builder, self.builder.load(self._pointer(kind), align=8))


class Code:
    """The function that is being emitted."""

    def __init__(self, function: Any) -> None:
        self._builder = ir.IRBuilder(function.append_basic_block())
        self.arguments = [Value(self._builder, argument) for argument in function.args]

    def constant(self, number: int, lanes: int | None = None) -> Value:
        return Value(self._builder, (ir.VectorType(WORD, lanes) if lanes else WORD)(number))

    def array(self, length: int) -> Value:
        """The address of so many words on the stack."""
        with self._builder.goto_entry_block():
            words = self._builder.alloca(WORD, length)
        words.align = 64  # Vector instructions are far slower across two cache lines.
        return Value(self._builder, self._builder.ptrtoint(words, WORD))

    def variable(self, initial: Value | int) -> Value:
        """An array of one word."""
        array = self.array(1)
        array[0] = initial
        return array

    @contextmanager
    def when(self, condition: Value) -> Iterator[None]:
        with self._builder.if_then(condition.is_set()):
            yield

    @contextmanager
    def loop(self) -> Iterator[Callable[[Value], None]]:
        """Repeats its body, which is given a function that leaves if a condition holds."""
        builder = self._builder
        top, end = builder.append_basic_block(), builder.append_basic_block()
        builder.branch(top)
        builder.position_at_end(top)

        def leave_if(condition: Value) -> None:
            with self.when(condition):
                builder.branch(end)

        yield leave_if
        builder.branch(top)
        builder.position_at_end(end)

    @contextmanager
    def counting(self, start: Value | int, stop: Value | int, step: int = 1) -> Iterator[Value]:
        """Repeats its body for each number of that range."""
        builder, before = self._builder, self._builder.block
        with self.loop() as leave_if:
            number = Value(builder, builder.phi(WORD))
            number.value.add_incoming(number.operand(start), before)
            leave_if((number < stop).equals(0))
            yield number
            number.value.add_incoming((number + step).value, builder.block)

    def give(self, result: Value | int) -> None:
        """Return from the function."""
        self._builder.ret(self.constant(0).operand(result))


def module_of(write: Callable[..., Value | None]) -> Any:
    """An LLVM module with one function. `write` takes a `Code`, and then the parameters."""
    module, parameters = ir.Module(), len(signature(write).parameters) - 1
    code = Code(ir.Function(module, function_type(parameters), "step"))
    code.give(write(code, *code.arguments) or 0)
    return module

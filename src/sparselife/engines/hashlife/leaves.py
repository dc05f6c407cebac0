"""The step at the bottom of HashLife's recursion, in Python: 32 × 32 cells in one integer."""

from collections.abc import Callable

from sparselife.engines.hashlife.kernel import LEAF_WORDS, NODE
from sparselife.engines.tiles.circuit import Circuit

_ONES = (1 << 32 * 32) - 1


def leaf_stepper(odd: Circuit, even: Circuit) -> Callable[..., None]:
    """A `stepper` for the kernel, for one thread. The circuits are those of such generations."""
    square = memoryview(bytearray(128)).cast("H")

    def step(
        nodes: memoryview, sw: int, se: int, nw: int, ne: int, target: int, generations: int
    ) -> None:
        rows, size, length = nodes.cast("B").cast("H"), 2 * NODE, 2 * LEAF_WORDS
        square[0:32:2] = rows[size * sw : size * sw + length]
        square[1:32:2] = rows[size * se : size * se + length]
        square[32::2] = rows[size * nw : size * nw + length]
        square[33::2] = rows[size * ne : size * ne + length]
        # The rows run on from one to the next. What crosses an edge never reaches the centre.
        cells = int.from_bytes(square, "little")
        for generation in range(generations):
            circuit = even if generation & 1 else odd
            cells = circuit.run(_ONES, 1, cells >> 32, cells, cells << 32)
        centre = (cells >> 8 * 32 + 8 & _ONES).to_bytes(128, "little")
        rows[size * target : size * target + length] = memoryview(centre).cast("H")[0:32:2]

    return step

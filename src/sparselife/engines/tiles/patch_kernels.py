"""The loops of a burst as machine code, the same for all rules: waking patches, and stepping them.

They are emitted for LLVM in each process, which takes a fifth as long as starting Numba.

A patch lives in a numbered *slot*. Slot 0 is always empty, and stands for any absent neighbour.
Each slot has two sets of rows, and a burst reads the current one and writes the other, so threads
need no locks. Every array is of 64-bit words, and is passed as its address.
"""

from sparselife.engines.tiles.emitter import Code, Value, module_of
from sparselife.engines.tiles.machine_code import assembled
from sparselife.engines.tiles.patches import HALO, HEIGHT, LEFT_EDGE, RIGHT_EDGE, WHOLE_ROW, WIDTH

# The words of a slot: the patch's position, the number of its current set of rows, its dirty bits,
# whether it is in the next burst, and the nine slots of `AROUND`.
X, Y, CURRENT, DIRTY, IS_AWAKE, LINKS = range(6)
SLOT = 16

FULL = -1

_OWN = 4
_BLOCK = HEIGHT + 2 * HALO
# Patches that a thread takes at a time.
_CHUNK_SIZE = 16


def _link(code: Code, slots: Value, table: Value, buckets: Value, count: Value) -> None:
    """Enter the first slots in the hash table, and link them with their neighbours."""
    with code.counting(1, count) as slot:
        _enter(code, slots, table, buckets, slot)


def _enter(code: Code, slots: Value, table: Value, buckets: Value, slot: Value) -> None:
    own = slots.at(slot * SLOT)
    own[CURRENT] = slot * 2
    with code.counting(0, 9) as direction:
        x, y = _beside(own, direction)
        mixed = (x * 0x2545F4914F6CDD1D + y) * 0x5851F42D4C957F2D
        probe = code.variable(mixed ^ mixed >> 32)
        with code.loop() as leave_if:
            bucket = probe[0] & buckets - 1
            other = table[bucket]
            theirs = slots.at(other * SLOT)
            leave_if(other.equals(0) | theirs[X].equals(x) & theirs[Y].equals(y))
            probe[0] += 1
        with code.when(direction.equals(_OWN)):
            table[bucket] = own[LINKS + _OWN] = slot
        with code.when(other):
            own[direction + LINKS] = other
            theirs[code.constant(LINKS + 8) - direction] = slot


def _beside(own: Value, direction: Value) -> tuple[Value, Value]:
    return own[X] + direction % 3 - 1, own[Y] + direction // 3 - 1


def _wake(
    code: Code,
    slots: Value,
    table: Value,
    buckets: Value,
    size: Value,
    used: Value,
    stepped: Value,
    stepped_count: Value,
    awake: Value,
) -> Value:
    """Make the new rows of the stepped slots current, and list the slots that their changes wake.

    An absent one is added, and counted in `used[0]`. Returns how many are awake, or FULL.
    """
    with code.counting(0, stepped_count) as index:
        own = slots.at(stepped[index] * SLOT)
        own[CURRENT] ^= 1
        own[IS_AWAKE] = 0
    count = code.variable(0)
    with code.counting(0, stepped_count) as index:
        own = slots.at(stepped[index] * SLOT)
        bits = code.variable(own[DIRTY])
        with code.loop() as leave_if:
            leave_if(bits[0].equals(0))
            direction = bits[0].trailing_zeros()
            bits[0] &= bits[0] - 1
            with code.when(own[direction + LINKS].equals(0)):
                with code.when(used[0].equals(size)):
                    code.give(FULL)
                new = slots.at(used[0] * SLOT)
                new[X], new[Y] = _beside(own, direction)
                _enter(code, slots, table, buckets, used[0])
                used[0] += 1
            awake[count[0]] = other = own[direction + LINKS]
            theirs = slots.at(other * SLOT)
            count[0] += theirs[IS_AWAKE] ^ 1
            theirs[IS_AWAKE] = 1
    return count[0]


def _step(
    code: Code,
    slots: Value,
    rows: Value,
    circuits: Value,
    generations: Value,
    next_index: Value,
    awake: Value,
    count: Value,
) -> None:
    """One burst of the awake slots, shared with any threads that have the same `next_index`."""
    # A circuit carries on to the end of a vector, which is up to 8 rows.
    block, spare = code.array(_BLOCK + 8), code.array(_BLOCK + 8)
    with code.loop() as leave_if:
        start = next_index.fetch_and_add(_CHUNK_SIZE)
        leave_if((start < count).equals(0))
        with code.counting(start, _lesser(start + _CHUNK_SIZE, count)) as index:
            own = slots.at(awake[index] * SLOT)
            _gather(code, slots, rows, own, block)
            stepped = _evolve(code, block, spare, circuits, generations)
            own[DIRTY] = _store(code, stepped, rows, own[CURRENT])


def _gather(code: Code, slots: Value, rows: Value, own: Value, block: Value) -> None:
    """Fill the block with a patch and its halo. Rows move in vectors of HALO."""
    for first, start, stop in ((0, HEIGHT - HALO, HEIGHT), (3, 0, HEIGHT), (6, 0, HALO)):
        three = (slots.at(own[LINKS + first + n] * SLOT) for n in range(3))
        sources = [rows.at(theirs[CURRENT] * HEIGHT) for theirs in three]
        with code.counting(start, stop, HALO) as y:
            left, centre, right = (source.vector(y, HALO) for source in sources)
            block[y - start] = left >> WIDTH - HALO | centre << HALO | right << WIDTH + HALO
        block = block.at(stop - start)


def _evolve(code: Code, block: Value, spare: Value, circuits: Value, generations: Value) -> Value:
    """The array that ends with the result. Only rows near a cell are stepped: a glider is cheap."""
    low, high = code.variable(_BLOCK), code.variable(0)
    with code.counting(0, _BLOCK, HALO) as y:
        filled = block.vector(y, HALO).lanes_set()
        low[0] = filled.choose(_lesser(low[0], y + filled.trailing_zeros()), low[0])
        high[0] = filled.choose(y + filled.bit_length(), high[0])
        spare[y] = code.constant(0, HALO)
    source, target = code.variable(block), code.variable(spare)
    with code.when(high[0]), code.counting(1, generations + 1) as done:
        first = (low[0] - done < done).choose(done, low[0] - done)
        stop = _lesser(high[0] + done, code.constant(_BLOCK) - done)
        circuits[done - 1](source[0].at(first), target[0].at(first), stop - first)
        source[0], target[0] = target[0], source[0]
    return source[0]


def _store(code: Code, block: Value, rows: Value, current: Value) -> Value:
    """Store the patch beside its old rows, and return its dirty bits."""
    old, new = rows.at(current * HEIGHT), rows.at((current ^ 1) * HEIGHT)
    anywhere = code.array(HALO)
    anywhere[0] = code.constant(0, HALO)

    def changes(y: Value | int) -> Value:
        return new.vector(y, HALO) ^ old.vector(y, HALO)

    with code.counting(0, HEIGHT, HALO) as y:
        new[y] = block.vector(y + HALO, HALO) >> HALO & int(WHOLE_ROW)
        anywhere[0] = anywhere.vector(0, HALO) | changes(y)
    bottom, middle, top = map(
        _dirty_columns, (changes(0), anywhere.vector(0, HALO), changes(HEIGHT - HALO))
    )
    return bottom | middle << 3 | top << 6


def _dirty_columns(changes: Value) -> Value:
    merged = changes.merged()
    left, right = merged & int(LEFT_EDGE), merged & int(RIGHT_EDGE)
    return left.choose(1, 0) | merged.choose(2, 0) | right.choose(4, 0)


def _lesser(a: Value, b: Value) -> Value:
    return (a < b).choose(a, b)


link, wake, step = (assembled(module_of(write)) for write in (_link, _wake, _step))

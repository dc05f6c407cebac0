"""HashLife's inner loop. Python runs it as it stands, and Numba compiles the very same functions.

A node of level k is a square of side 2^k, made of four of level k - 1. Nothing outside it affects
its central square of side 2^(k-1) for 2^(k-2) generations, so that future, its *result*, depends on
the node alone and is computed once. Nine overlapping squares of half the side give their results,
which take the centre half way; four squares made of those take it the rest of the way.

A 32 × 32 node is four leaves, and the rule's circuit steps it directly.

The recursion is kept in an array, so that it can pause for an interrupt or for a collection.
"""

from typing import Any

# A memoryview in Python, where it is the faster to index, and a numpy array under Numba.
Array = Any

# A node is ten 32-bit numbers. Node 0 is the empty square at every level.
SW, SE, NW, NE = 0, 1, 2, 3
RESULT = 4  # after all of the 2^(k-2) generations
SHORT_RESULT, SHORT_STEP = 5, 6  # after fewer, and which step that was
# In place of all those, a leaf has 16 rows of 16 cells, bottom row first.
LEAF_WORDS, LEAF_LEVEL = 8, 4
IS_LEAF = 8
NEXT = 9  # in the same bucket
NODE = 10
UNKNOWN = -1

# A frame of the recursion is a node, how many of its 13 squares have become results, and those.
DONE, SQUARES = 1, 2
FRAME = 16
UNSPLIT = -1

# The counters.
COUNT, DEPTH, ITERATIONS = 0, 1, 2
# More than the nodes that one iteration of the loop can make.
HEADROOM = 16


def bucket_of(buckets: Array, sw: int, se: int, nw: int, ne: int) -> int:
    mixed = sw * 0x2F0B4C47 + se * 0x1B873593 + nw * 0x3C6EF372 + ne * 0x27D4EB2F
    return (mixed + (mixed >> 23)) & (len(buckets) - 1)


def join(nodes: Array, buckets: Array, counters: Array, sw: int, se: int, nw: int, ne: int) -> int:
    """The one node with these quarters."""
    if not sw | se | nw | ne:
        return 0
    bucket = bucket_of(buckets, sw, se, nw, ne)
    node: int = buckets[bucket]
    while node:
        at = NODE * node
        if (
            nodes[at] == sw
            and nodes[at + 1] == se
            and nodes[at + 2] == nw
            and nodes[at + 3] == ne
            and not nodes[at + IS_LEAF]
        ):
            return node
        node = nodes[at + NEXT]
    node = int(counters[COUNT])
    counters[COUNT] = node + 1
    at = NODE * node
    nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3] = sw, se, nw, ne
    nodes[at + IS_LEAF], nodes[at + NEXT] = 0, buckets[bucket]
    nodes[at + RESULT] = nodes[at + SHORT_RESULT] = nodes[at + SHORT_STEP] = UNKNOWN
    buckets[bucket] = node
    return node


def join_all(nodes: Array, buckets: Array, counters: Array, quarters: Array, joined: Array) -> None:
    for index in range(len(joined)):
        sw, se = quarters[4 * index], quarters[4 * index + 1]
        nw, ne = quarters[4 * index + 2], quarters[4 * index + 3]
        joined[index] = join(nodes, buckets, counters, sw, se, nw, ne)


def leaf_bucket_of(nodes: Array, buckets: Array, at: int) -> int:
    # Numba keeps only the low 64 bits, and the bucket depends on no others.
    mixed = 0
    for word in range(LEAF_WORDS):
        mixed = (mixed + nodes[at + word]) * 0x2545F4914F6CDD1D
    return (mixed >> 32) & (len(buckets) - 1)


def keep_leaf(nodes: Array, buckets: Array, counters: Array) -> int:
    """The one leaf with the rows that have been written in the first unused node."""
    new = int(counters[COUNT])
    at, any_cells = NODE * new, 0
    for word in range(LEAF_WORDS):
        any_cells |= nodes[at + word]
    if not any_cells:
        return 0
    bucket = leaf_bucket_of(nodes, buckets, at)
    node: int = buckets[bucket]
    while node:
        other, differences = NODE * node, 0
        for word in range(LEAF_WORDS):
            differences |= nodes[at + word] ^ nodes[other + word]
        if not differences and nodes[other + IS_LEAF]:
            return node
        node = nodes[other + NEXT]
    counters[COUNT] = new + 1
    nodes[at + IS_LEAF], nodes[at + NEXT] = 1, buckets[bucket]
    buckets[bucket] = new
    return new


def add_leaves(nodes: Array, buckets: Array, counters: Array, words: Array, added: Array) -> None:
    for index in range(len(added)):
        for word in range(LEAF_WORDS):
            nodes[NODE * counters[COUNT] + word] = words[LEAF_WORDS * index + word]
        added[index] = keep_leaf(nodes, buckets, counters)


def step_leaves(stepper: Any, nodes: Array, numbers: Any) -> None:
    """Write the centre of four leaves, 0 to 8 generations on, in a node.

    The numbers are sw, se, nw, ne, that node and the generations. Under Numba `stepper` is the
    address of machine code.
    """
    stepper(nodes, *numbers)


def link(nodes: Array, buckets: Array, start: int, stop: int) -> None:
    """Put these nodes in their buckets."""
    for node in range(start, stop):
        if nodes[NODE * node + IS_LEAF]:
            bucket = leaf_bucket_of(nodes, buckets, NODE * node)
        else:
            sw, se, nw, ne = quarters_of(nodes, node)
            bucket = bucket_of(buckets, sw, se, nw, ne)
        nodes[NODE * node + NEXT] = buckets[bucket]
        buckets[bucket] = node


def quarters_of(nodes: Array, node: int) -> tuple[int, int, int, int]:
    at = NODE * node
    return nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3]


def centre(
    nodes: Array, buckets: Array, counters: Array, sw: int, se: int, nw: int, ne: int
) -> int:
    """The square of their own size where these four meet."""
    sw, se = nodes[NODE * sw + NE], nodes[NODE * se + NW]
    nw, ne = nodes[NODE * nw + SE], nodes[NODE * ne + SW]
    return join(nodes, buckets, counters, sw, se, nw, ne)


def resume(
    nodes: Array,
    buckets: Array,
    counters: Array,
    stack: Array,
    stepper: Any,
    top_level: int,
    exponent: int,
    step: int,
    iterations: int,
) -> int:
    """Work on the bottom frame's result, 2^exponent generations on. `step` identifies that step.

    It returns UNKNOWN if the iterations or the capacity run out first.
    """
    depth, capacity = counters[DEPTH], len(nodes) // NODE - HEADROOM
    counters[ITERATIONS] = 0
    while counters[ITERATIONS] < iterations and counters[COUNT] < capacity:
        counters[ITERATIONS] += 1
        frame, level = FRAME * depth, top_level - depth
        node, done, at = stack[frame], stack[frame + DONE], frame + SQUARES
        is_short = exponent < level - 2
        if level == LEAF_LEVEL + 1:
            sw, se, nw, ne = quarters_of(nodes, node)
            step_leaves(stepper, nodes, (sw, se, nw, ne, counters[COUNT], 1 << min(exponent, 3)))
            result = keep_leaf(nodes, buckets, counters)
        else:
            if done == UNSPLIT:
                split(nodes, buckets, counters, node, stack, at)
                done = 0
            stop, slot = 9 if is_short else 13, SHORT_RESULT if exponent < level - 3 else RESULT
            while done < stop:
                if done == 9:
                    if is_compiled():
                        for quarter in range(4):
                            sw, se, nw, ne = block_at(stack, at + quarter + quarter // 2)
                            prefetch_node(nodes, buckets[bucket_of(buckets, sw, se, nw, ne)])
                    for quarter in range(4):
                        corner = at + quarter + quarter // 2
                        sw, se, nw, ne = block_at(stack, corner)
                        stack[at + 9 + quarter] = join(nodes, buckets, counters, sw, se, nw, ne)
                square = stack[at + done]
                known = nodes[NODE * square + slot]
                is_stale = slot == SHORT_RESULT and nodes[NODE * square + SHORT_STEP] != step
                if known == UNKNOWN or (is_stale and square):
                    break
                stack[at + done] = known
                done += 1
            if done < stop:
                stack[frame + DONE] = done
                stack[frame + FRAME], stack[frame + FRAME + DONE] = stack[at + done], UNSPLIT
                depth += 1
                continue
            if is_short:  # The nine have gone far enough, so the four only give their centres.
                for quarter in range(4):
                    sw, se, nw, ne = block_at(stack, at + quarter + quarter // 2)
                    if not sw | se | nw | ne:
                        stack[at + 9 + quarter] = 0
                    elif level == LEAF_LEVEL + 2:
                        step_leaves(stepper, nodes, (sw, se, nw, ne, counters[COUNT], 0))
                        stack[at + 9 + quarter] = keep_leaf(nodes, buckets, counters)
                    else:
                        stack[at + 9 + quarter] = centre(nodes, buckets, counters, sw, se, nw, ne)
            sw, se, nw, ne = stack[at + 9], stack[at + 10], stack[at + 11], stack[at + 12]
            result = join(nodes, buckets, counters, sw, se, nw, ne)

        if is_short and node:  # Node 0 is also the empty leaf, so it must stay all zeros.
            nodes[NODE * node + SHORT_RESULT], nodes[NODE * node + SHORT_STEP] = result, step
        else:
            nodes[NODE * node + RESULT] = result
        depth -= 1
        if depth < 0:
            counters[DEPTH] = depth
            return result
        frame -= FRAME
        stack[frame + SQUARES + stack[frame + DONE]] = result
        stack[frame + DONE] += 1
    counters[DEPTH] = depth
    return UNKNOWN


def block_at(stack: Array, corner: int) -> tuple[int, int, int, int]:
    """Two by two of a frame's three by three."""
    return stack[corner], stack[corner + 1], stack[corner + 3], stack[corner + 4]


def prefetch(array: Array, index: int) -> None:
    """Under Numba, start fetching this item from memory."""


def prefetch_node(nodes: Array, node: int) -> None:
    prefetch(nodes, NODE * node)
    prefetch(nodes, NODE * node + NEXT)


def is_compiled() -> bool:
    """Under Numba, True."""
    return False


def split(nodes: Array, buckets: Array, counters: Array, node: int, stack: Array, at: int) -> None:
    """Put the node's nine overlapping squares on the stack, bottom row first."""
    sw, se, nw, ne = quarters_of(nodes, node)
    stack[at], stack[at + 2], stack[at + 6], stack[at + 8] = sw, se, nw, ne
    # The sixteen quarters of the quarters, as rows a to d upwards and columns 0 to 3.
    _, a1, b0, b1 = quarters_of(nodes, sw)
    a2, _, b2, b3 = quarters_of(nodes, se)
    c0, c1, _, d1 = quarters_of(nodes, nw)
    c2, c3, d2, _ = quarters_of(nodes, ne)
    if is_compiled():  # Most of the time goes on waiting for memory, so wait for all five at once.
        for bucket in (
            bucket_of(buckets, a1, a2, b1, b2),
            bucket_of(buckets, b0, b1, c0, c1),
            bucket_of(buckets, b1, b2, c1, c2),
            bucket_of(buckets, b2, b3, c2, c3),
            bucket_of(buckets, c1, c2, d1, d2),
        ):
            prefetch_node(nodes, buckets[bucket])
    stack[at + 1] = join(nodes, buckets, counters, a1, a2, b1, b2)
    stack[at + 3] = join(nodes, buckets, counters, b0, b1, c0, c1)
    stack[at + 4] = join(nodes, buckets, counters, b1, b2, c1, c2)
    stack[at + 5] = join(nodes, buckets, counters, b2, b3, c2, c3)
    stack[at + 7] = join(nodes, buckets, counters, c1, c2, d1, d2)

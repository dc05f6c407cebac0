"""HashLife's inner loop. Python runs it as it stands, and Numba compiles the very same functions.

A node of level k is a square of side 2^k, made of four of level k - 1. Nothing outside it affects
its central square of side 2^(k-1) for 2^(k-2) generations, so that future, its *result*, depends on
the node alone and is computed once. Nine overlapping squares of half the side give their results,
which take the centre half way; four squares made of those take it the rest of the way.

The recursion is kept in an array, so that it can pause for an interrupt or for a collection.
"""

from typing import Any

# A memoryview in Python, where it is the faster to index, and a numpy array under Numba.
Array = Any

# A node is these eight numbers. The quarters of an 8 × 8 leaf are not nodes but 4 × 4 bitmaps
# (bit 4 * y + x), negated to tell them apart. So 0 is the empty square at every level.
SW, SE, NW, NE = 0, 1, 2, 3
NEXT = 4  # in the same bucket
RESULT = 5  # after all of the 2^(k-2) generations
SHORT_RESULT, SHORT_STEP = 6, 7  # after fewer, and which step that was
NODE = 8
UNKNOWN = -1

# A frame of the recursion is a node, how many of its 13 squares have become results, and those.
DONE, SQUARES = 1, 2
FRAME = 16
UNSPLIT = -1

# The counters.
COUNT, DEPTH = 0, 1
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
        if nodes[at] == sw and nodes[at + 1] == se and nodes[at + 2] == nw and nodes[at + 3] == ne:
            return node
        node = nodes[at + NEXT]
    node = int(counters[COUNT])
    counters[COUNT] = node + 1
    at = NODE * node
    nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3] = sw, se, nw, ne
    nodes[at + NEXT] = buckets[bucket]
    nodes[at + RESULT] = nodes[at + SHORT_RESULT] = nodes[at + SHORT_STEP] = UNKNOWN
    buckets[bucket] = node
    return node


def join_all(nodes: Array, buckets: Array, counters: Array, quarters: Array, joined: Array) -> None:
    for index in range(len(joined)):
        sw, se = quarters[4 * index], quarters[4 * index + 1]
        nw, ne = quarters[4 * index + 2], quarters[4 * index + 3]
        joined[index] = join(nodes, buckets, counters, sw, se, nw, ne)


def link(nodes: Array, buckets: Array, start: int, stop: int) -> None:
    """Put these nodes in their buckets."""
    for node in range(start, stop):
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
    odd: Array,
    even: Array,
    top_level: int,
    exponent: int,
    step: int,
    iterations: int,
) -> int:
    """Work on the bottom frame's result, 2^exponent generations on. `step` identifies that step.

    It returns UNKNOWN if the iterations or the capacity run out first. `odd` and `even` are the
    rule's tables for those generations.
    """
    depth, capacity = counters[DEPTH], len(nodes) // NODE - HEADROOM
    while iterations and counters[COUNT] < capacity:
        iterations -= 1
        frame, level = FRAME * depth, top_level - depth
        node, done, at = stack[frame], stack[frame + DONE], frame + SQUARES
        is_short = exponent < level - 2
        if level == 4:
            sw, se, nw, ne = smallest_result(nodes, node, odd, even, exponent)
        else:
            if done == UNSPLIT:
                split(nodes, buckets, counters, node, stack, at)
                done = 0
            stop = 9 if is_short else 13
            while done < stop:
                if done == 9:
                    for quarter in range(4):
                        corner = at + quarter + quarter // 2
                        sw, se, nw, ne = block_at(stack, corner)
                        stack[at + 9 + quarter] = join(nodes, buckets, counters, sw, se, nw, ne)
                known = known_result(nodes, stack[at + done], exponent < level - 3, step)
                if known == UNKNOWN:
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
                    stack[at + 9 + quarter] = centre(nodes, buckets, counters, sw, se, nw, ne)
            sw, se, nw, ne = stack[at + 9], stack[at + 10], stack[at + 11], stack[at + 12]

        result = join(nodes, buckets, counters, sw, se, nw, ne)
        if is_short:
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


def known_result(nodes: Array, node: int, is_short: bool, step: int) -> int:
    result: int = nodes[NODE * node + (SHORT_RESULT if is_short else RESULT)]
    return UNKNOWN if is_short and node and nodes[NODE * node + SHORT_STEP] != step else result


def block_at(stack: Array, corner: int) -> tuple[int, int, int, int]:
    """Two by two of a frame's three by three."""
    return stack[corner], stack[corner + 1], stack[corner + 3], stack[corner + 4]


def split(nodes: Array, buckets: Array, counters: Array, node: int, stack: Array, at: int) -> None:
    """Put the node's nine overlapping squares on the stack, bottom row first."""
    sw, se, nw, ne = quarters_of(nodes, node)
    stack[at], stack[at + 2], stack[at + 6], stack[at + 8] = sw, se, nw, ne
    # The sixteen quarters of the quarters, as rows a to d upwards and columns 0 to 3.
    _, a1, b0, b1 = quarters_of(nodes, sw)
    a2, _, b2, b3 = quarters_of(nodes, se)
    c0, c1, _, d1 = quarters_of(nodes, nw)
    c2, c3, d2, _ = quarters_of(nodes, ne)
    stack[at + 1] = join(nodes, buckets, counters, a1, a2, b1, b2)
    stack[at + 3] = join(nodes, buckets, counters, b0, b1, c0, c1)
    stack[at + 4] = join(nodes, buckets, counters, b1, b2, c1, c2)
    stack[at + 5] = join(nodes, buckets, counters, b2, b3, c2, c3)
    stack[at + 7] = join(nodes, buckets, counters, c1, c2, d1, d2)


def smallest_result(
    nodes: Array, node: int, odd: Array, even: Array, exponent: int
) -> tuple[int, int, int, int]:
    """The quarters of the centre of a 16 × 16 node, after 1, 2 or 4 generations.

    The cells are held in upright strips, four bits a row. Each generation loses a cell all round.
    """
    sw, se, nw, ne = quarters_of(nodes, node)
    a, c = strips_of(nodes, sw, nw)
    e, g = strips_of(nodes, se, ne)
    b, d, f = between(a, c), between(c, e), between(e, g)
    a, b, c, d = stepped(a, 7, odd), stepped(b, 7, odd), stepped(c, 7, odd), stepped(d, 7, odd)
    e, f, g = stepped(e, 7, odd), stepped(f, 7, odd), stepped(g, 7, odd)
    if exponent == 0:
        west = (b >> 13 & 0x11111111) | c >> 11 | (d >> 9 & 0x88888888)
        east = (d >> 13 & 0x11111111) | e >> 11 | (f >> 9 & 0x88888888)
        return bitmaps_of(west, east)
    a, b = stepped(a | b << 2, 6, even), stepped(b | c << 2, 6, even)
    c, d = stepped(c | d << 2, 6, even), stepped(d | e << 2, 6, even)
    e, f = stepped(e | f << 2, 6, even), stepped(f | g << 2, 6, even)
    if exponent == 1:
        return bitmaps_of((b | c << 2) >> 8, (d | e << 2) >> 8)
    a, b = stepped(a | b << 2, 5, odd), stepped(b | c << 2, 5, odd)
    c, d = stepped(c | d << 2, 5, odd), stepped(d | e << 2, 5, odd)
    e = stepped(e | f << 2, 5, odd)
    west = stepped(a | b << 2, 4, even) | stepped(b | c << 2, 4, even) << 2
    east = stepped(c | d << 2, 4, even) | stepped(d | e << 2, 4, even) << 2
    return bitmaps_of(west, east)


def strips_of(nodes: Array, south: int, north: int) -> tuple[int, int]:
    """The west and east halves of two leaves, one above the other."""
    a, b, c, d = quarters_of(nodes, south)
    e, f, g, h = quarters_of(nodes, north)
    return -a | -c << 16 | -e << 32 | -g << 48, -b | -d << 16 | -f << 32 | -h << 48


def between(west: int, east: int) -> int:
    return (west >> 2 & 0x3333333333333333) | (east & 0x3333333333333333) << 2


def stepped(strip: int, bitmaps: int, table: Array) -> int:
    """The next state of a strip's middle two columns, from its overlapping 4 × 4 bitmaps."""
    middle = 0
    if strip:
        for index in range(bitmaps):
            middle |= table[strip >> 8 * index & 0xFFFF] << 8 * index
    return middle


def bitmaps_of(west: int, east: int) -> tuple[int, int, int, int]:
    return -(west & 0xFFFF), -(east & 0xFFFF), -(west >> 16 & 0xFFFF), -(east >> 16 & 0xFFFF)

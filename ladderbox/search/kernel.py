"""The heart of the search: a second copy of the rules, on integers, and a breadth-first search.

It runs as it is, or as a copy that `compiling.py` makes with numba. All that is compiled is here, because
numba's cache does not notice a change in another file. Run as it is, `expand` is given the views of
`encoding.as_views`, so it can only read and write single items, and every number must fit in 64 bits.
A property test checks that its rules agree with those of `core`.

A *cell* is an index into the flattened grid, shell included. A *box* is its cell and then its kind, as bits,
so no box is 0. A *position* is its boxes in descending order, which makes crates interchangeable, packed
several to a 64-bit word, and one bit for whether the gates are open. Positions are numbered as they are
found, so their list is also the queue.

Boxes in different lanes never meet, and the same few boxes turn up in the same lane in position after
position. So each lane is run once, for both presses along it, and cached.

A *move* is a number: the four presses, then a walk to each bed, and then a walk out. Walks and climbs go by
the generous rule of `platformer/walking/reach.py`, so they have yet to be confirmed by flight.

A search may forbid some of the *events* of `core/events.py`. A move that has one then leads nowhere.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderbox.core import pieces

Ints = NDArray[np.int64]
Indices = NDArray[np.int32]

# A room with any other piece, or with any other field of `Board` or `Room` in use, is refused.
# Add a piece here only together with its rule below.
KNOWN_BLOCKS = (pieces.STONE, pieces.GATE)
KNOWN_BOXES = (pieces.CRATE, pieces.GOLD, pieces.IRON, pieces.CLOUD)
KNOWN_MARKERS = (pieces.TARGET, pieces.GLUE, pieces.BUTTON, pieces.BED)
KNOWN_FIELDS = {
    *("room", "placed", "mid_press"),
    *("grid", "windows", "markers", "headroom", "sandbox", "climb", "gates_open"),
}

# A box's kind is its index in KNOWN_BOXES, and a marker's bit is given by its index in KNOWN_MARKERS.
KIND_BITS = (len(KNOWN_BOXES) - 1).bit_length()
KIND_MASK = (1 << KIND_BITS) - 1
CRATE, GOLD, IRON, CLOUD = range(len(KNOWN_BOXES))
TARGET, GLUE, BUTTON, BED = (1 << bit for bit in range(len(KNOWN_MARKERS)))
# This bit is set in the cells of the shell, which tells a wall from stone. It leaves room for seven markers.
SHELL = 128
# An event is a bit of one word: first these for each kind of box in turn, and then the others.
KNOWN_ACTIONS = (
    *("hop_on_stone", "hop_on_box", "fall", "ride", "swept_off"),
    *("glued", "oddity", "carry", "step", "button", "stop_at_stone"),
)
KNOWN_EVENTS = ("gates", "walk", "sleep", "corner", "gold.leave", "crate.deliver")
_ACTIONS = len(KNOWN_ACTIONS)
_ON_STONE, _ON_BOX, _FALLS, _RIDES, _SWEPT = range(5)
_GLUED, _ODD, _CARRIES, _IS_STEP, _ON_BUTTON, _STOPS = range(5, _ACTIONS)
_GATES, _WALK, _SLEEP, _CORNER, _LEAVE, _DELIVER = (
    1 << len(KNOWN_BOXES) * _ACTIONS + bit for bit in range(len(KNOWN_EVENTS))
)
# This bit of a position's first word is set once the gates are open.
OPEN_BIT = 62

# These are what a cell can hold. The first three are as in `Fill`, and a shut gate is as stone.
AIR, STONE, WINDOW = 0, 1, 4
BOX, SLIDING_BOX = 2, 3
IDLE, MOVE, JUMP, FALL, STOPPED, GONE, RIDE = range(7)
# `expand` returns one of these to say why it stopped.
PAUSED, FULL, WON = range(3)
NONE = -1
_WIDEST = 66
# A lane with more boxes than fit in this is never cached, and its key must only not overflow.
_LANE_KEY_MASK = (1 << 61) - 1
# These are the rows of the scratch array. The last two are the first of four, one for each press.
_BOXES, _LANE_BOXES, _STATES, _LANE_KEYS, _LANE_SIZES, _LANES_USED, _SLOTS = range(7)
_BEFORE, _LAST_MOVES, _BARRED, _STARTS = 7, 8, 9, 10
_RESULTS, _KEYS = 11, 15
# These are the rows of the array for walks. The first two are for the two axes.
_FLOODED_TO, _STOOD, _STANDS, _FLOOD = 0, 2, 3, 4
_HASH_MULTIPLIER, _MIXING_SHIFT, _HALF_A_WORD = map(np.uint64, (0x9E3779B97F4A7C15, 29, 32))


class Layout(NamedTuple):
    """A room, as the kernel reads it."""

    cells: NDArray[np.uint8]  # [whether the gates are open, cell]
    markers: NDArray[np.uint8]  # for each cell, a bit for each marker in it
    lanes: NDArray[np.uint8]  # [axis, cell]: the cell's lane for N and S, and for E and W
    steps: Ints  # what N, E, S and W add to a cell
    up: int
    headroom: int
    target_count: int
    button_count: int  # 0 if there is no gate to open
    boxes: int
    bits: int  # the bits in one packed box
    per_word: int  # the boxes in one word
    beds: Ints  # their cells, in the order of the moves
    climb: bool
    forbidden: int  # a bit for each event


class SearchState(NamedTuple):
    """What the search has found so far."""

    positions: Ints  # [position, word]
    after: Indices  # [position, move]: where the move leads
    came_by: Indices  # position * moves + move, for the move that found it
    won: NDArray[np.bool_]
    table: Indices  # a hash table of positions
    lane_cache: Ints  # [slot]: a lane's boxes, and where they end after each of its two presses
    first_touch: Indices  # for each wall cell, the first position from which gold would leave by it
    walking: Ints  # [row, cell]: room for `_walk` to work in


def run_lane(
    room: Layout,
    opened: int,
    first_touch: Indices,
    position: int,
    boxes: Ints,
    count: int,
    step: int,
    scratch: Ints,
) -> bool:
    """Apply a press to `boxes[:count]`, all in one lane, as in docs/rules.md. A box that leaves becomes 0.

    Return whether it had a forbidden event.
    """
    cells, up, states, barred = room.cells[opened], room.up, scratch[_STATES], False
    # Sort the boxes into turn order: farthest along the press first, then lowest first.
    for i in range(count):
        box, j = boxes[i], i
        while j and _turn_order(boxes[j - 1], step, up) > _turn_order(box, step, up):
            boxes[j] = boxes[j - 1]
            j -= 1
        boxes[j] = box
        cells[box >> KIND_BITS], states[i] = BOX, IDLE
        # A rider can be held back at the very start too.
        scratch[_LAST_MOVES][i] = RIDE

    for i in range(count):
        scratch[_STARTS][i] = boxes[i]

    busy = True
    while busy:
        busy = False
        for i in range(count):
            scratch[_BEFORE][i] = boxes[i]
            state, cell, kind = states[i], boxes[i] >> KIND_BITS, boxes[i] & KIND_MASK
            if state == GONE:
                continue
            ahead, exit = cell + step, WINDOW if kind == GOLD else AIR
            hanging = cells[cell - up] == AIR and kind != CLOUD
            head_free = cells[cell + up] == AIR and kind != IRON and kind != CLOUD
            if head_free and room.headroom == 2:
                head_free = cells[cell + 2 * up] == AIR

            if state == STOPPED:
                to = cell - up if hanging else cell
            elif state in (MOVE, FALL) and hanging and cells[ahead - up] != SLIDING_BOX:
                state, to = FALL, cell - up
            elif cells[ahead] == AIR or cells[ahead] == exit:
                state, to = MOVE, ahead
            elif head_free and (cells[ahead + up] == AIR or cells[ahead + up] == exit):
                state, to = JUMP, cell + up
            else:
                state, to = STOPPED, cell
                if kind == GOLD and not barred:
                    # Had there been a window here, or a hop above, the box would have left by it.
                    for wall in range(ahead, ahead + (2 if head_free else 1) * up, up):
                        if first_touch[wall] == NONE:
                            first_touch[wall] = position

            busy |= to != cell or hanging
            cells[cell] = AIR
            if cells[to] == WINDOW:
                states[i], boxes[i] = GONE, 0
            else:
                states[i], boxes[i] = state, to << KIND_BITS | kind
                cells[to] = SLIDING_BOX if state == MOVE else BOX
                if to != cell and state != JUMP and room.markers[to] & GLUE:
                    states[i] = STOPPED
        if room.forbidden:
            barred |= _events_of_tick(room, cells, scratch, boxes, count, step) & room.forbidden != 0

    for i in range(count):
        if boxes[i]:
            cells[boxes[i] >> KIND_BITS] = AIR
    for i in range(count if room.forbidden else 0):
        ahead = (boxes[i] >> KIND_BITS) + step
        if (
            boxes[i] not in (0, scratch[_STARTS][i])
            and cells[ahead] != AIR
            and not room.markers[ahead] & SHELL
        ):
            barred |= _event(boxes[i], _STOPS) & room.forbidden != 0
    return barred


def _events_of_tick(
    room: Layout, cells: NDArray[np.uint8], scratch: Ints, boxes: Ints, count: int, step: int
) -> int:
    """Return the events of the tick that took a lane's boxes from `scratch[_BEFORE]` to `boxes`."""
    before, last, up, events = scratch[_BEFORE], scratch[_LAST_MOVES], room.up, 0
    for i in range(count):
        box, cell, carrier, ahead = before[i], before[i] >> KIND_BITS, 0, 0
        if not box:
            continue
        move, in_air = _move_between(box, boxes[i], step, up), cells[cell - up] in (AIR, BOX, SLIDING_BOX)
        for j in range(count):
            if before[j] >> KIND_BITS == cell - up:
                below = _move_between(before[j], boxes[j], step, up)
                carrier, in_air = before[j] if below == MOVE else 0, below != IDLE
            # The boxes that go earlier had moved by this one's turn.
            if (other := boxes[j] if j < i else before[j]) >> KIND_BITS == cell + step:
                ahead = other
        if move == IDLE and carrier and last[i] == RIDE:
            events |= _event(box, _SWEPT)
        if move != IDLE and room.markers[boxes[i] >> KIND_BITS] & GLUE:
            events |= _event(box, _GLUED)
        if move == FALL:
            events |= _event(box, _FALLS)
        elif move == JUMP and ahead:
            events |= _event(box, _ON_BOX) | _event(ahead, _IS_STEP)
        elif move == JUMP and cells[cell + step + up] != WINDOW:
            events |= _event(box, _ON_STONE)
        elif move == MOVE and carrier:
            move, events = RIDE, events | _event(box, _RIDES) | _event(carrier, _CARRIES)
        if (last[i] == JUMP and move == JUMP) or (last[i] == FALL and move == MOVE and in_air):
            events |= _event(box, _ODD)
        last[i] = move
    return events


def _move_between(before: int, after: int, step: int, up: int) -> int:
    way = (after >> KIND_BITS) - (before >> KIND_BITS)
    return MOVE if way == step or not after else JUMP if way == up else FALL if way else IDLE


def _event(box: int, action: int) -> int:
    return 1 << (box & KIND_MASK) * _ACTIONS + action


def _turn_order(box: int, step: int, up: int) -> int:
    """Return a box's sort key within its lane: a lower key acts earlier. Cells are in [y, x, z] order."""
    height, on_floor = divmod(box >> KIND_BITS, up)
    return (-on_floor if step > 0 else on_floor) * 64 + height


def expand(
    room: Layout, search: SearchState, scratch: Ints, head: int, count: int, stop: int, until_won: bool
) -> tuple[int, int, int]:
    """Try every move on the positions from `head` up to `stop`. Return why it ended, `head` and `count`."""
    boxes, results, keys, slots = scratch[_BOXES], scratch[_RESULTS:], scratch[_KEYS:], scratch[_SLOTS]
    mask, words, barred = (1 << room.bits) - 1, search.positions.shape[1], scratch[_BARRED]
    while head < min(count, stop):
        # A climb that counts as a win may yet fail to fly, so the search goes on past it.
        if not search.won[head] or (room.climb and _holds_gold(room, search, head)):
            size, opened = 0, search.positions[head, 0] >> OPEN_BIT
            for number in range(words):
                word = search.positions[head, number] & (1 << OPEN_BIT) - 1
                while word:
                    boxes[size], word, size = word & mask, word >> room.bits, size + 1
            for axis in range(2):
                _press_both_ways(room, search, scratch, head, opened, size, axis)

            for press in range(4):
                open_after = opened
                if (
                    room.button_count
                    and not opened
                    and _on_buttons(room, results[press]) == room.button_count
                ):
                    open_after = 1
                    events = _drop_through_gates(room, results[press], scratch[_LANE_BOXES])
                    barred[press] |= events & room.forbidden
                if room.forbidden & (_LEAVE | _DELIVER):
                    barred[press] |= _gains(room, boxes, size, results[press]) & room.forbidden
                _pack(room, results[press], keys[press][:words])
                keys[press][0] |= open_after << OPEN_BIT
                slots[press] = _home_slot(search, keys[press])
            # In a large search each look-up misses the cache. Read all four now, to wait for them together.
            for press in range(4):
                slots[4 + press] = search.positions[max(0, search.table[slots[press]]), 0]

            for press in range(4):
                if barred[press]:
                    continue
                slot = _slot_of(search, keys[press], slots[press])
                if search.table[slot] == NONE:
                    if count == len(search.won):
                        return FULL, head, count
                    count += 1
                    if (
                        _add(room, search, count - 1, slot, keys[press], results[press], head, press)
                        and until_won
                    ):
                        return WON, head, count
                search.after[head, press] = search.table[slot]
            if len(room.beds) and not room.forbidden & _WALK:
                for i in range(size, room.boxes):
                    boxes[i] = 0
                outcome, count = _try_walks(room, search, scratch, head, count, until_won)
                if outcome != PAUSED:
                    return outcome, head, count
        head += 1
    return PAUSED, head, count


def _add(
    room: Layout,
    search: SearchState,
    position: int,
    slot: int,
    key: Ints,
    boxes: Ints,
    before: int,
    move: int,
) -> bool:
    """Record a new position, which a move from the one `before` has found. Return whether it is won."""
    for word in range(search.positions.shape[1]):
        search.positions[position, word] = key[word]
    search.table[slot], search.came_by[position] = position, before * search.after.shape[1] + move
    for each in range(search.after.shape[1]):
        search.after[position, each] = position
    won = _is_won(room, boxes) or (room.climb and _walk(room, search, position, boxes))
    search.won[position] = won
    return won


def _try_walks(
    room: Layout, search: SearchState, scratch: Ints, head: int, count: int, until_won: bool
) -> tuple[int, int]:
    """Make every walk from the position whose boxes are in `scratch`. Return why it ended, and `count`."""
    boxes, result, key = scratch[_BOXES], scratch[_RESULTS], scratch[_KEYS][: search.positions.shape[1]]
    out, stood = _walk(room, search, head, boxes) and not room.forbidden & _LEAVE, search.walking[_STOOD]
    for walk in range(len(room.beds) + 1):
        gold = 0 if walk == len(room.beds) else room.beds[walk] << KIND_BITS | GOLD
        if stood[gold >> KIND_BITS] >= stood[1] and not room.forbidden & _SLEEP if gold else out:
            for i in range(room.boxes):
                _insert(result, i, gold if boxes[i] & KIND_MASK == GOLD else boxes[i])
            _pack(room, result, key)
            key[0] |= search.positions[head, 0] >> OPEN_BIT << OPEN_BIT
            slot = slot_for(search, key)
            if search.table[slot] == NONE:
                if count == len(search.won):
                    return FULL, count
                count += 1
                if _add(room, search, count - 1, slot, key, result, head, 4 + walk) and until_won:
                    return WON, count
            search.after[head, 4 + walk] = search.table[slot]
    return PAUSED, count


def _walk(room: Layout, search: SearchState, position: int, boxes: Ints) -> bool:
    """Mark every cell in which the gold box could stand if it woke. Return whether it could touch a window.

    The mark is the number in `walking[_STOOD, 0]`. It grows at each go, so that nothing has to be cleared,
    and the next cell keeps the least mark of this call.
    """
    cells = room.cells[search.positions[position, 0] >> OPEN_BIT]
    stood, stands = search.walking[_STOOD], search.walking[_STANDS]
    stood[0] = stood[1] = stood[0] + 64
    gold = golds = 0
    for box in boxes[: room.boxes]:
        if box & KIND_MASK == GOLD:
            gold, golds = box >> KIND_BITS, golds + 1
    if golds != 1 or not (room.climb or room.markers[gold] & BED):
        return False
    for box in boxes[: room.boxes]:
        if box and box & KIND_MASK != GOLD:
            cells[box >> KIND_BITS] = BOX
    out, straight = False, room.climb or room.forbidden & _CORNER != 0
    # A climb tries each lane on its own. A walk has one go, and turns wherever it stands.
    for go in range(0 if cells[gold + room.up] == BOX else 1 + straight):
        stood[0] += 64
        stands[0], stood[gold], done, count = gold, stood[0], 0, 1
        while done < count:
            for axis in range(2):
                if axis == go or not straight:
                    count, touched = _jump(room, search, cells, position, stands[done], axis, count)
                    out |= touched
            done += 1
    for box in boxes[: room.boxes]:
        if box:
            cells[box >> KIND_BITS] = AIR
    return out


def _jump(
    room: Layout,
    search: SearchState,
    cells: NDArray[np.uint8],
    position: int,
    stand: int,
    axis: int,
    count: int,
) -> tuple[int, bool]:
    """Flood a lane from a cell, two rows up. Return the new count of stands, and whether it met a window."""
    walking, up, step = search.walking, room.up, room.steps[axis]
    flooded_to, stood, flood = walking[_FLOODED_TO + axis], walking[_STOOD], walking[_FLOOD]
    top = stand // up + 2
    flood[0], done, size, touched = stand, 0, int(flooded_to[stand] < stood[0] + top), False
    while done < size:
        cell, done = flood[done], done + 1
        if cells[cell - up] != AIR and stood[cell] != stood[0]:
            stood[cell], walking[_STANDS][count], count = stood[0], cell, count + 1
        for to in cell + step, cell - step, cell - up, cell + up:
            if cells[to] == AIR and to // up <= top and flooded_to[to] < stood[0] + top:
                flooded_to[to], flood[size], size = stood[0] + top, to, size + 1
        for ahead in cell + step, cell - step:
            for wall in range(ahead, ahead + (2 if cells[cell + up] == AIR else 1) * up, up):
                touched |= cells[wall] == WINDOW
                if search.first_touch[wall] == NONE:
                    search.first_touch[wall] = position
    return count, touched


def _holds_gold(room: Layout, search: SearchState, position: int) -> bool:
    for word in range(search.positions.shape[1]):
        for place in range(room.per_word):
            if search.positions[position, word] >> (room.bits * place) & KIND_MASK == GOLD:
                return True
    return False


def _press_both_ways(
    room: Layout, search: SearchState, scratch: Ints, position: int, opened: int, size: int, axis: int
) -> None:
    """Fill in the boxes after N and S, or after E and W, in descending order."""
    boxes, lane_boxes, barred = scratch[_BOXES], scratch[_LANE_BOXES], scratch[_BARRED]
    keys, sizes, used = scratch[_LANE_KEYS], scratch[_LANE_SIZES], scratch[_LANES_USED]
    bits, mask, lanes, cache = room.bits, (1 << room.bits) - 1, 0, search.lane_cache
    lane_of = room.lanes[axis]
    for i in range(size):
        lane = lane_of[boxes[i] >> KIND_BITS]
        used[lanes] = lane
        lanes += sizes[lane] == 0
        keys[lane], sizes[lane] = keys[lane] << bits & _LANE_KEY_MASK | boxes[i], sizes[lane] + 1

    done = barred[axis] = barred[axis + 2] = 0
    for lane in used[:lanes]:
        key, count = keys[lane] << 2 | opened << 1 | axis, sizes[lane]
        keys[lane] = sizes[lane] = 0
        slot = _hash(key) & (len(cache) - 1)
        fits = count <= room.per_word
        known = fits and cache[slot, 0] == key
        if known:
            ends, other_ends = cache[slot, 1], cache[slot, 2]
            barred[axis] |= ends < 0
            barred[axis + 2] |= other_ends < 0
            for i in range(done, done + count):
                _insert(scratch[_RESULTS + axis], i, ends & mask)
                _insert(scratch[_RESULTS + axis + 2], i, other_ends & mask)
                ends, other_ends = ends >> bits, other_ends >> bits
        for way in range(0 if known else 2):
            press, found = axis + 2 * way, 0
            for i in range(size):
                lane_boxes[found] = boxes[i]
                found += lane_of[boxes[i] >> KIND_BITS] == lane
            bars = run_lane(
                room, opened, search.first_touch, position, lane_boxes, count, room.steps[press], scratch
            )
            barred[press] |= bars
            ends = 0
            for i in range(count):
                _insert(scratch[_RESULTS + press], done + i, lane_boxes[i])
                ends = ends << bits | lane_boxes[i]
            if fits:
                # The sign bit is spare, and records that the press is barred.
                cache[slot, 0], cache[slot, 1 + way] = key, ends | -int(bars) << 63
        done += count
    for i in range(size, room.boxes):
        scratch[_RESULTS + axis][i] = scratch[_RESULTS + axis + 2][i] = 0


def _gains(room: Layout, before: Ints, size: int, after: Ints) -> int:
    """Return the events that show in where the boxes end: gold has left, or a crate is delivered."""
    events = 0 if size == 0 or after[size - 1] else _LEAVE
    for box in after[:size]:
        new = box & KIND_MASK == CRATE and room.markers[box >> KIND_BITS] & TARGET != 0
        for old in before[:size]:
            new &= old != box
        events |= _DELIVER if new else 0
    return events


def _on_buttons(room: Layout, boxes: Ints) -> int:
    count = 0
    for box in boxes[: room.boxes]:
        count += room.markers[box >> KIND_BITS] & BUTTON != 0
    return count


def _drop_through_gates(room: Layout, boxes: Ints, dropped: Ints) -> int:
    """Drop every box but the clouds to rest, with the gates open, in order. Return the events."""
    cells, events = room.cells[1], _GATES
    # The boxes are in descending order, so the lowest is the last.
    for i in range(room.boxes):
        cell, kind = boxes[room.boxes - 1 - i] >> KIND_BITS, boxes[room.boxes - 1 - i] & KIND_MASK
        if cell:
            if room.markers[cell] & BUTTON:
                events |= _event(kind, _ON_BUTTON)
            while kind != CLOUD and cells[cell - room.up] == AIR:
                cell -= room.up
                events |= _event(kind, _FALLS) | (_event(kind, _GLUED) if room.markers[cell] & GLUE else 0)
            cells[cell] = BOX
        _insert(dropped, i, cell << KIND_BITS | kind)
    for i in range(room.boxes):
        boxes[i] = dropped[i]
        if boxes[i]:
            cells[boxes[i] >> KIND_BITS] = AIR
    return events


def _insert(boxes: Ints, count: int, box: int) -> None:
    """Insert a box in descending order. With min and max there is no branch to mispredict."""
    for i in range(count):
        boxes[i], box = max(boxes[i], box), min(boxes[i], box)
    boxes[count] = box


def _pack(room: Layout, boxes: Ints, key: Ints) -> None:
    for word in range(len(key)):
        first, packed = word * room.per_word, 0
        for i in range(min(room.per_word, room.boxes - first)):
            packed |= boxes[first + i] << (room.bits * i)
        key[word] = packed


def _is_won(room: Layout, boxes: Ints) -> bool:
    gold = filled = 0
    for box in boxes[: room.boxes]:
        gold += box & KIND_MASK == GOLD
        filled += (box & KIND_MASK == CRATE) & (room.markers[box >> KIND_BITS] & TARGET != 0)
    return gold == 0 and filled == room.target_count


def _hash(number: int) -> int:
    unsigned = np.uint64(number)
    return np.int64((unsigned ^ unsigned >> _MIXING_SHIFT) * _HASH_MULTIPLIER >> _HALF_A_WORD)  # type: ignore[return-value]


def _home_slot(search: SearchState, key: Ints) -> int:
    slot = 0
    for word in range(search.positions.shape[1]):
        slot = _hash(key[word] + (slot << 24))
    return slot & (len(search.table) - 1)


def _slot_of(search: SearchState, key: Ints, slot: int) -> int:
    """Return what `slot_for` does, given the position's home slot."""
    words = search.positions.shape[1]
    while True:
        slot &= len(search.table) - 1
        held = search.table[slot]
        if held == NONE:
            return slot
        differs = 0
        for word in range(words):
            differs |= search.positions[held, word] ^ key[word]
        if not differs:
            return slot
        slot += 1


def slot_for(search: SearchState, key: Ints) -> int:
    """Return the slot of the hash table that holds a position, or else the empty one where it belongs."""
    return _slot_of(search, key, _home_slot(search, key))


def rebuild_table(search: SearchState, count: int) -> None:
    """Enter the first `count` positions in the hash table, which must be empty."""
    for position in range(count):
        search.table[slot_for(search, search.positions[position])] = position


def reverse_moves(after: Indices, starts: Ints, sources: Indices) -> None:
    """List the positions that lead to each position p, as `sources[starts[p] : starts[p + 1]]`."""
    for position in range(len(after)):
        for move in range(after.shape[1]):
            starts[after[position, move]] += 1
    for position in range(len(after)):
        starts[position + 1] += starts[position]
    for position in range(len(after)):
        for move in range(after.shape[1]):
            starts[after[position, move]] -= 1
            sources[starts[after[position, move]]] = position


def fill_distances(starts: Ints, sources: Indices, queue: Indices, count: int, distance: Indices) -> None:
    """Fill in each position's distance to a win, searching backwards from the wins in `queue[:count]`."""
    head = 0
    while head < count:
        position = queue[head]
        for source in sources[starts[position] : starts[position + 1]]:
            if distance[source] == NONE:
                distance[source], queue[count] = distance[position] + 1, source
                count += 1
        head += 1


def try_blindly(
    after: Indices, won: NDArray[np.bool_], seen: Indices, path: Indices, tries: Ints, state: Ints, most: int
) -> None:
    """Make random moves to positions that a run has not seen, and undo when there is none, until it wins.

    Count each run's in `tries`, and pause after `most`. `state` has the runs done and the length of the path.
    """
    run, depth = state[0], state[1]
    for _ in range(most):
        position, unseen = path[depth], 0
        if won[position]:
            run, depth = run + 1, 0
            if run == len(tries):
                break
            continue
        seen[position] = run
        for move in range(after.shape[1]):
            unseen += seen[after[position, move]] != run
        # A hash serves for random numbers, so that they are the same plain or compiled.
        pick = _hash(_hash((run << 32) + tries[run]) + tries[run]) * unseen >> 32
        depth += 1 if unseen else -1
        tries[run] += 1
        for move in range(after.shape[1]):
            if seen[after[position, move]] != run:
                if pick == 0:
                    path[depth] = after[position, move]
                pick -= 1
    state[0], state[1] = run, depth


def cells_stood_in(search: SearchState) -> Ints:
    """Return the cells in which the gold box has stood on any walk so far."""
    return np.flatnonzero(search.walking[_STOOD, 2:]) + 2


def new_scratch(boxes: int) -> Ints:
    """Return the rows for the kernel to work in, since it makes no arrays of its own."""
    return np.zeros((_KEYS + 4, max(boxes, _WIDEST) + 1), np.int64)


def new_walking(room: Layout) -> Ints:
    """Return the rows for `_walk` to work in, which are empty for a room that has no walks."""
    return np.zeros((_FLOOD + 1, len(room.markers) + 1 if room.climb or len(room.beds) else 0), np.int64)

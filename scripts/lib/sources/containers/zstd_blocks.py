"""Decodes Zstandard blocks in plain Python. Section numbers are RFC 8878's.

Damage shows as ValueError or LookupError, mostly unprompted: a read past a stream's end is a negative shift or a
bad index. That keeps checks out of the two hot loops.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from lib.sources.containers.zstd_format import COMPRESSED, MAX_BLOCK_BYTES, RAW, REPEATED

TYPE_CHECKING = False
if TYPE_CHECKING:
    # For each state: its value's base, extra bits and their mask, then the same three for the next state.
    Table = list[tuple[int, ...]]

_number = int.from_bytes
_REFILL_BYTES = 24


class _Code:
    """How one field of a sequence is coded (3.1.1.3.2)."""

    def __init__(self, first: int, extra_bits: Sequence[int], max_log: int, default_counts: Sequence[int] = ()) -> None:
        bases = accumulate((1 << bits for bits in extra_bits), initial=first)
        self.values = [(base, bits, (1 << bits) - 1) for base, bits in zip(bases, extra_bits)]
        self.max_log = max_log
        self.default = self._table(default_counts)

    def read_table(self, data: bytes, at: int) -> tuple[Table, int]:
        """The table that is described at `at` (4.1.1), and where the description ends."""
        bits = _number(data[at : at + 128], "little")
        log, used = (bits & 15) + 5, 4
        _require(log <= self.max_log)
        counts: list[int] = []
        left = 1 << log
        while left:
            width = (left + 1).bit_length()
            half, spare = 1 << (width - 1), (1 << width) - 2 - left
            value = bits >> used & (2 * half - 1)
            if value & (half - 1) < spare:
                value, used = value & (half - 1), used + width - 1
            else:
                value, used = value - spare if value >= half else value, used + width
            counts.append(value - 1)
            left -= abs(value - 1)
            zeros = 3 if value == 1 else 0
            while zeros == 3:
                zeros, used = bits >> used & 3, used + 2
                counts += [0] * zeros
        _require(len(counts) <= len(self.values))
        return self._table(counts), at + (used + 7) // 8

    def _table(self, counts: Sequence[int]) -> Table:
        size = sum(map(abs, counts))
        rare = [symbol for symbol, count in enumerate(counts) if count < 0]
        free = size - len(rare)
        step = (size >> 1) + (size >> 3) + 3
        cells = [cell for cell in map((size - 1).__and__, range(0, size * step, step)) if cell < free]
        table: Table = [()] * size
        width, taken = size.bit_length(), 0
        for value, count in zip(self.values, counts):
            if count > 0:
                for rank, cell in enumerate(sorted(cells[taken : taken + count]), count):
                    bits = width - rank.bit_length()
                    table[cell] = value + ((rank << bits) - size, bits, (1 << bits) - 1)
                taken += count
        table[free:] = [self.values[symbol] + (0, width - 1, size - 1) for symbol in reversed(rare)]
        return table


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("damaged block")


_LITERAL_LENGTHS = _Code(
    0,
    [0] * 16 + [1, 1, 1, 1, 2, 2, 3, 3, 4, *range(6, 17)],
    9,
    [4, 3] + [2] * 11 + [1] * 3 + [2] * 9 + [3, 2] + [1] * 5 + [-1] * 4,
)
_OFFSETS = _Code(1, range(32), 8, [1] * 6 + [2] * 3 + [1] * 15 + [-1] * 5)
_MATCH_LENGTHS = _Code(
    3, [0] * 32 + [1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, *range(7, 17)], 9, [1, 4, 3] + [2] * 6 + [1] * 37 + [-1] * 7
)
_WEIGHTS = _Code(0, [0] * 12, 6)


class BlockDecoder:
    """The blocks of one frame. Each may reuse the output, tables and offsets of those before it."""

    def __init__(self, window: int) -> None:
        self._window = window
        self._output = bytearray()
        self._huffman = (b"", b"")
        self._tables: list[Table] = [[], [], []]
        self._recent_offsets = (1, 4, 8)

    def decode(self, kind: int, size: int, body: bytes) -> bytes:
        output = self._output
        del output[: max(len(output) - self._window, 0)]
        start = len(output)
        if kind == COMPRESSED:
            self._sequences(body, *self._literals(body))
        else:
            output += body * size if kind == REPEATED else body
        _require(len(output) - start <= min(self._window, MAX_BLOCK_BYTES))
        return bytes(output[start:])

    def _literals(self, block: bytes) -> tuple[bytes, int]:
        """3.1.1.3.1: the literals, and where their section ends."""
        kind, form, header = block[0] & 3, block[0] >> 2 & 3, _number(block[:5], "little")
        if kind < COMPRESSED:
            at = (1, 2, 1, 3)[form]
            size = header % (1 << 8 * at) >> (3 if at == 1 else 4)
            return (block[at : at + size], at + size) if kind == RAW else (block[at : at + 1] * size, at + 1)
        at, width = ((3, 10), (3, 10), (4, 14), (5, 18))[form]
        packed_size, size = divmod((header >> 4) % (1 << 2 * width), 1 << width)
        end = at + packed_size
        if kind == COMPRESSED:
            self._huffman, at = _read_huffman(block, at)
        edges, sizes = [at], [size]
        if form:
            edges = list(
                accumulate((_number(block[n : n + 2], "little") for n in (at, at + 2, at + 4)), initial=at + 6)
            )
            quarter = (size + 3) // 4
            sizes = [quarter, quarter, quarter, size - 3 * quarter]
        streams = [_huffman_stream(block[start:stop], *self._huffman) for start, stop in zip(edges, [*edges[1:], end])]
        _require(list(map(len, streams)) == sizes)
        return b"".join(streams), end

    def _sequences(self, block: bytes, literals: bytes, at: int) -> None:
        """3.1.1.3.2"""
        count, at = block[at], at + 1
        if count == 255:
            count, at = block[at] + (block[at + 1] << 8) + 0x7F00, at + 2
        elif count >= 128:
            count, at = (count - 128 << 8) + block[at], at + 1
        if not count:
            _require(at == len(block))
            self._output += literals
            return
        modes, at = block[at], at + 1
        _require(not modes & 3)
        for number, code in enumerate((_LITERAL_LENGTHS, _OFFSETS, _MATCH_LENGTHS)):
            mode = modes >> (6 - 2 * number) & 3
            if mode == 0:
                self._tables[number] = code.default
            elif mode == REPEATED:
                self._tables[number], at = [code.values[block[at]] + (0, 0, 0)], at + 1
            elif mode == COMPRESSED:
                self._tables[number], at = code.read_table(block, at)
        self._execute(block[at:], count, literals)

    def _execute(self, stream: bytes, count: int, literals: bytes) -> None:
        """3.1.1.4 and 3.1.1.5. The stream is read from its end: `bits` holds the next `left` bits of it."""
        output, (runs, offsets, matches) = self._output, self._tables
        offset, second, third = self._recent_offsets
        _require(stream[-1])
        stream = bytes(4) + stream  # the last sequence updates no states; this gives the loop bits to do so with
        at = max(len(stream) - _REFILL_BYTES, 0)
        bits = _number(stream[at:], "little")
        left = bits.bit_length() - 1
        states = []
        for table in self._tables:
            left -= len(table).bit_length() - 1
            states.append(bits >> left & len(table) - 1)
        run_state, offset_state, match_state = states
        size, taken = len(output), 0
        limit = size + MAX_BLOCK_BYTES
        for _ in range(count):
            if left < 90 and at:  # one sequence takes 89 bits at most
                _require(size <= limit)
                more = stream[max(at - _REFILL_BYTES, 0) : at]
                bits = (bits & (1 << left) - 1) << 8 * len(more) | _number(more, "little")
                left, at = left + 8 * len(more), at - len(more)
            code, extra, mask, offset_state, offset_bits, offset_mask = offsets[offset_state]
            left -= extra
            code += bits >> left & mask
            match, extra, mask, match_state, match_bits, match_mask = matches[match_state]
            if extra:
                left -= extra
                match += bits >> left & mask
            run, extra, mask, run_state, run_bits, run_mask = runs[run_state]
            if extra:
                left -= extra
                run += bits >> left & mask
            update_bits = run_bits + match_bits + offset_bits
            left -= update_bits
            update = bits >> left & 0x3FFFFFF
            offset_state += update & offset_mask
            update >>= offset_bits
            match_state += update & match_mask
            run_state += update >> match_bits & run_mask

            if run:
                output += literals[taken : taken + run]
                taken += run
                size += run
            if code > 3:
                offset, second, third = code - 3, offset, second
            elif (code := code if run else code + 1) == 2:
                offset, second = second, offset
            elif code > 2:
                offset, second, third = third if code == 3 else offset - 1, offset, second
            start = size - offset
            if start < 0:
                raise ValueError("a match lies before the window")
            if match <= offset:
                output += output[start : start + match]
            else:
                _require(offset and size == len(output))
                output += (output[start:] * (match // offset + 1))[:match]
            size += match
        _require(8 * at + left + update_bits == 32 and taken <= len(literals))
        output += literals[taken:]
        self._recent_offsets = offset, second, third


def _read_huffman(block: bytes, at: int) -> tuple[tuple[bytes, bytes], int]:
    """4.2.1: the symbol and the code length for each value of the next bits, and where the description ends."""
    header, at = block[at], at + 1
    if header < 128:
        end = at + header
        table, at = _WEIGHTS.read_table(block, at)
        weights = _coded_weights(block[at:end], table)
    else:
        end = at + (header - 126) // 2
        weights = [half for byte in block[at:end] for half in divmod(byte, 16)][: header - 127]
    total = sum(1 << weight >> 1 for weight in weights)
    depth = total.bit_length()
    rest = (1 << depth) - total
    _require(0 < depth <= 11 and not rest & (rest - 1))
    weights.append(rest.bit_length())
    _require(1 in weights)  # or no code would be `depth` bits long
    order = sorted((weight, symbol) for symbol, weight in enumerate(weights) if weight)
    symbols = b"".join([bytes((symbol,)) * (1 << weight >> 1) for weight, symbol in order])
    lengths = bytes([depth + 1 - weight for weight in weights]).ljust(256)
    return (symbols, symbols.translate(lengths)), end


def _coded_weights(stream: bytes, table: Table) -> list[int]:
    """4.2.1.2: two states take turns until the bits run out."""
    _require(stream[-1])
    bits, log = _number(stream, "little"), len(table).bit_length() - 1
    left = bits.bit_length() - 1 - 2 * log
    state, other = divmod((bits >> left) % (1 << 2 * log), 1 << log)
    weights: list[int] = []
    while len(weights) < 254:
        weight, _, _, base, width, mask = table[state]
        weights.append(weight)
        left -= width
        if left < 0:
            return [*weights, table[other][0]]
        state, other = other, base + (bits >> left & mask)
    raise ValueError("too many weights")


def _huffman_stream(stream: bytes, symbols: bytes, lengths: bytes) -> bytes:
    """4.2.2. `left` counts the bits in hand beyond those of the next look-up."""
    _require(stream[-1] and symbols)
    mask = len(symbols) - 1
    depth = mask.bit_length()
    found = bytearray()
    bits, left = stream[-1], stream[-1].bit_length() - 1 - depth
    backwards = stream[-2::-1] if len(stream) > 1 else b""
    for at in range(0, len(backwards) + _REFILL_BYTES, _REFILL_BYTES):
        more = backwards[at : at + _REFILL_BYTES]
        width = 8 * len(more) or depth - 1  # zeros, in the end, to look the last codes up with
        bits = (bits & 0x7FF) << width | _number(more, "big")
        left += width
        while left >= 0:
            index = bits >> left & mask
            found.append(symbols[index])
            left -= lengths[index]
    _require(left == -1)
    return bytes(found)

"""XXH64 with seed 0, the checksum of a Zstandard frame."""

from __future__ import annotations

_P1, _P2, _P3 = 0x9E3779B185EBCA87, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9
_P4, _P5 = 0x85EBCA77C2B2AE63, 0x27D4EB2F165667C5
_WORD = (1 << 64) - 1
# The four accumulators lie 128 bits apart in one integer, so that one multiplication serves them all.
_SHIFTS = (0, 128, 256, 384)
_LANES = sum(_WORD << shift for shift in _SHIFTS)
_START = sum((value & _WORD) << shift for value, shift in zip((_P1 + _P2, _P2, 0, -_P1), _SHIFTS))


class Xxh64:
    def __init__(self) -> None:
        self._lanes = _START
        self._rest = b""
        self._size = 0

    def update(self, data: bytes) -> None:
        self._size += len(data)
        data = self._rest + data
        whole = len(data) & ~31
        self._rest = data[whole:]
        spread = bytearray(2 * whole)
        for byte in range(8):
            spread[byte::16] = data[byte:whole:8]
        number, lanes = int.from_bytes, self._lanes
        products = (number(spread, "little") * _P2).to_bytes(2 * whole, "little")
        for at in range(0, 2 * whole, 64):
            lanes = lanes + number(products[at : at + 64], "little") & _LANES
            lanes = ((lanes << 31 | lanes >> 33) & _LANES) * _P1 & _LANES
        self._lanes = lanes

    def value(self) -> int:
        result = _P5
        if self._size >= 32:
            lanes = [self._lanes >> shift & _WORD for shift in _SHIFTS]
            result = sum(map(_rotate, lanes, (1, 7, 12, 18)))
            for lane in lanes:
                result = (result ^ _round(lane)) * _P1 + _P4
        result += self._size
        rest = self._rest
        while len(rest) >= 8:
            result, rest = _rotate(result ^ _round(int.from_bytes(rest[:8], "little")), 27) * _P1 + _P4, rest[8:]
        if len(rest) >= 4:
            result, rest = _rotate(result ^ int.from_bytes(rest[:4], "little") * _P1, 23) * _P2 + _P3, rest[4:]
        for byte in rest:
            result = _rotate(result ^ byte * _P5, 11) * _P1
        for shift, prime in ((33, _P2), (29, _P3), (32, 1)):
            result &= _WORD
            result = (result ^ result >> shift) * prime
        return result


def _rotate(value: int, bits: int) -> int:
    value &= _WORD
    return (value << bits | value >> (64 - bits)) & _WORD


def _round(value: int) -> int:
    return _rotate(value * _P2, 31) * _P1

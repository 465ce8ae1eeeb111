"""The one hash behind ids and file names. Its recipe is part of the archive format."""

from _blake2 import blake2b  # hashlib's own, without the milliseconds that loading OpenSSL adds to every start


def digest(*parts: str) -> int:
    """64 bits, signed, as SQLite stores integers."""
    data = "\0".join(parts).encode("utf-8", "surrogatepass")
    return int.from_bytes(blake2b(data, digest_size=8).digest(), "big", signed=True)


def message_id(source: str, key: str) -> int:
    return digest(source, key)


def to_hex(value: int) -> str:
    return value.to_bytes(8, "big", signed=True).hex()


def from_hex(text: str) -> int:
    return int.from_bytes(bytes.fromhex(text), "big", signed=True)

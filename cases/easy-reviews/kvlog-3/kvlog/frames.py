"""The format of segment files: checksummed frames, one record in each."""

import struct
import zlib
from typing import BinaryIO, NamedTuple

CHECK = struct.Struct(">I")
HEAD = struct.Struct(">QBII")
DELETED, CONTINUED = 1, 2


class CorruptError(Exception):
    """Stored data is damaged."""


class Record(NamedTuple):
    """A value of None is a deletion."""

    seq: int
    key: bytes
    value: bytes | None


def encode(record: Record, continued: bool = False) -> bytes:
    value = b"" if record.value is None else record.value
    flags = (DELETED if record.value is None else 0) | (CONTINUED if continued else 0)
    body = HEAD.pack(record.seq, flags, len(record.key), len(value)) + record.key + value
    return CHECK.pack(zlib.crc32(body)) + body


def decode(file: BinaryIO) -> tuple[Record, bool] | None:
    """Read a record and whether its commit continues. Return None if no sound frame is next."""
    check, head = file.read(CHECK.size), file.read(HEAD.size)
    if len(head) < HEAD.size:
        return None
    seq, flags, key_size, value_size = HEAD.unpack(head)
    key, value = file.read(key_size), file.read(value_size)
    if CHECK.pack(zlib.crc32(head + key + value)) != check:
        return None
    return Record(seq, key, None if flags & DELETED else value), bool(flags & CONTINUED)

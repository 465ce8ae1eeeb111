"""What Zstandard's frames and blocks share. It stands apart because only old Pythons load the block decoder."""

MAX_BLOCK_BYTES = 128 * 1024
RAW, REPEATED, COMPRESSED = range(3)  # kinds of block, and of the literals in one

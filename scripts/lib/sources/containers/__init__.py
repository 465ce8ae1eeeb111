"""The kinds of file that transcripts come in: JSON Lines, JSON, zip, zstd and SQLite."""

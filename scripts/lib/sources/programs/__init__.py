"""One reader for each program's transcripts."""

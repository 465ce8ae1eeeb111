"""Reads the archive: scope, query, ranking, brief and rendering. Nothing here writes to disk."""

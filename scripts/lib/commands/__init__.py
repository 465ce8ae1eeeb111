"""What session_to_sqlite.py, cleanup.py and secure_fs.py do, one module for each mode."""

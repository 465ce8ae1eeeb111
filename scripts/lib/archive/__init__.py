"""The archive folder and its files: permissions, schema, writing, reading and erasing. It knows no host."""

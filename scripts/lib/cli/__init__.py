"""The arguments and output of the four scripts, one module each."""

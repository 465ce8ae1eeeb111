"""The arguments and output of the four scripts, one module each."""

import atexit
import gc

# These programs make few cycles. Looking for them while importing, and again at exit, took a tenth of a search.
gc.set_threshold(100_000)
atexit.register(gc.freeze)

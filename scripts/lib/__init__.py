"""Shared code of the four scripts. Data flows one way: sources, redaction, archive, recall.

Start-up time is most of what a hook or a search costs. So modules import what a rare path needs inside that path,
and `typing` only under `TYPE_CHECKING`.
"""

VERSION = "0.1.0"

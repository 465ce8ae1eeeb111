"""The agents that this skill runs in. records.py says what is particular to each; the other modules act on that."""

from lib.hosts.records import HOSTS, resume_command

__all__ = ["HOSTS", "resume_command"]

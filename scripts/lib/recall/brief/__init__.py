"""What an agent needs to carry on after compaction, or to start a session."""

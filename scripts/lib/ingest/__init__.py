"""A transcript becomes a batch that may be stored: chosen, placed, identified, given its actions, and cleaned."""

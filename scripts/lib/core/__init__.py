"""What every layer shares: messages, actions, projects, ids, errors, paths, times, private files and display."""

"""The answers that are lists or whole messages, one module for each."""

"""Hooks and their set-up, one small module for each host."""

"""Keeping data, and reading it back from storage or from a file."""

"""Findings and numbers as words, for the page and the command alike."""

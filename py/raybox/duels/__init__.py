"""Duels by link: a run, its link, the tables of runs, and how those are stored."""

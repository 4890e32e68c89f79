"""Matches on one device: their rules, Raybox as an opponent, and how they are stored."""

"""Patterns, rules and the tally as taught."""

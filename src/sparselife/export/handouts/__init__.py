"""Figures to print or hand out: worksheets, and the tables of a rule."""

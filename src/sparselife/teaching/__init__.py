"""The tally for a class: its stages as data, and a checker for students' code."""

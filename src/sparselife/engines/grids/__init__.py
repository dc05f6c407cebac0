"""Bounded grids: on top of an engine for the endless plane, or whole in one integer."""

"""Patterns as text and files, and the library of classics."""

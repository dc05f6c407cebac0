"""Boards that need no kernel: an HTML file, a cell output, and a module for MyST."""

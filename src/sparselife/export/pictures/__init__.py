"""Patterns as pictures. `scene` lists the shapes, and `vector` and `raster` each draw that list."""

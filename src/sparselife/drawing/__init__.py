"""SVG elements, and figures made of labelled squares, for `teaching` and `export`."""

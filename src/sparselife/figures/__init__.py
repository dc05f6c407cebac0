"""SVG elements, and figures made of labelled squares, for traces, reports and handouts."""

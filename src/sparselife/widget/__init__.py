"""The widget: the only layer that knows of ipywidgets."""

"""A JupyterLite site on which notebooks run with sparselife. Needs the `site` extra."""

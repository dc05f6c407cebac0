"""The notebooks that come with the package."""

from pathlib import Path

FIRST_NOTEBOOK = "tour.ipynb"


def packaged_notebooks() -> Path:
    """The notebooks' folder: inside the package once it is built, beside `src/` in a checkout."""
    package = Path(__file__).parents[1]
    built = package / "notebooks"
    return built if built.is_dir() else package.parents[1] / "notebooks"

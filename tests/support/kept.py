"""Stands for a restart of the kernel, for boards with `keep`."""

import sparselife as sl
from sparselife.widget import keep
from sparselife.widget.throttle import flush_all


def restart(path, **traits):
    """A board that knows only what is on disk. Earlier boards go on as another kernel's would."""
    flush_all()
    keep._by_path.clear()
    return sl.Life(keep=path, **traits)

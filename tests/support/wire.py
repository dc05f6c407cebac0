"""Stands where a page would, and keeps what a `Life` sends."""

import json
import struct


class Wire:
    """A comm. `updates` lists the states that `life` has sent, and `echoes` those it has echoed."""

    kernel = True

    def __init__(self, life):
        self.updates, self.echoes, self.comm_id = [], [], life.model_id
        # ipywidgets 7 would refuse a comm that is not ipykernel's.
        life._trait_values["comm"] = self

    def send(self, data, buffers):
        if "state" in data:
            binary = {name: b for (name,), b in zip(data["buffer_paths"], buffers, strict=True)}
            sent = self.updates if data["method"] == "update" else self.echoes
            sent.append(data["state"] | binary)

    def close(self):
        pass

    def last(self, name):
        """The value of a trait that a page would hold now, or None if none was sent."""
        return next((state[name] for state in self.updates[::-1] if name in state), None)


def header(frame):
    (length,) = struct.unpack_from("<I", frame)
    return json.loads(frame[4 : 4 + length])


def post(life, *edits, first=1, page="page", seen=0):
    """Send an outbox. Its edits are numbered from `first`."""
    numbered = [{"number": n, "seen": seen} | edit for n, edit in enumerate(edits, first)]
    life.set_state({"_outbox": {"page": page, "attempt": 1, "edits": numbered}})


def frame_of(life):
    return life.get_state("_frame")["_frame"]


def framing_of(life):
    return life.get_state("_framing")["_framing"]


def page_framing(life, seen=None, **settings):
    """The state that a page sends after a pan or a zoom, having last `seen` that framing."""
    return {"_framing": (seen or framing_of(life)) | {"fit": False} | settings}

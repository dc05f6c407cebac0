"""From a file's bytes or a paste to plain text, with lines and columns unchanged."""

import gzip
import io
import math
import re
import zlib

import charset_normalizer

from sparselife.core.errors import LimitError

MAX_FILE_BYTES = 100_000_000
# Notes are read one by one in Python, and a small gzip file can hold tens of millions.
MAX_NOTES = 1_000_000
FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
PAIR = r"[-+]?\d++(?:[ \t]*+[,;][ \t]*+|[ \t]++)[-+]?\d++"

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_GZIP = b"\x1f\x8b"
_ARCHIVES = {
    _GZIP: "gzip twice",
    b"PK\x03\x04": "zip",
    b"\xfd7zXZ": "xz",
    b"BZh91AY": "bzip2",
    b"7z\xbc\xaf": "7-Zip",
}

# The first is what Windows makes of a file that had its line ends already.
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
# Odd spaces and invisible marks from web pages and word processors, and DOS's end-of-file mark.
_BLANKS = "\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+[mK]")
_FORUM_TAG = re.compile(r"\[/?code(?:=\w*)?\]", re.IGNORECASE)
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)[`~]*+(?:[\w-]*+[ \t]*+$)?|(?<!`)`++[ \t]*+$", FLAGS)
# A comment may speak of tags and fences without the file being wrapped in them.
_WRAPPED = re.compile(r"^[ \t]*+(?![#!]).*?(?:\[/?code|```|~~~)", FLAGS)


def plain_text(content: str | bytes) -> str:
    """The content with \\n for line ends, and blanks in place of wrappers and invisible marks."""
    _require_size(len(content))
    text = content if isinstance(content, str) else _decoded(_unpacked(content))
    text = text.removeprefix("\ufeff").rstrip("\0")
    for ending in _LINE_ENDS:
        if ending[0] in text:
            text = text.replace(ending, "\n")
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub(blanked, text)
    # Finding one character is much quicker than finding several.
    marks = ("[c", "[C", "[/", "```", "~~~")
    if any(mark in text[: text.rfind(mark[0]) + 3] for mark in marks) and _WRAPPED.search(text):
        text = _FENCE.sub(blanked, _FORUM_TAG.sub(blanked, text))
    return text


def blanked(match: re.Match[str]) -> str:
    """Tabs, because in a text grid a space might be taken for a cell."""
    return "\t" * len(match[0])


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def error_at(text: str, offset: int, cause: str, kind: type[ValueError] = ValueError) -> ValueError:
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return kind(f"Line {line}, column {column}: {cause}")


def no_cells(text: str) -> ValueError:
    return error_at(text, len(text.rstrip()), "the text ends before any cells.")


def require_few_notes(count: int) -> None:
    if count > MAX_NOTES:
        raise LimitError(f"A pattern file may have at most {MAX_NOTES:,} comments and # lines.")


def _require_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 10**6} MB"
        raise LimitError(f"A pattern file may be at most {limit}, packed or unpacked.")


def _unpacked(content: bytes) -> bytes:
    if not content.startswith(_GZIP):
        return content
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            # Measured first and kept afterwards, so that a gzip bomb takes no memory.
            while file.read(2**18):
                _require_size(file.tell())
            file.seek(0)
            return file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise ValueError(f"This gzip file is damaged or cut short: {error}.") from None


def _decoded(content: bytes) -> str:
    for signature, archive in _ARCHIVES.items():
        if content.startswith(signature):
            raise ValueError(f"Files compressed with {archive} are not supported. Unpack it first.")
    if re.match(rb"P[456]\s", content):
        raise ValueError("This image is in Netpbm's raw form. Save it in the plain (ASCII) form.")
    # Not the likeliest decoding but the first that is valid: a short text in UTF-8 looks unlikely.
    decodings = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    decoded = min(decodings, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if decoded is None or "\0" in str(decoded).rstrip("\0")[:1024]:
        raise ValueError(
            "This is binary data, or text in an encoding that is not read. Save it as UTF-8."
        )
    return str(decoded)

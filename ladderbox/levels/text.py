"""Text from a level file, made safe to show."""

import re

# This matches control characters, halves of surrogate pairs, and marks that reorder the text around them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


# The game shows at most this many characters of each of a level's texts.
LONGEST = {"title": 80, "author": 60, "note": 500}
LONGEST_HINT = 200


def printable(text: str, most: int | None = None) -> str:
    """Return the text as one line with no control characters, cut to `most` characters."""
    line = _UNSAFE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)
    return line if most is None or len(line) <= most else line[: most - 1].rstrip() + "\u2026"

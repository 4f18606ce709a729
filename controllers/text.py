"""Text that a device chose, made safe for a screen or a terminal."""

LONGEST = 120


def printable(text: str) -> str:
    """One short line with no control characters.

    >>> printable("Pad\\x00 \\n 2")
    'Pad 2'
    """
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())[:LONGEST]

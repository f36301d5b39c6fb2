"""How much room a text takes in a message."""

LARGEST_PART = 90_000  # Gmail clips a message's HTML at about 102 KB

_SENT_AS_IT_IS = bytes(byte for byte in range(32, 127) if byte != ord("=")) + b"\n"


def size_as_sent(text: str) -> int:
    """Its bytes as quoted-printable, or a few more. The size of two texts is near the sum of their sizes."""
    data = text.encode()
    escaped = len(data.translate(None, _SENT_AS_IT_IS)) + data.count(b" \n")
    size = len(data) + 2 * escaped + data.count(b"\n")
    return size + size // 24 + 3  # three bytes break each line of 75 or so

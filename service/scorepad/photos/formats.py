"""Which files are pictures, and how large they may be."""

MAX_PICTURE_BYTES = 12 * 2**20
MAX_PIXELS = 50_000_000
MAX_PICTURES = 12

_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def picture_format(content: bytes) -> str | None:
    """Returns JPEG, PNG, WebP, HEIC or PDF, by a file's first 12 bytes, or None for any other file."""
    if content.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if content.startswith(b"\x89PNG\r\n\x1a\n"):
        return "PNG"
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return "WebP"
    if content[4:8] == b"ftyp" and content[8:12] in _HEIF_BRANDS:
        return "HEIC"
    if content.startswith(b"%PDF-"):
        return "PDF"
    return None

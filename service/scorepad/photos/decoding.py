"""Turns a file into upright pictures of a bounded size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import pi_heif
import pypdfium2
from PIL import ExifTags, Image, ImageOps

from scorepad.photos.formats import MAX_PICTURE_BYTES, MAX_PIXELS, picture_format
from scorepad.problems import Problem

_LONGEST_SIDE = 3000  # more pixels than this read no better
_PDF_LONGEST_SIDE = 2400  # about 200 dots an inch on A4
_PREVIEW_SIDE = 1800
_PILLOW_FORMATS = {"JPEG": "JPEG", "PNG": "PNG", "WebP": "WEBP", "HEIC": "HEIF"}
_SIDEWAYS = (5, 6, 7, 8)  # EXIF's orientations that swap width and height

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)


@dataclass(frozen=True, slots=True)
class Picture:
    image: Image.Image  # upright, in RGB, and perhaps smaller than in the file
    width: int  # upright, as in the file
    height: int
    name: str  # how a refusal starts: "The picture" or "Page 2"

    def preview(self) -> bytes:
        """Returns a smaller JPEG without metadata."""
        smaller = self.image.copy()
        smaller.info = {}
        smaller.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
        file = io.BytesIO()
        smaller.save(file, "JPEG", quality=80)
        return file.getvalue()


def decode(content: bytes, most_pages: int) -> Iterator[Picture]:
    """Yields a photo, or the pages of a PDF one at a time. Raises a `Problem` if the file is broken or too large."""
    kind = picture_format(content)
    if kind is None:
        detail = "The file is not a picture. Send JPEG, PNG, WebP, HEIC or PDF."
        raise Problem.of("unreadable_sheet", detail, reason="picture_format")
    if len(content) > MAX_PICTURE_BYTES:
        detail = f"The {kind} file is past {MAX_PICTURE_BYTES // 2**20} MiB. Save it smaller, or as a JPEG."
        raise Problem.of("sheet_too_large", detail, reason="picture_too_large", limit=MAX_PICTURE_BYTES)
    if kind == "PDF":
        yield from _pages(content, most_pages)
    else:
        yield _photo(content, kind)


def _photo(content: bytes, kind: str) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"):  # of damaged metadata, and of sizes that are refused here
            image = Image.open(io.BytesIO(content), formats=[_PILLOW_FORMATS[kind]])
            with closing(image):
                return _upright(image)
    except Image.DecompressionBombError:
        raise _too_many_pixels("The picture") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise _broken(kind) from None


def _upright(image: Image.Image) -> Picture:
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise _too_many_pixels("The picture")
    shrink = max(1, max(width, height) / _LONGEST_SIDE)
    image.draft("RGB", (max(1, int(width / shrink)), max(1, int(height / shrink))))  # a JPEG is then decoded smaller
    if image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS:
        width, height = height, width
    smaller = _on_white(image)
    smaller.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BICUBIC, reducing_gap=1.0)
    return Picture(ImageOps.exif_transpose(smaller), width, height, "The picture")


def _on_white(image: Image.Image) -> Image.Image:
    """Returns the image in RGB, with white paper behind whatever is transparent."""
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip to white
        return image.point(lambda value: value / 257).convert("RGB")
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    see_through = image if image.mode == "RGBA" else image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(see_through, mask=see_through)
    paper.info = image.info
    return paper


def _pages(content: bytes, most_pages: int) -> Iterator[Picture]:
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            if len(document) > most_pages:
                detail = f"The PDF has {len(document)} pages, and {most_pages} can be read here. Send fewer at a time."
                raise Problem.of("sheet_too_large", detail, reason="too_many_photos", limit=most_pages)
            for number, page in enumerate(document, 1):
                with closing(page):
                    yield _rendered(page, f"Page {number}")
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            detail = "The PDF has a password. Save it without one."
            raise Problem.of("unreadable_sheet", detail, reason="password") from None
        raise _broken("PDF") from None


def _rendered(page: pypdfium2.PdfPage, name: str) -> Picture:
    for scan in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        width, height = scan.get_px_size()
        if width * height > MAX_PIXELS:
            raise _too_many_pixels(name)
    image = page.render(scale=_PDF_LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
    return Picture(image, image.width, image.height, name)


def _too_many_pixels(name: str) -> Problem:
    detail = f"{name} has more than {MAX_PIXELS // 10**6} megapixels. Save it smaller: 3,000 pixels a side are plenty."
    return Problem.of("sheet_too_large", detail, reason="picture_too_large", limit=MAX_PIXELS)


def _broken(kind: str) -> Problem:
    detail = f"The {kind} file is damaged or cut short. Send it again, or take a new photo."
    return Problem.of("unreadable_sheet", detail, reason="picture_format")

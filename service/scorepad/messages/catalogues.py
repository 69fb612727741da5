"""The gettext catalogues: a folder for each language, with a `.po` file for each domain."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from scorepad.labels.printing import ENGLISH, language_code

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = Path(__file__).with_name("catalogues")


@cache
def message_languages() -> tuple[str, ...]:
    """Returns the codes of the languages that have messages. English is the source, and needs no catalogue."""
    return tuple(sorted([ENGLISH, *(file.parent.name for file in FOLDER.glob("*/messages.po"))]))


def message_language(tag: str) -> str:
    """Returns the language of the messages for a tag like `de` or `de-AT`."""
    code = language_code(tag)
    return code if code in message_languages() else ENGLISH


@cache
def catalogue(language: str, domain: str) -> "NullTranslations":
    """Returns a domain's translations, or English where there are none. It is compiled here, so no build must do it."""
    from gettext import GNUTranslations, NullTranslations  # late: only a request with a language needs it

    source = FOLDER / language / f"{domain}.po"
    if not source.is_file():
        return NullTranslations()

    from babel.messages.mofile import write_mo  # late: Babel is slow to import
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(source.read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))

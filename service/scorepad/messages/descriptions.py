"""The descriptions of rules in each language."""

from gettext import GNUTranslations

from scorepad.labels.printing import ENGLISH, column_labels, line_labels
from scorepad.messages.catalogues import catalogue
from scorepad.rules.variant import Variant
from scorepad.rules.wording import Wording

_DOMAIN = "descriptions"


def has_descriptions(language: str) -> bool:
    return language == ENGLISH or isinstance(catalogue(language, _DOMAIN), GNUTranslations)


def wording_for(variant: Variant, language: str) -> Wording:
    """Returns the language's phrases, or English ones if it has none, with its labels for this game."""
    return Wording(catalogue(language, _DOMAIN), line_labels(variant, language) | column_labels(variant, language))

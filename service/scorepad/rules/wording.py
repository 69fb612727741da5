"""The language in which rules are described."""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations

from scorepad.rules.parts import Category, Named


class Wording:
    """Translates English phrases, and names a card's lines. With no arguments it leaves both as they are."""

    def __init__(self, catalogue: NullTranslations | None = None, labels: Mapping[str, str] | None = None) -> None:
        self._catalogue = catalogue or NullTranslations()
        self._labels = labels or {}

    def gettext(self, english: str, **values: object) -> str:
        """Returns the translated phrase, with its placeholders filled in."""
        return self._catalogue.gettext(english).format(**values)

    def ngettext(self, one: str, other: str, count: int) -> str:
        """Returns the form that suits the number, which fills `{count}`."""
        return self._catalogue.ngettext(one, other, count).format(count=count)

    def name(self, part: Category | Named) -> str:
        return self._labels.get(part.id, part.name or part.id)

    def section(self, name: str) -> str:
        """Returns a section's name as it stands after "the sum of"."""
        usual = {
            "upper": self.gettext("the upper section"),
            "middle": self.gettext("the middle section"),
            "lower": self.gettext("the lower section"),
        }
        return usual.get(name) or self.gettext("the {name} section", name=name)

    def all_of(self, items: Iterable[object]) -> str:
        *others, last = [str(item) for item in items] or [""]
        return self.gettext("{others} and {last}", others=", ".join(others), last=last) if others else last

    def one_of(self, items: Iterable[object]) -> str:
        *others, last = [str(item) for item in items] or [""]
        return self.gettext("{others} or {last}", others=", ".join(others), last=last) if others else last


IN_ENGLISH = Wording()

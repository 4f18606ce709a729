"""Putting messages into one language, through the gettext catalogues in game/locale."""

import gettext
from functools import cache, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from game.text.message import Concatenation, Message, PlayerName, Sentence, Template, Words

LANGUAGES: Final = {"en": "English", "fr": "Français", "de": "Deutsch", "it": "Italiano"}
FOLDER: Final = Path(__file__).parent.parent / "locale"
DOMAIN: Final = "plutocracy"

Names = tuple[tuple[str, str], ...]
"""Each corporation that has a named player, and that name."""


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [language], fallback=True)


class Translator(NamedTuple):
    """Call it with any words.

    >>> from game.text.names import name
    >>> Translator("de", (("cosmos", "Ada"),))(name("cosmos") + ": " + name("earth"))
    'Ada: Erde'
    """

    language: str = "en"
    names: Names = ()

    def __call__(self, words: Words) -> str:
        return translated(self, words) if isinstance(words, Message) else words

    def translate(self, message: Message) -> str:
        match message:
            case Template(english, values, plural):
                filled = {key: self.translate(value) if isinstance(value, Message) else value for key, value in values}
                if plural:
                    count = filled["count"]
                    assert isinstance(count, int)
                    return catalogue(self.language).ngettext(english, plural, count).format(**filled)
                text = catalogue(self.language).gettext(english)
                return text.format(**filled) if filled else text
            case PlayerName(corporation, printed):
                return dict(self.names).get(corporation) or self(printed)
            case Concatenation(separator, parts):
                return separator.join(map(self.__call__, parts))
            case Sentence(words):
                text = self(words)
                return f"{text[:1].upper()}{text[1:]}."
        raise TypeError(type(message))


translated: Final = lru_cache(maxsize=4096)(Translator.translate)
ENGLISH: Final = Translator()

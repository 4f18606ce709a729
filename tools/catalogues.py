"""Bring the gettext catalogues in line with the source, compile them, and list what is not translated.

Run as `python -m tools.catalogues`.
"""

import argparse
import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Final

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.text import DOMAIN, FOLDER, LANGUAGES

TRANSLATED: Final = tuple(language for language in LANGUAGES if language != "en")
_MARKS: Final = {"_": 1, "N_": 1, "ngettext": 2}
"""The functions that mark a message, and how many forms of it they take."""


class Steady(Catalog):
    """A catalogue whose header has no dates, tool versions or placeholder people: equal texts give equal files."""

    def __init__(self, model: Catalog) -> None:
        name = LANGUAGES[str(model.locale)]
        comment = f"# Plutocracy: {name}.\n# These translations are machine-made. See docs/translating.md."
        super().__init__(model.locale, DOMAIN, comment, fuzzy=False)
        # The plural rule stays the file's own, as Babel's differs between its versions.
        self._model = model

    @property
    def num_plurals(self) -> int:
        return self._model.num_plurals

    @property
    def plural_expr(self) -> str:
        return self._model.plural_expr

    @property
    def mime_headers(self) -> list[tuple[str, str]]:  # type: ignore[override]
        return [
            ("Project-Id-Version", DOMAIN),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]


def po_file(language: str, folder: Path = FOLDER) -> Path:
    return folder / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """An id or a translation as its plural forms; a plain message has one."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def _marked(code: bytes) -> Iterator[tuple[str, ...]]:
    """Babel's own extractor misses marks inside other marks and inside f-strings, so Python parses the code."""
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        arguments = call.args[: _MARKS.get(getattr(call.func, "id", ""), 0)]
        if texts := tuple(str(each.value) for each in arguments if isinstance(each, ast.Constant)):
            yield texts


def extract(source: Path = FOLDER.parent) -> Catalog:
    """Every marked message, with the files that use it."""
    template = Catalog()
    for name in sorted(file.relative_to(source).as_posix() for file in source.rglob("*.py")):
        for texts in _marked((source / name).read_bytes()):
            template.add(texts if len(texts) > 1 else texts[0], locations=[(name, 0)])
    return template


def read(language: str, folder: Path = FOLDER) -> Catalog:
    file = po_file(language, folder)
    return read_po(BytesIO(file.read_bytes() if file.exists() else b""), language, abort_invalid=True)


def merge(template: Catalog, old: Catalog) -> Catalog:
    """The template's messages with the old translations. A changed or fuzzy message starts empty, never guessed."""
    catalogue = Steady(old)
    for message in filter(lambda each: each.id, template):
        known = old.get(message.id)
        if known is None or known.fuzzy or known.id != message.id:
            known = Message(message.id, ("",) * catalogue.num_plurals if message.pluralizable else "")
        added = catalogue.add(message.id, known.string, message.locations, user_comments=known.user_comments)
        # Babel takes "{percent}% and" for a printf format, which no message is.
        added.flags.discard("python-format")
    return catalogue


def _braces(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


def _fault(message: Message, plurals: int) -> str | None:
    translations = forms(message.string)
    if not all(translations):
        return "not translated"
    if message.pluralizable and len(translations) != plurals:
        return f"needs {plurals} plural forms"
    try:
        if any(_braces(text) != _braces(forms(message.id)[-1]) for text in translations):
            return "the braces differ"
    except ValueError:
        return "a brace is not paired"
    return None


def faults(catalogue: Catalog) -> list[str]:
    return [
        f"{fault}: {forms(message.id)[0]!r}"
        for message in catalogue
        if message.id and (fault := _fault(message, catalogue.num_plurals))
    ]


def as_po(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    """Without the faulty messages: the game then shows them in English, where a wrong brace would stop it."""
    sound, file = Steady(catalogue), BytesIO()
    for message in catalogue:
        if message.id and not _fault(message, catalogue.num_plurals):
            sound.add(message.id, message.string)
    write_mo(file, sound)
    return file.getvalue()


def update(template: Catalog, language: str, folder: Path = FOLDER) -> list[str]:
    """Rewrite one language's .po and .mo files. Returns its faults."""
    catalogue, file = merge(template, read(language, folder)), po_file(language, folder)
    file.parent.mkdir(parents=True, exist_ok=True)
    for path, data in ((file, as_po(catalogue)), (file.with_suffix(".mo"), as_mo(catalogue))):
        if not path.exists() or path.read_bytes() != data:
            path.write_bytes(data)
    return faults(catalogue)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    template, complete = extract(), True
    for language in TRANSLATED:
        try:
            found = update(template, language)
        except (PoFileError, UnicodeDecodeError) as error:
            print(f"{po_file(language)} cannot be read, and is left as it is: {error}")
            complete = False
            continue
        print(f"{language}: {len(template) - len(found)} of {len(template)} messages", *found, sep="\n  ")
        complete &= not found
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())

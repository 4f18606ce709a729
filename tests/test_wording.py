"""The translations keep to docs/translating.md: its glossary, its rule for buttons and its typography."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from tools import catalogues
from tools.catalogues import TRANSLATED, forms

ROOT = Path(__file__).parent.parent
every_language = pytest.mark.parametrize("language", TRANSLATED)

SYNONYMS = [
    {"trade", "exchange"},
    {"select", "confirm"},
    {"off", "no"},
    {"on", "yes"},
    {"puzzle", "puzzles"},
    {"seat", "buy a seat", "next seat"},
    {"board", "pick up"},
    {"amount", "amounts"},
    # The French and German rulebooks have one word for both.
    {"pass", "retire"},
    # A move and its line in the log: the Italian imperative is also the third person.
    {"start on {body}", "starts on {body}"},
    {"buy {count} {resource} for {sum}", "buys {count} {resource} for {sum}"},
    {"save an alien", "saves an alien"},
    {"deliver {count} passengers", "delivers {count} passengers"},
]
"""The only labels that may share a translation."""

TERMS = {
    r"councilor": ("conseil", "rat", "consigli"),
    r"corporation": ("entreprise", "konzern", "compagni"),
    r"(?<!high )societ(y|ies)": ("société", "gesellschaft", "società"),
    r"time track": ("ligne du temps", "zeitleiste", "traccia del tempo"),
    r"time unit": ("unité", "zeiteinheit", "unità di tempo"),
    r"hex\b": ("hexagone", "feld", "esagon"),
    r"retire": ("pass", "pass", "ritir"),
    r"favors?\b": ("faveur", "favor", "favor"),
    r"deliver": ("dépos", "setz", "sbarc"),
    r"time pressure": ("contre-la-montre", "zeitdruck", "tempo contato"),
    r"timer box": ("boîtier", "timer-box", "box timer"),
    r"hint": ("conseil", "tipp", "aiut"),
    r"tips?\b": ("astuce", "hinweis", "consigli"),
    r"home world": ("monde natal", "heimatwelt", "mondo natale"),
    r"wealth": ("crédit", "geld", "credit"),
    r"strength": ("puissance", "stärke", "potenza"),
    r"unaligned": ("sans allégeance", "neutral", "neutrale"),
    r"undo\b": ("défai", "rückgängig", "disfa"),
    r"cancel": ("annul", "abbr", "annull"),
    r"take back": ("revenir sur", "zurücknehmen", "ritira"),
    r"^play again": ("rejouer", "erneut spielen", "rigioca"),
    r"^play on": ("poursui", "weiter", "prosegui"),
    r"advisor": ("conseiller", "berater", "consulente"),
    r"review": ("analys", "analys", "anali"),
    r"hall of fame": ("panthéon", "ruhmeshalle", "albo d’oro"),
    r"rating": ("cote", "wertung", "rating"),
    r"achievement": ("succès", "erfolg", "traguard"),
    r"streak": ("série", "serie", "serie"),
    r"rival": ("riva", "rival", "rival"),
    r"career": ("carrière", "karriere", "carriera"),
    r"challenge": ("défi", "aufgabe", "sfid"),
    r"daily": ("du jour", "tages", "del giorno"),
    r"stars?\b": ("étoile", "stern", "stell"),
    r"school": ("école", "schul", "scuola"),
    r"lesson": ("leçon", "lektion", "lezion"),
    r"guest(?! list)": ("invité", "gast", "ospit"),
    r"unscored": ("hors classement", "ungewertet", "fuori classifica"),
    r"helped": ("avec aide", "mit hilfe", "con aiuti"),
}
"""An English term, and the French, German and Italian stem that a label with it must have."""

NEVER = {
    "fr": r"\b(choisissez|appuyez|votre|vos|retraite)\b| [:;!?%»]|« |'",
    "de": r"\b(Ihnen|Gamepad|Ladung|befördert|Par)\b|['\"]",
    "it": r"\b(controller|cod[ae])\b(?!})|['\"]",
}
"""The formal address, rivals of the glossary's terms, straight quotes, and French spaces that a line could break at."""

BUTTONS = (
    *("Sell", "Buy", "Join", "Rescue", "Fly", "Retire", "Finish", "Board", "Deliver", "Give back", "Use", "Roll"),
    *("Bid", "Plan", "Plan flight", "Exchange", "Explore", "Attack", "Pass", "Trade", "Get metal", "Get wealth"),
    *("Build", "Research", "End round", "Start", "Start the game", "Play", "Play again", "Play on", "Try again"),
    *("Replay", "Review the game", "Resume", "Restart", "Concede", "Take back", "Give me a hint", "Skip", "Choose"),
    *("Select", "Confirm", "Cancel", "Open", "Delete", "Close", "Quit", "Reset", "Reset all"),
)


@cache
def texts(language):
    """Each English message and its translation, in the plural if there is one."""
    return {forms(each.id)[-1]: forms(each.string)[-1] for each in catalogues.read(language) if each.id}


def labels(language):
    """The messages that are not sentences."""
    return {english: text for english, text in texts(language).items() if text and not re.search(r"[.!…]", english)}


@every_language
def test_different_labels_have_different_translations(language):
    meanings = defaultdict(set)
    for english, text in labels(language).items():
        meanings[text].add(english.casefold())
    shared = {text: english for text, english in meanings.items() if len(english) > 1}
    assert {text: english for text, english in shared.items() if not any(english <= each for each in SYNONYMS)} == {}


@every_language
def test_labels_use_the_terms_of_the_glossary(language):
    column = TRANSLATED.index(language)
    assert [
        (english, text, stems[column])
        for english, text in labels(language).items()
        for term, stems in TERMS.items()
        if re.search(rf"(?<![\w{{]){term}", english.lower()) and stems[column] not in text.lower()
    ] == []


def test_the_terms_are_those_that_the_glossary_prints():
    glossary = (ROOT / "docs" / "translating.md").read_text("utf-8").partition("## Glossary")[2].lower()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in glossary.splitlines() if line.count("|") == 5]
    for term, stems in TERMS.items():
        (row,) = [row for row in rows if any(re.match(term, each) for each in row[0].split(", "))]
        assert all(stem in cell for stem, cell in zip(stems, row[1:], strict=True)), row


@every_language
def test_no_message_has_what_the_style_rules_out(language):
    assert [text for text in texts(language).values() if re.search(NEVER[language], text)] == []


@pytest.mark.parametrize(
    ("language", "infinitive"), [("fr", r"(Tout )?\w+(er|ir|re)\b.*"), ("de", r"(\w+ )*\w+(en|ln|rn)")]
)
def test_a_button_that_does_something_is_an_infinitive(language, infinitive):
    said = [texts(language)[label] for label in BUTTONS]
    assert [text for text in said if not re.fullmatch(infinitive, text)] == []


def test_the_currency_is_written_one_way():
    """With its S, after the amount and a space."""
    wrong = re.compile(r"(?<!S)€|(?<!SPACE)[\d}]S€|S€ ?\d|\bEUR\b|EURO SIGN")
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("game/**/*.po"), *ROOT.glob("sprites/*.py")]
    lines = [(file.name, line.strip()) for file in files for line in file.read_text("utf-8").splitlines()]
    assert len(lines) > 10_000
    assert [(name, line) for name, line in lines if wrong.search(line)] == []

"""Moves as text."""

import pytest

from game.rules.moves import Move
from game.rules.words import MalformedMove

WRITTEN = (
    "bid 2 5; bid 1 0; start mars; sell 3; buy 2; seat; rescue; join high; fly N1; fly N10 +3; fly N1 -4; retire; "
    "timeout; board; deliver; deliver subsidy; return; subsidy; election-fraud; lobbyism; quantum-physics; "
    "alchemy carbon,carbon,water oxygen,oxygen,plants; speculation 2; astro-jump A3; draw mars; roll 7; draw mars*; "
    "board mars* first; explore near; attack wolf-359; pass; trade metal; build; research capital-ships; end"
)


def test_every_move_is_written_as_it_is_read():
    texts = WRITTEN.split("; ")
    assert [str(Move.parse(text)) for text in texts] == texts


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        ("  FLY\tn1   + 3 ", "fly N1 +3"),
        ("fly n1 - 4", "fly N1 -4"),
        ("fly N1 +0", "fly N1"),
        ("Board Mars * FIRST", "board mars* first"),
        ("alchemy water, carbon ,carbon plants,oxygen,oxygen", "alchemy carbon,carbon,water oxygen,oxygen,plants"),
    ],
)
def test_letter_case_spacing_and_the_order_of_goods_do_not_matter(loose, tidy):
    assert Move.parse(loose) == Move.parse(tidy)


@pytest.mark.parametrize("text", ["", "  ", "dance", "flyN1", "3"])
def test_an_unknown_verb_is_no_move(text):
    with pytest.raises(MalformedMove, match="no such move"):
        Move.parse(text)


@pytest.mark.parametrize(
    "text", ["sell", "sell two", "sell -1", "sell 1.5", "sell ٣", "seat 2", "fly", "fly N1 3", "bid 2", "board mars"]
)
def test_a_known_verb_in_the_wrong_form_says_so(text):
    with pytest.raises(MalformedMove, match="not how this move is written"):
        Move.parse(text)

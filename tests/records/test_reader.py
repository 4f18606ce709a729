import codecs
import json
import random

import pytest

from game.records.plain import plain
from game.records.reader import MAX_BYTES, MAX_MOVES, RecordError, parse_game, read_record
from tests.support.records import GAMES, document, fixture, record, written


def refusal(folder, content):
    with pytest.raises(RecordError) as caught:
        read_record(written(folder, content))
    assert "game.json" in str(caught.value)
    assert str(caught.value).isprintable()
    return caught.value


def with_moves(*moves):
    return document("micro-space-empire") | {"moves": list(moves)}


def shouted(value):
    if isinstance(value, dict):
        return {shouted(key): shouted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [shouted(item) for item in value]
    return f" {value.upper().replace(' ', '  ')}\u00a0" if isinstance(value, str) else value


RESAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "two marks": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "windows line ends": lambda text: text.replace("\n", "\r\n"),
    "letter case and spaces": lambda text: shouted(json.loads(text)),
    "numbers with a point": lambda text: json.loads(text, parse_int=float),
    "windows code page": lambda text: json.dumps(shouted(json.loads(text)), ensure_ascii=False).encode("cp1252"),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("resave", RESAVINGS.values(), ids=RESAVINGS)
def test_a_file_saved_another_way_is_the_same_record(tmp_path, game, resave):
    assert read_record(written(tmp_path, resave(fixture(game).read_text("utf-8")))) == record(game=game)


def test_unknown_keys_survive_saving_again_exactly_as_they_are(tmp_path):
    further = {" Note ": "Für Zoë ", "seats": [{"Kind": "HUMAN"}], "clock": 1.5}
    again = json.loads(read_record(written(tmp_path, document() | further)).to_json())
    assert again == document() | further


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "empty"),
        ("[]", "JSON object"),
        ('{"format": 1, "game": "pluto', "cut short"),
        ('{"format": 1,\n "moves": ["a" "b"]}', "line 2, column 16"),
        ('{"moves": ["a",\n"b",\n]}', "Line 2 has a comma too many"),
        (b"\x89PNG\x81\x8d", "not text"),
        ('{"moves": [], "moves": []}', '"moves" appears twice'),
        ('{"moves": [], " Moves": []}', '"moves" appears twice'),
        (document() | {"setup": {"players": [], "PLAYERS": []}}, '"players" appears twice'),
        ({"format": 2}, "newer format 2"),
        (document() | {"format": True}, "whole number"),
        (document() | {"format": 0}, "whole number"),
        ({"format": 1, "game": "plutocracy", "setup": {}}, '"moves" is missing'),
        (document() | {"game": "chess"}, "plutocracy, passengers-solo"),
        (document() | {"game": []}, "must be one of"),
        (document() | {"setup": []}, '"setup" must be'),
        (document() | {"setup": {}}, "players"),
        (document() | {"moves": "pass"}, '"moves" must be'),
        ('{"x": NaN}', "usable number"),
        ('{"x": 1e999}', "usable number"),
        pytest.param('{"x": ' + "9" * 500_000 + "}", "usable number", id="long number"),
        pytest.param("[" * 500_000, "nested", id="very deep"),
        pytest.param('{"x": ' + "[" * 32 + "]" * 32 + "}", "nested more than 32", id="deep"),
        pytest.param(json.dumps(document()).ljust(MAX_BYTES + 1), "larger than 1 MB", id="large"),
        pytest.param(with_moves(*["pass"] * (MAX_MOVES + 1)), "more than 20000 moves", id="long"),
    ],
)
def test_a_bad_file_names_its_cause_and_no_move(tmp_path, content, reason):
    error = refusal(tmp_path, content)
    assert reason in str(error)
    assert error.move is None


def test_a_file_just_within_the_limits_opens(tmp_path):
    deepest = json.loads("[" * 31 + "]" * 31)
    assert read_record(written(tmp_path, json.dumps(document() | {"x": deepest}).ljust(MAX_BYTES))).moves


@pytest.mark.parametrize(("name", "reason"), [("absent.json", "no such file"), ("", "cannot be read")])
def test_a_missing_file_or_a_folder_is_explained(tmp_path, name, reason):
    with pytest.raises(RecordError, match=reason):
        read_record(tmp_path / name)


@pytest.mark.parametrize("first", ["roll 3", "gibberish", 7, None, ""])
@pytest.mark.parametrize("later", ["roll 3", "gibberish", 7])
def test_the_first_bad_move_is_reported_whether_illegal_or_malformed(tmp_path, first, later):
    error = refusal(tmp_path, with_moves("explore near", first, later))
    assert error.move == 2
    assert "move 2" in str(error)


def test_a_mistyped_move_suggests_the_nearest_legal_one(tmp_path):
    assert 'nearest legal move is "explore near"' in str(refusal(tmp_path, with_moves("EXPLROE naer")))
    assert "nearest" not in str(refusal(tmp_path, with_moves("zzzzzz")))


def test_an_invisible_character_in_a_move_is_named_as_the_cause(tmp_path):
    assert "invisible" in str(refusal(tmp_path, with_moves("explore\u200b near")))


def test_text_from_the_file_is_quoted_plain_and_short(tmp_path):
    noisy = "\x1b[2J\u202e\n{0}\ud800" + "x" * 9000
    setup = document()["setup"] | {"players": [noisy, "cosmos"]}
    for content in (with_moves(noisy), document() | {"game": noisy}, document() | {"setup": setup}):
        assert len(str(refusal(tmp_path, content))) < 600


def test_plain_text_keeps_letters_and_loses_controls():
    assert plain("Zoë\x07\x9b\u2066 €\r\n\u2028!") == "Zoë €   !"


ODD_VALUES = [None, True, -1, 0, 3, 10**30, 1.5, "", "mars", "fly N1 +9999", "\x1b", [], [[]], {}, {"mars": {}}]


def mutated(value, chance):
    """The JSON value with one part, at any depth, replaced, dropped or copied from a neighbour."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.08:
        return chance.choice(ODD_VALUES)
    value = value.copy()
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, action = chance.choice(keys), chance.random()
    if action < 0.08:
        del value[key]
    else:
        value[key] = value[chance.choice(keys)] if action < 0.16 else mutated(value[key], chance)
    return value


@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_records_open_or_are_refused_in_one_line(game):
    chance, original, opened = random.Random(game), document(game), 0
    original["moves"] = original["moves"][:30]
    for attempt in range(1200):
        if attempt % 3:
            data = json.dumps(mutated(original, chance)).encode()
        else:
            data = bytearray(json.dumps(original).encode(chance.choice(["utf-8", "utf-16"])))
            at = chance.randrange(len(data))
            data[at : at + chance.choice([0, 1, 9, 9999])] = chance.randbytes(chance.randrange(3))
        try:
            found, state = parse_game(bytes(data), "fuzz")
        except RecordError as error:
            assert str(error).isprintable()
        else:
            opened += 1
            assert parse_game(found.to_json().encode(), "again")[1].summary() == state.summary()
    assert 0 < opened < 600

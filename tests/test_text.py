"""Names in any script are measured, ordered and drawn, and no text stops the game."""

import json
import random

import pygame
import pytest

from sprites import scripts, text

WHITE = (255, 255, 255)
SIZE = 40
NAMES = (
    *("Nguyễn Thị Ánh", "Ɗanjuma Ọláyẹmí", "Άννα", "Дмитрий", "Әлия", "Արամ", "ნინო", "محمد", "علی\u200cرضا", "ٹیپو"),
    *("דָּוִד", "ޢަލީ", "प्रिया", "শ্রীকান্ত", "ਗੁਰਪ੍ਰੀਤ", "કૃષ્ણ", "ସୀତା", "கோகிலா", "శ్రీను", "ಕಾವ್ಯ", "ലക്ഷ്മി", "ශ්\u200dරී"),
    *("བཀྲ་ཤིས", "สมศักดิ์", "ສົມພອນ", "ស្រីពៅ", "ကျော်", "ኃይሌ", "ⵎⴰⵙⵉⵏ", "ᏎᏉᏯ", "ᐊᓇᐅᔭᖅ"),
    *("王小明", "張喆", "山﨑さくら", "𠮷田カナ", "김민준", "★♥"),
)
every_face = pytest.mark.parametrize("face", [text.PLAIN, text.BOLD, text.DISPLAY])


def ink(line, face=text.PLAIN):
    return text.render(line, face, SIZE, WHITE, 0).get_bounding_rect(min_alpha=100)


def pixels(line, face=text.PLAIN):
    return pygame.image.tobytes(text.render(line, face, SIZE, WHITE, 0), "RGBA")


def order(line):
    return [run.text for run in text.runs(line, text.PLAIN)]


@every_face
def test_names_are_drawn_whole_and_as_wide_as_they_measure(face):
    for name in NAMES:
        line = f"To {name}: 22"
        picture, runs = text.render(line, face, SIZE, WHITE, 0), text.runs(line, face)
        assert all(run.font for run in runs), name
        assert picture.width == pytest.approx(text.width(line, face, SIZE), rel=0.04), name
        assert 0 < ink(line, face).top < ink(line, face).bottom < picture.height, name
        for run in runs:
            assert pixels_of_its_own(run), name


def pixels_of_its_own(run):
    """The font itself is asked, as a check on coverage.json: no letter comes out as the font's sign for a gap."""
    font = pygame.font.Font(scripts.FOLDER / run.font.file, SIZE)

    def shape(letter):
        return pygame.image.tobytes(font.render(letter, True, WHITE), "RGBA")

    return all(shape(letter) != shape("\ue123") for letter in run.text if letter.isalpha())


def test_the_list_of_characters_names_exactly_the_fonts_that_are_shipped_and_used():
    used = {each.file(bold) for each in scripts.FALLBACKS for bold in (False, True)}
    used |= {f"{face}.ttf" for face in (text.PLAIN, text.BOLD, text.DISPLAY)}
    assert {file.name for file in scripts.FOLDER.glob("*.[ot]tf")} == used
    assert set(json.loads(scripts.COVERAGE.read_text())) == used


@every_face
def test_all_fonts_and_the_box_share_a_baseline(face):
    def foot(letter):
        return ink(letter, face).bottom - text.render(letter, face, SIZE, WHITE, 0).height // 2

    assert [foot(letter) for letter in "ПΠםا😀"] == pytest.approx([foot("H")] * 5, abs=1)


def test_a_word_keeps_to_one_font():
    assert [(run.text, run.font.file) for run in text.runs("To Nguyễn", text.DISPLAY)] == [
        ("To ", "Federo-Regular.ttf"),
        ("Nguyễn", "BarlowSemiCondensed-Medium.ttf"),
    ]
    assert [run.font.file for run in text.runs("Ɗanjuma", text.BOLD)] == ["NotoSans-Bold.ttf"]


@pytest.mark.parametrize("name", ["Анна", "محمد", "王小明"])
def test_bold_is_heavier_in_the_fallbacks_too(name):
    plain, bold = (sum(pixels(name, face)[3::4]) for face in (text.PLAIN, text.BOLD))
    assert bold > 1.1 * plain


def test_letters_join():
    def pieces(line):
        return len(pygame.mask.from_surface(text.render(line, text.PLAIN, SIZE, WHITE, 0)).connected_components())

    assert (pieces("محمد"), pieces("م ح م د")) == (1, 4)
    assert text.width("क्ष", text.PLAIN, SIZE) < 0.7 * text.width("कष", text.PLAIN, SIZE)


def test_the_first_letter_of_a_hebrew_name_is_on_the_right():
    picture = text.render("לםםם", text.PLAIN, SIZE, WHITE, 0)
    top_row = picture.subsurface((0, ink("לםםם").top, picture.width, 2))
    assert top_row.get_bounding_rect().left > picture.width * 0.6


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("To דוד לוי: 22", ["To ", "לוי", " ", "דוד", ": 22"]),
        ("דוד 22 seats", ["דוד", " 22 seats"]),
        ("דוד, محمد", ["דוד", ", ", "محمد"]),
        ("محمد99 wins", ["99", "محمد", " wins"]),
        ("محمد١٢", ["١٢", "محمد"]),
        ("a\u202ebc wins", ["abc wins"]),
    ],
)
def test_a_name_reads_from_the_right_without_turning_its_sentence(line, from_the_left):
    assert order(line) == from_the_left


@pytest.mark.parametrize("sign", ["\ud800", "\ue123", "👍🏽", "🇫🇷", "👨\u200d👩\u200d👧", "𓀀\u0301", "\U0010ffff"])
def test_a_sign_that_no_font_has_is_one_box(sign):
    assert not text.legible(sign)
    assert pixels(f"a{sign}b") == pixels("a😀b") != pixels("ab")


@pytest.mark.parametrize("nothing", ["", "\0", "\u200b", "\u200d", "\u00ad", "\ufe0f", "\u3164", "\x1b\u2066"])
def test_what_has_no_shape_takes_no_room(nothing):
    assert text.width(nothing, text.PLAIN, SIZE) == ink(nothing).width == 0
    assert order(f"a{nothing}1") in (["a1"], [f"a{nothing}1"])
    assert text.width(f"a{nothing}1", text.PLAIN, SIZE) == text.width("a1", text.PLAIN, SIZE)


def test_accents_are_composed_and_piles_of_them_cut_down():
    assert order("Zoe\u0308") == ["Zoë"]
    assert pixels("x" + "\u0301" * 200) == pixels("x\u0301\u0301")
    assert pixels("ก" + "\u0e49" * 200) == pixels("ก" + "\u0e49" * 5)


def test_names_are_wrapped_and_shortened_by_their_real_width():
    name = "王" * 16
    assert text.fit(f"{name} {name}", text.PLAIN, SIZE, 17 * SIZE, 200) == (SIZE, (name, name), True)
    size, (line,), whole = text.fit(name, text.PLAIN, SIZE, 200, 50)
    assert (line[0], line[-1], whole) == ("王", "…", False)
    assert text.render(line, text.PLAIN, size, WHITE, 200).width == pytest.approx(200, abs=size)


@every_face
def test_any_jumble_is_fitted_and_drawn(face):
    chance = random.Random(face)
    awkward = "".join(NAMES) + "\0\t\n \u200c\u200d\u202e\u0301\u064e\u094d\ud800😀🇫12"
    for _ in range(200):
        letters = [chance.choice([chance.choice(awkward), chr(chance.randrange(0x3100))]) for _ in range(16)]
        jumble = "".join(letters[: chance.randint(1, 16)])
        for line in text.fit(jumble, face, SIZE, 150, 90).lines:
            assert text.render(line, face, chance.choice([1, 12, SIZE]), WHITE, 150).width <= 150


@every_face
def test_the_currency_is_smaller_than_its_number(face):
    price = "7\N{NO-BREAK SPACE}S€"
    picture, whole = text.render(price, face, SIZE, WHITE, 0), ink(price, face)
    unit = picture.subsurface((SIZE // 2 + 2, 0, picture.width - SIZE // 2 - 2, picture.height)).get_bounding_rect(100)
    assert unit.top > whole.top + 3
    assert unit.bottom == pytest.approx(whole.bottom, abs=1)


def test_an_amount_is_never_parted_from_its_currency():
    room = text.width("It costs 12 S", text.PLAIN, SIZE) - 8
    assert text.fit("It costs 12 S€", text.PLAIN, SIZE, room, 200).lines == ("It costs", "12 S€")


@every_face
def test_latin_text_never_looks_for_a_fallback(face, monkeypatch):
    monkeypatch.delattr(scripts, "runs")
    line = f"Zoë’s „Größe“ à 5\N{NO-BREAK SPACE}S€… {face}"
    assert text.fit(line, face, SIZE, 2000, 60).whole
    assert ink(line, face).width > 0

"""The pages of the keyboard on screen. Any other script can be typed or pasted on a real one."""

from typing import Final, NamedTuple

COLUMNS: Final = 12
ROWS: Final = 4


class Alphabet(NamedTuple):
    label: str
    letters: str


ALPHABETS: Final = (
    Alphabet("ABC", "abcdefghijklmnopqrstuvwxyz-’.0123456789äöüßéèàçñ"),
    Alphabet("ÀÉÑ", "áâãåæąćčďêëęěğíìîïıłńňóòôõøőœřśşšťúùûůűýÿźżžðþșț"),
    Alphabet("ĀĖİ", "āăċĉđēėəġĝģħĥİīįĵķĺļľņŋōŕŝţŧūŭųŵŷẁẃẅỳ·"),
    Alphabet("ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ-"),
    Alphabet("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџѓќѕ-"),
    Alphabet("אבג", "אבגדהוזחטיכךלמםנןסעפףצץקרשת׳-"),
    Alphabet("ا ب ت", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإؤئةىپچژگکی"),
)

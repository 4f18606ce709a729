"""Translation, the names of things, and sentences about the games. Free of pygame."""

from game.text.log import Line
from game.text.message import Words, _, join, ngettext
from game.text.names import device_name, livery, money, name, printed_name, say, side_name, who
from game.text.translator import DOMAIN, ENGLISH, FOLDER, LANGUAGES, Names, Translator

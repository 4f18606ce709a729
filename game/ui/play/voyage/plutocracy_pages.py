"""The pages of a drawer in Plutocracy."""

from functools import partial

from game.rules.board import BODIES, EARTH
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text import _, money, name
from game.ui.board.plutocracy import ledger
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import Icon, Item, Word
from sprites import theme


def pages(state: Plutocracy, reader: int) -> list[DrawerPage]:
    societies = [_society(state, progress) for progress in facts.player(state, reader).progress]
    favors = [*map(_favor, facts.favors(state))]
    return [
        DrawerPage("earth", "@earth", name(BODIES[EARTH]), societies),
        *[DrawerPage("favors", "passenger", _("Favors"), favors)] * bool(favors),
    ]


def _society(state: Plutocracy, progress: facts.SocietyProgress) -> DrawerEntry:
    society = progress.society
    key, award = t.SOCIETIES[society], politics.society_award(state, society)
    offer: list[Item] = [Icon("councilor"), Word(f"+{award}", theme.GOLD)] if award else []
    lines = ledger.progress_items(progress), [*map(Icon, facts.society_members(state)[society]), *offer]
    return DrawerEntry(key, name(key), lines, partial(about.about_society, society))


def _favor(favor: facts.FavorFacts) -> DrawerEntry:
    key, where = favor.favor, Icon(favor.holder) if favor.holder else Word(money(favor.coins))
    return DrawerEntry(key, name(key), [[Icon(key), where]], partial(about.about_favor, key))

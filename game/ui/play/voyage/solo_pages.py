"""The pages of a drawer in Passengers Solo."""

from game.rules.solo import Solo
from game.text import Words, _
from game.text.solo import about_deck
from game.ui.board.solo.look import cards_left
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import Icon


def pages(state: Solo, _reader: int) -> list[DrawerPage]:
    def pile(key: str, title: Words, counts: tuple[int, ...]) -> DrawerEntry:
        items = cards_left(counts)
        globes = [at for at, item in enumerate(items) if isinstance(item, Icon) and item.name.startswith("@")]
        half = globes[len(globes) // 2]
        return DrawerEntry(key, title, (items[:half], items[half:]), about_deck)

    piles = pile("pile", _("Pile"), state.deck.pile), pile("discards", _("Discards"), state.deck.discards)
    return [DrawerPage("pile", "log", _("Pile"), piles)]

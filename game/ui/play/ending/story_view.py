"""A finished game's story in words, and as a graph."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from game.match.match import Match
from game.match.placings import ranking
from game.match.seats import Seat
from game.match.story import Award, Story
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from game.text import Words, _, join, money, name, ngettext
from game.ui.play.ending.caveats import called
from game.ui.play.rivals.bubble import Speech
from game.ui.play.rivals.words import last_word
from game.ui.toolkit import CENTRE, LEFT, Box, Icon, Item, Panel, Point, Word
from game.ui.toolkit.widgets import Child, Column, Press, Row, Spans, Text, Tile, Widget, picture, seal, wrap
from game.ui.toolkit.widgets.layout import table
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD, PLAIN

_EMBLEM: Final = 34
_BY_TIME: Final = 0.6
"""The share of the graph's width that time takes. The rest goes to the gains, so that an election has some width."""
_PROLOGUE: Final = 0.16
"""The share of the width into which the computer's part of a quick game is squeezed."""


def award_words(award: Award) -> tuple[str, Words, Words]:
    """Its icon, its title, and what it is for."""
    count, amount = award.figure, money(award.figure)
    delivered = ngettext("Delivered {count} passenger", "Delivered {count} passengers", count)
    return {
        "sun": ("asteroid", _("Icarus"), _("Fell into the Sun at time {time}", time=count)),
        "societies": ("high", _("Socialite"), ngettext("Joined {count} Society", "Joined {count} Societies", count)),
        "coups": ("elect", _("Usurper"), ngettext("Seized {count} lead", "Seized {count} leads", count)),
        "passengers": ("passenger", _("Perfect host"), delivered),
        "sale": ("prices", _("Dealmaker"), _("Made {sum} in one sale", sum=amount)),
        "sales": ("merchants", _("Tycoon"), _("Sold cargo for {sum} in all", sum=amount)),
        "seats": ("seat", _("Power broker"), ngettext("Took {count} seat", "Took {count} seats", count)),
        "overruns": ("time", _("Deep thinker"), ngettext("Had {count} overrun", "Had {count} overruns", count)),
        "flights": ("fly", _("Star rover"), ngettext("Made {count} flight", "Made {count} flights", count)),
        "money": ("coin", _("Deep pockets"), _("Still has {sum}", sum=amount)),
    }.get(award.kind, ("peace-and-quiet", _("Stargazer"), _("Watched the planets go by")))


def award_lines(award: Award) -> Widget:
    _icon, title, reason = award_words(award)
    words = Text(title, theme.BODY, theme.GOLD, CENTRE, BOLD, 1), Text(reason, theme.SMALL, theme.MUTED, CENTRE)
    return Column(*words, gap=0)


def deciding_row(words: Words, play: Press | None = None) -> Child:
    """Where it can `play` the moment, it is a button."""

    def face(colour: theme.Colour) -> Widget:
        sign = seal("play", 48) if play else None
        return Row(picture("star", 32, theme.GOLD), Text(words, theme.SMALL, colour).growing(), sign)

    if not words:
        return None
    return Tile("moment", face, play, margin=theme.PAD - 2) if play else face(theme.TEXT)


def deciding_words(story: Story, state: Plutocracy) -> Words:
    order = politics.ranking(state)
    if not order:
        return ""
    who = name(state.players[order[0]])
    if story.led_throughout:
        return _("{who} was ahead when the players took over, and stayed there.", who=who)
    if story.deciding is None:
        alone = len(order) == 1
        return _("{who} was the last one left.", who=who) if alone else _("Level on Councilors: the tie-break decided.")
    time, event = story.deciding.time, story.deciding.event
    match event:
        case events.SeatTaken() if event.who != order[0]:
            deed = _("{who} took a seat on {body}", who=name(state.players[event.who]), body=name(event.planet))
        case events.SeatTaken():
            deed = _("a seat on {body}", body=name(event.planet))
        case events.Joined():
            deed = name(event.society)
        case events.Removed():
            deed = _("{who} is out", who=name(state.players[event.who]))
        case events.CouncilorsGained() if event.source in t.FAVORS:
            deed = name(event.source)
        case _:
            deed = _("the election")
    values = {"deed": deed, "time": time, "who": who}
    return _("The deciding moment, at time {time}: {deed}. From then on {who} was on course to win.", **values)


def last_speech(match: Match[Plutocracy]) -> Speech | None:
    """The last word goes to the rival who did best."""
    for player in (*ranking(match), *range(len(match.seats))):
        if words := last_word(match, player):
            return Speech(match.seats[player].rival, match.state.players[player], match.seats[player].name, words)
    return None


def _thought(seat: Seat) -> dict[str, int]:
    return dict(zip(("minutes", "seconds"), divmod(round(seat.thought), 60), strict=True))


def _remark(match: Match[Plutocracy], player: int) -> Words:
    """Whatever was unusual about a player's end."""
    state, others = match.state, (other for other in ranking(match) if other != player)
    left = _("{who} left, and the computer played on", who=called(match, player)) if match.seats[player].left else ""
    if state.status[player] == t.REMOVED:
        return join(" · ", (left, _("Out of the game")))
    # Among equals it decides the ranking.
    if any(state.councilors[other] == state.councilors[player] for other in others):
        return join(" · ", (left, _("Time to spare: {count}", count=state.ends[player] - state.track.fields[player])))
    return left


def facts_about(match: Match[Plutocracy], story: Story, player: int) -> tuple[Words, Words]:
    """Two lines on how a player's game went."""
    seat, remark = match.seats[player], _remark(match, player)
    time = "" if seat.left else _("Thinking time {minutes}:{seconds:02d}", **_thought(seat))
    return (
        (time, remark)
        if match.state.status[player] == t.REMOVED
        else (_sources(story, player), join(" · ", (time, remark)))
    )


def figures(match: Match[Plutocracy], story: Story, order: Sequence[int]) -> Widget:
    """The same facts as a table, with a row for each player."""
    gains = [_gains(story, player) for player in order]
    headings = {"elections": _("Elections"), "societies": _("Societies"), "favors": _("Favors")}
    sources = [key for key in headings if key != "favors" or any(each[key] for each in gains)]

    def cell(words: Words, colour: theme.Colour = theme.TEXT) -> Widget:
        return Text(words, theme.SMALL, colour, CENTRE, lines=2).sized(height=40)

    rows = [[Widget(), *(cell(headings[key], theme.MUTED) for key in sources), cell(_("Thinking"), theme.MUTED)]]
    for player, gained in zip(order, gains, strict=True):
        key, time = match.state.players[player], "{minutes}:{seconds:02d}".format(**_thought(match.seats[player]))
        who = Spans([Icon(key), Word(name(key), theme.CORPORATIONS[key]), 8, *level_or_rating(match, player)])
        rows.append([who, *(cell(str(gained[source])) for source in sources), cell(time)])
    remarks = (
        Row(picture(match.state.players[player], 30), Text(words, theme.SMALL, theme.MUTED))
        for player in order
        if (words := _remark(match, player))
    )
    return Column(table(rows, [1] * len(rows[0])), wrap(*remarks, align=LEFT), gap=0)


def _is_by_election(event: object) -> bool:
    return isinstance(event, events.CouncilorsGained) and event.source not in t.FAVORS


def _gains(story: Story, player: int) -> Counter[str]:
    gained: Counter[str] = Counter()
    for step in story.steps:
        if isinstance(step.event, events.Joined) and step.event.who == player:
            gained["societies"] += step.event.councilors
        elif isinstance(step.event, events.CouncilorsGained) and step.event.who == player:
            gained["elections" if _is_by_election(step.event) else "favors"] += step.event.councilors
    return gained


def _sources(story: Story, player: int) -> Words:
    gained = _gains(story, player)
    words = _("Elections {elected} · Societies {joined}", elected=gained["elections"], joined=gained["societies"])
    return words + " · " + _("Favors {count}", count=gained["favors"]) if gained["favors"] else words


def level_or_rating(match: Match[Plutocracy], player: int) -> list[Item]:
    """The computer's level, or how a person's rating has moved."""
    seat, gain = match.seats[player], match.gains.get(player)
    if seat.level and not seat.left:
        return [Icon("computer", theme.MUTED), Word(name(seat.level), theme.MUTED, PLAIN)]
    if gain is None or gain.rating_after == gain.rating_before:
        return []
    change = round(gain.rating_after) - round(gain.rating_before)
    moved = Word(f"{change:+}".replace("-", "−"), theme.GOOD if change >= 0 else theme.DANGER)
    return [Icon("trophy"), Word(str(round(gain.rating_after)), theme.GOLD), moved]


def draw_graph(story: Story, state: Plutocracy, reached: int, told: bool, panel: Panel, box: Box) -> None:
    """The first so many steps. Once all is `told`, the deciding moment is marked."""
    players, the_end = state.players, state.the_end
    plot = box.inset(0, _EMBLEM / 2 + 2).cut_bottom(24)[1].cut_left(44)[1].cut_right(_EMBLEM + 22)[1]
    most = max([4, *(count for step in story.steps for count in step.councilors)])

    def share_at(time: int, steps: int) -> float:
        return _BY_TIME * time / the_end + (1 - _BY_TIME) * steps / max(1, len(story.steps))

    def x_of(time: int, steps: int) -> float:
        share, taken_over = share_at(time, steps), share_at(*story.prologue)
        if share < taken_over:
            share *= _PROLOGUE / taken_over
        elif taken_over:
            share = 1 - (1 - share) * (1 - _PROLOGUE) / (1 - taken_over)
        return plot.x + plot.w * share

    def y_of(count: int) -> float:
        return plot.bottom - plot.h * count / most

    if story.prologue.time:
        prologue = plot._replace(w=plot.w * _PROLOGUE)
        panel.plate(prologue, theme.RAISED, None, 0)
        panel.icon("computer", (prologue.centre[0], plot.y + 20), 30, theme.MUTED)
    for count in range(0, most + 1, 5 if most < 22 else 10):
        panel.lines(((plot.x, y_of(count)), (plot.right, y_of(count))), theme.LINE if count else theme.BRONZE, 2)
        panel.word(str(count), (box.x + 20, y_of(count)), colour=theme.MUTED, face=PLAIN)
    elections = {step.time: index for index, step in enumerate(story.steps) if _is_by_election(step.event)}
    elections = {time: index for time, index in elections.items() if index >= story.prologue.steps}
    for time, index in elections.items():
        x = x_of(time, index)
        panel.icon("elect", (x - 34, plot.bottom + 24), 26)
        panel.word(str(time), (x - 2, plot.bottom + 24), colour=theme.MUTED, face=PLAIN)
    if told and story.deciding:
        x = x_of(story.deciding.time, story.deciding.steps_before)
        panel.lines(((x, plot.y), (x, plot.bottom)), theme.GOLD, 3)
        panel.icon("star", (x, plot.y), 30, theme.GOLD)
    ends: list[tuple[Point, str]] = []
    for player, key in enumerate(players):
        # Equal counts would hide each other.
        apart = (player - (len(players) - 1) / 2) * 5
        line = [(plot.x, min(plot.bottom, y_of(0) + apart))]
        for index, step in enumerate(story.steps[:reached]):
            line.append((x_of(step.time, index), line[-1][1]))
            line.append((x_of(step.time, index + 1), min(plot.bottom, y_of(step.councilors[player]) + apart)))
        line.append((plot.right if reached == len(story.steps) else line[-1][0] + 1, line[-1][1]))
        panel.lines(line, theme.CORPORATIONS[key], 5)
        ends.append((line[-1], key))
    _draw_emblems(panel, ends, plot)


def _draw_emblems(panel: Panel, ends: list[tuple[Point, str]], plot: Box) -> None:
    """At the end of each line, so that colour is not its only mark."""
    ends.sort(key=lambda end: end[0][1])
    lowest = plot.y - _EMBLEM
    for rank, (end, key) in enumerate(ends):
        lowest = min(max(end[1], lowest + _EMBLEM), plot.bottom - _EMBLEM * (len(ends) - 1 - rank))
        at = end[0] + _EMBLEM, lowest
        panel.lines((end, at), theme.CORPORATIONS[key], 2)
        panel.add(Stud(at, _EMBLEM / 2, theme.PANEL, thick=2))
        panel.icon(key, at, _EMBLEM - 10)

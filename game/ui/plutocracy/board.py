"""Plutocracy's board: its panels, and the sights and sounds of its events."""

from functools import partial

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, WORLDS
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, opening, politics
from game.rules.plutocracy import tables as t
from game.ui.i18n import _, ngettext
from game.ui.kit.geometry import Box, Place, Point
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.play.log import Line
from game.ui.plutocracy import about, player_cards, words, world_cards
from game.ui.plutocracy.player_cards import is_on_turn
from game.ui.voyage.board import BoardScreen
from game.ui.voyage.looks import colour_of
from sprites import theme
from sprites.text import PLAIN


class PlutocracyBoard(BoardScreen[Plutocracy]):
    PLAYER_HEIGHT = 196
    EARTH_HEIGHT = 222
    QUICK = frozenset(
        {"sell", "buy", "seat", "rescue", "join", "board", "draw", "discard", "deliver", "favor", "return", "use"}
        | {"subsidy", "alchemy", "timeout"}
    )

    def extra_room(self) -> tuple[float, float]:
        return (98, 84) if t.PASSENGERS in self.state.variants else (0, 0)

    def tags(self, body: int, roomy: bool) -> list[Item]:
        if body == ASTEROID:
            return [Icon("alien")]
        state = self.shown
        trade = [] if body == EARTH else [Icon(t.RESOURCES[t.DEMANDS[body]]), Icon(t.RESOURCES[state.supplies[body]])]
        passenger = world_cards.waiting_passenger(state, body)
        return [*trade, *passenger] if roomy or not passenger else passenger

    def about_body(self, body: int) -> str:
        return about.about_body(self.shown, body)

    def own_ends(self) -> list[tuple[int, int]]:
        state = self.shown
        ends = dict(enumerate(state.ends))
        if state.phase == t.BIDDING:
            ends.update({bid[0]: opening.end_after_bid(state, bid[1]) for bid in state.bids if bid})
        return [
            (player, end) for player, end in ends.items() if end < state.the_end and state.status[player] != t.REMOVED
        ]

    def player_note(self, player: int) -> list[Item]:
        state = self.shown
        note: list[Item] = [] if self.match.seats[player].human else [Icon("computer")]
        if state.ends[player] < state.the_end:
            note += [Icon("end"), Word(str(state.ends[player]), theme.MUTED, PLAIN)]
        return note

    def lit_world(self) -> int:
        """The world whose card stands out: the one being counted in an election, else the one that the mover is on."""
        event = self.director.event
        if event and event.kind == "councilor" and event.name in BODIES:
            return BODIES.index(event.name)
        return self.shown.here if is_on_turn(self.shown, self.shown.mover) else NOWHERE

    def panels(self) -> list[Sheet]:
        layout, state, lit, sheets = self.layout, self.director.still, self.lit_world(), []
        card = partial(self.steady, patient=True)
        draw_player = player_cards.draw_strip if layout.table else player_cards.draw_card
        for player, place in enumerate(layout.players):
            money = round(self.effects.glide(("money", player), state.money[player]))
            extras = player_cards.Extras(money, self.player_note(player))
            gist = (draw_player, player_cards.gist(state, player), extras)
            sheets.append(card(f"player{player}", place, draw_player, state, player, extras, gist=gist))
        for world in WORLDS:
            place, facts = Place(layout.worlds[world], self.facing), (state, world, world == lit)
            sheets.append(card(f"world{world}", place, world_cards.draw_world, *facts, gist=world_cards.gist(*facts)))
        if t.PASSENGERS in state.variants:
            box = Box.around(layout.extra.centre, layout.extra.w, min(480, layout.extra.h))
            place = Place(box, 2 if self.facing == 2 else 0)
            sheets.append(card("favors", place, world_cards.draw_favors, state, (self.facing - place.turns) % 4))
        return sheets

    def overview(self, sheet: Sheet, box: Box) -> Box:
        state, result = self.shown, politics.election_result(self.shown)
        heading, box = box.cut_top(48)
        sheet.text(
            _("If the election were now") if state.elections < len(t.ELECTION_AWARDS) else _("The Council"),
            heading,
            theme.BODY,
            theme.GOLD,
        )
        gains = {
            player: [(planet, award) for planet, winner, award in result if winner == player]
            for player in politics.ranking(state)
        }
        totals = {
            player: state.councilors[player] + sum(award for _planet, award in won) for player, won in gains.items()
        }
        for player in sorted(gains, key=lambda player: -totals[player]):
            row, box = box.cut_top(60, 4)
            sheet.plate(row, theme.RAISED, None)
            who, rest = row.inset(12, 0).cut_left(220)
            total, rest = rest.cut_right(190)
            sheet.row(
                [Icon(state.players[player]), Word(name(state.players[player]), colour_of(state, player))],
                who,
                theme.BODY,
            )
            won = [
                item
                for planet, award in gains[player]
                for item in (Icon(f"@{BODIES[planet]}"), Word(f"+{award}", theme.GOOD), 14)
            ]
            sheet.row(won, rest, theme.BODY, CENTRE)
            now = Word(str(state.councilors[player]), theme.MUTED)
            sheet.row(
                [Icon("councilor"), now, Icon("arrow", theme.MUTED), Word(str(totals[player]), theme.GOLD)],
                total,
                theme.BODY,
                RIGHT,
            )
        return box.cut_top(theme.GAP)[1]

    def log_line(self, event: Event) -> Line | None:
        return super().log_line(event) or words.log_line(self.shown, event)

    def stage_event(self, event: Event) -> float:
        return self._stage_for_all(event) if event.who < 0 else self._stage_deed(event) or super().stage_event(event)

    def _stage_for_all(self, event: Event) -> float:
        match event.kind:
            case "prices":
                self.sound("prices")
                self.announce(name("prices"), _("Demand prices rise, supply prices fall."), seconds=1.2, icon="prices")
                for box in self.layout.worlds[1:]:
                    self.effects.particles.burst(box.centre, theme.GOLD, 10, 120)
                return 1.2
            case "elect":
                self.sound("elect")
                last = event.number == len(t.ELECTION_AWARDS)
                terms = (
                    _("Two Councilors for each leader, one for each runner-up.")
                    if last
                    else _("One Councilor for the leader of each parliament.")
                )
                self.announce(_("Election {number} of 3", number=event.number), terms, seconds=1.9, icon="elect")
                return 1.9
            case "auction":
                self.sound("prices")
                self.announce(_("The auction is closed"), _("Each bid moves its player’s own THE END back."), seconds=2)
                return 2.0
            case "draw":
                self.sound("draw", self.body_at(event.other))
                self.effects.particles.ring(self.body_at(event.other), theme.BODIES[event.name], 50)
                return 0.35
            case "end":
                self.sound("end")
                self.announce(name("end"), _("The most Councilors win."), seconds=1.8, icon="end")
                return 1.8
        return super().stage_event(event)

    def _icon_on_card(self, player: int, icon: str) -> Point:
        return self.icon_on(f"player{player}", icon) or self.panel_of(player)

    def _stage_deed(self, event: Event) -> float:
        toss, particles = self.effects.tumble.toss, self.effects.particles
        panel, ship, colour = self.panel_of(event.who), self.system.ship_at(event.who), colour_of(self.shown, event.who)
        who, purse = name(self.shown.players[event.who]), self._icon_on_card(event.who, "coin")
        match event.kind:
            case "sell" | "buy" | "speculation":
                planet, hold = self.body_at(event.other), self._icon_on_card(event.who, event.name)
                buying = event.kind == "buy"
                self.sound("buy" if buying else "sell", ship)
                toss(event.name, planet if buying else hold, hold if buying else planet, event.number)
                toss("coin", purse if buying else planet, planet if buying else purse, (event.amount + 2) // 3)
                return 0.7
            case "seat":
                card = self.layout.worlds[BODIES.index(event.name)].centre
                self.sound("seat", card)
                toss("coin", purse, card, (event.amount + 2) // 3)
                particles.ring(self.body_at(event.name), colour, 60)
                return 0.5
            case "councilor" | "join":
                source = self.body_at(event.name) if event.name in BODIES else ship
                self.sound("society" if event.kind == "join" else "councilor", source)
                toss("councilor", source, self._icon_on_card(event.who, "councilor"), event.number)
                particles.burst(source, colour, 30, 200)
                particles.ring(source, colour, 90)
                if event.name in BODIES:
                    gain = ngettext(
                        "{who} gains {count} Councilor", "{who} gains {count} Councilors", event.number, who=who
                    )
                    self.announce(name(event.name), gain, colour, 1.0, self.shown.players[event.who])
                return 1.0 if event.name in BODIES else 0.7
            case "rescue" | "board" | "favor":
                self.sound(event.kind, ship)
                toss({"rescue": "alien", "board": "passenger"}.get(event.kind, event.name), ship, panel, 1)
                return 0.6
            case "deliver":
                self.sound("deliver", ship)
                toss("passenger", panel, ship, 1)
                return 0.6
            case "use" | "return":
                self.sound("favor" if event.kind == "use" else "undo", panel)
                toss(event.name, panel, self.layout.extra.centre, 1)
                particles.ring(ship, theme.GOLD, 70)
                return 0.45
            case "subsidy":
                toss("coin", self.layout.extra.centre, purse, event.amount)
                return 0.5
            case "alchemy":
                for resource in event.other.split(","):
                    toss(resource, ship, self._icon_on_card(event.who, resource), 1)
                return 0.5
            case "roll":
                self.sound("roll")
                self.effects.dice.throw(event.number, t.DIE, Box.around(self.system.chart.centre, 620, 300))
                return 0.45 if self.shown.rolls else 1.5
            case "bid" | "outbid" | "retire":
                self.sound(event.kind, panel)
                particles.ring(panel, colour, 120)
                return 0.7
            case "removed":
                self.sound("removed", ship)
                particles.burst(ship, theme.DANGER, 60, 260)
                self.announce(
                    _("{who} is out", who=who), (self.log_line(event) or Line("", "")).text, theme.DANGER, 2.4
                )
                return 2.4
        return 0.0

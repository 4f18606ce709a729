"""The coach's cards for Micro Space Empire, and its simple plan: attack when it is free, or at full strength."""

from collections.abc import Sequence

from game.career.challenge import Challenge
from game.career.goals import EndWith
from game.career.judge import ChallengeJudge
from game.career.limits import Round
from game.rules.empire import Empire, Phase, cards, events, forecast
from game.rules.empire.legality import BUILD, END, PASS
from game.rules.moves import Move
from game.text import Words, _, name
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition, Mistake
from game.ui.screens.school.search import StarsInReach, not_failed


def _best_attack(state: Empire) -> Move:
    attacks = (move for move in state.legal_moves() if move != PASS)
    return max(attacks, key=lambda move: forecast.move_odds(state, move), default=PASS)


def _rounds_left(position: LessonPosition[Empire]) -> int:
    """Those whose attack is still to come."""
    assert isinstance(position.challenge.limit, Round)
    return position.challenge.limit.number - position.state.round + (position.state.phase is Phase.ATTACK)


def _systems_missing(position: LessonPosition[Empire]) -> int:
    goal = position.challenge.stars[0]
    assert isinstance(goal, EndWith)
    return goal.need - len(position.state.held)


def _next_move(position: LessonPosition[Empire]) -> Move:
    state = position.state
    if state.phase is Phase.BUILD:
        legal = state.legal_moves()
        return BUILD if BUILD in legal else next((move for move in legal if move.verb == "research"), END)
    pressed = _rounds_left(position) <= _systems_missing(position)
    return _best_attack(state) if pressed or state.military == 0 or state.military >= cards.LIMIT else PASS


def stars_in_reach(challenge: Challenge, moves: Sequence[Move]) -> StarsInReach:
    """The dice are not looked at: only too few rounds rule the goal out."""
    judge, state = ChallengeJudge(challenge), challenge.position()
    judge.follow(state, moves)
    position = LessonPosition(challenge, judge.run, state)
    if judge.verdict.over:
        return StarsInReach(frozenset(judge.verdict.stars), ())
    if _rounds_left(position) < _systems_missing(position):
        return StarsInReach(frozenset(), ())
    return StarsInReach(frozenset(not_failed(judge.verdict)), (_next_move(position),))


def next_card(position: LessonPosition[Empire]) -> CoachCard:
    state, move = position.state, _next_move(position)
    if move == BUILD:
        words = _(
            "Your worlds produce metal and wealth in every round. One of each builds a point of strength, "
            "which adds 1 to your attacks."
        )
        return CoachCard(_("Build up"), words, _("Build strength."), ("stores",))
    if move.verb == "research":
        words = _("Wealth also buys technologies, one a round. Each scores a point, as a near system does.")
        return CoachCard(_("Science pays"), words, _("Research a technology."), ("tree",))
    if move == END:
        words = _(
            "Each round ends with one of the events in the list. Revolts and invasions can take a system away, "
            "and in year 2 you must never be left without one."
        )
        return CoachCard(_("Hold on to it"), words, _("End the round."), ("events",))
    best = _best_attack(state)
    odds = {"strength": state.military, "percent": 0 if best == PASS else round(100 * forecast.move_odds(state, best))}
    if move == PASS:
        words = _(
            "With strength {strength}, your best attack wins {percent} times in 100, and a defeat costs "
            "a point of strength. At home you collect all the same.",
            **odds,
        )
        return CoachCard(_("Choose your battles"), words, _("Pass, and grow stronger."), ("stores",), InputHint.CHOOSE)
    if state.military == 0:
        words = _(
            "A star is yours if the die plus your strength reaches its resistance, the number by the shield. "
            "With no strength, a defeat costs you nothing."
        )
        return CoachCard(_("A free shot"), words, _("Send your fleet to a star."))
    words = _(
        "With strength {strength}, your best attack wins {percent} times in 100. "
        "Each system scores, and some produce metal or wealth.",
        **odds,
    )
    return CoachCard(_("Strike now"), words, _("Attack where the odds are best."))


def why(mistake: Mistake[Empire]) -> Words:
    state, later = mistake.before.state, mistake.later
    news = later.run.events[len(mistake.before.run.events) :]
    attacks = [event for event in news if isinstance(event, events.Attack)]
    dice = [event for event in news if isinstance(event, events.CombatRolled)]
    if attacks and dice and dice[0].total < attacks[0].resistance:
        return _(
            "The die showed {die}. With strength {strength} that makes {total}, and {system} resists with {need}.",
            die=dice[0].die,
            strength=state.military,
            total=dice[0].total,
            system=name(attacks[0].system),
            need=attacks[0].resistance,
        )
    if lost := [event for event in news if isinstance(event, events.Lost)]:
        return _("{system} has fallen, and too few rounds are left to make up for it.", system=name(lost[0].system))
    left = {"missing": _systems_missing(later), "rounds": _rounds_left(later)}
    return _("You conquer at most one system a round. Systems missing: {missing}. Rounds left: {rounds}.", **left)

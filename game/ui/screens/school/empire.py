"""The coach's cards for Micro Space Empire, and its simple plan: attack when it is free, or at full strength."""

from collections.abc import Sequence

from game.career.challenge import Challenge
from game.career.goals import EndWith, Status
from game.career.judge import ChallengeJudge
from game.career.limits import Round
from game.rules.empire import Empire, Phase, cards, events, forecast
from game.rules.empire.legality import BUILD, END, PASS
from game.rules.moves import Move
from game.rules.words import N_, Problem
from game.ui.screens.school.cards import Card, How, Moment, Slip
from game.ui.screens.school.prospects import Prospects


def _best_attack(state: Empire) -> Move:
    attacks = (move for move in state.legal_moves() if move != PASS)
    return max(attacks, key=lambda move: forecast.move_odds(state, move), default=PASS)


def _percent(state: Empire) -> int:
    attack = _best_attack(state)
    return 0 if attack == PASS else round(100 * forecast.move_odds(state, attack))


def _rounds_left(challenge: Challenge, state: Empire) -> int:
    """Those whose attack is still to come."""
    assert isinstance(challenge.limit, Round)
    return challenge.limit.number - state.round + (state.phase is Phase.ATTACK)


def _systems_missing(challenge: Challenge, state: Empire) -> int:
    goal = challenge.stars[0]
    assert isinstance(goal, EndWith)
    return goal.need - len(state.held)


def next_move(challenge: Challenge, state: Empire) -> Move:
    if state.phase is Phase.BUILD:
        legal = state.legal_moves()
        return BUILD if BUILD in legal else next((move for move in legal if move.verb == "research"), END)
    pressed = _rounds_left(challenge, state) <= _systems_missing(challenge, state)
    return _best_attack(state) if pressed or state.military == 0 or state.military >= cards.LIMIT else PASS


def prospects(challenge: Challenge, moves: Sequence[Move]) -> Prospects:
    """The dice are not looked at: only too few rounds rule the goal out."""
    judge, state = ChallengeJudge(challenge), challenge.position()
    judge.follow(state, moves)
    if judge.verdict.over:
        return Prospects(frozenset(judge.verdict.stars), ())
    if _rounds_left(challenge, state) < _systems_missing(challenge, state):
        return Prospects(frozenset(), ())
    stars = (star for star, each in enumerate(judge.verdict.progress) if each.status is not Status.FAILED)
    return Prospects(frozenset(stars), (next_move(challenge, state),))


def coach(moment: Moment[Empire]) -> Card:
    state, move = moment.state, next_move(moment.challenge, moment.state)
    if move == BUILD:
        words = Problem(
            N_(
                "Your worlds produce metal and wealth in every round. One of each builds a point of strength, "
                "which adds 1 to your attacks."
            )
        )
        return Card(N_("Build up"), words, Problem(N_("Build strength.")), ("stores",))
    if move.verb == "research":
        words = Problem(N_("Wealth also buys technologies, one a round. Each scores a point, as a near system does."))
        return Card(N_("Science pays"), words, Problem(N_("Research a technology.")), ("tree",))
    if move == END:
        words = Problem(
            N_(
                "Each round ends with one of the events in the list. Revolts and invasions can take a system away, "
                "and in year 2 you must never be left without one."
            )
        )
        return Card(N_("Hold on to it"), words, Problem(N_("End the round.")), ("events",))
    odds = {"strength": state.military, "percent": _percent(state)}
    if move == PASS:
        words = Problem(
            N_(
                "With strength {strength}, your best attack wins {percent} times in 100, and a defeat costs "
                "a point of strength. At home you collect all the same."
            ),
            **odds,
        )
        return Card(N_("Choose your battles"), words, Problem(N_("Pass, and grow stronger.")), ("stores",), How.CHOOSE)
    if state.military == 0:
        words = Problem(
            N_(
                "A star is yours if the die plus your strength reaches its resistance, the number by the shield. "
                "With no strength, a defeat costs you nothing."
            )
        )
        return Card(N_("A free shot"), words, Problem(N_("Send your fleet to a star.")))
    words = Problem(
        N_(
            "With strength {strength}, your best attack wins {percent} times in 100. "
            "Each system scores, and some produce metal or wealth."
        ),
        **odds,
    )
    return Card(N_("Strike now"), words, Problem(N_("Attack where the odds are best.")))


def why(slip: Slip[Empire]) -> Problem:
    state, later = slip.before.state, slip.later
    news = later.run.events[len(slip.before.run.events) :]
    attacks = [event for event in news if isinstance(event, events.Attack)]
    dice = [event for event in news if isinstance(event, events.CombatRolled)]
    if attacks and dice and dice[0].total < attacks[0].resistance:
        return Problem(
            N_("The die showed {die}. With strength {strength} that makes {total}, and {system} resists with {need}."),
            die=dice[0].die,
            strength=state.military,
            total=dice[0].total,
            system=attacks[0].system,
            need=attacks[0].resistance,
        )
    if lost := [event for event in news if isinstance(event, events.Lost)]:
        return Problem(N_("{system} has fallen, and too few rounds are left to make up for it."), system=lost[0].system)
    return Problem(
        N_("You conquer at most one system a round. Systems missing: {missing}. Rounds left: {rounds}."),
        missing=_systems_missing(later.challenge, later.state),
        rounds=_rounds_left(later.challenge, later.state),
    )

"""What a score is held against: the advisor's average, or in a daily challenge its score on the very same deal."""

from game.match.advisor_run import advisor_score
from game.match.extras import Extras
from game.match.new_games import daily_day
from game.match.thinker import Thinker
from game.opponents.empire import PAR
from game.text import Words, _
from game.text.empire import decimal


class Par:
    def __init__(self, thinker: Thinker | None = None, extras: Extras | None = None) -> None:
        """Without a daily challenge's extras, it is the average."""
        self._job = None
        if thinker and extras and extras.seed is not None and daily_day(extras.board):
            self._job = thinker.ask(advisor_score, extras.seed, extras.pile_luck)

    @property
    def same_deal(self) -> bool:
        return self._job is not None

    @property
    def points(self) -> float | None:
        """None while the advisor is still playing."""
        if self._job is None:
            return PAR
        return self._job.result() if self._job.done else None

    @property
    def words(self) -> Words:
        if not self.same_deal:
            return _("Advisor’s average: {points}", points=decimal(PAR))
        return _("Advisor on this deal: {points}", points="…" if self.points is None else self.points)

    def comparison(self, score: int) -> Words:
        points = self.points
        if points is None:
            return ""
        if not self.same_deal:
            apart = decimal(abs(score - points))
            if score > points:
                return _("That is {points} above the advisor’s average.", points=apart)
            return _("That is {points} below the advisor’s average.", points=apart)
        if score == points:
            return _("You drew level with the advisor on this deal.")
        if score > points:
            return _("You beat the advisor on this deal by {points}.", points=score - points)
        return _("The advisor beat you on this deal by {points}.", points=points - score)

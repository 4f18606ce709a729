"""The review has moved."""

from game.ui.review.screen import ReviewScreen as ReviewScreen

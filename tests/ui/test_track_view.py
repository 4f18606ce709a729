"""The time track's scale."""

import pytest

from game.ui.voyage.track_view import Scale


@pytest.mark.parametrize(("the_end", "folded"), [(60, 0), (60, 40), (75, 10), (140, 120)])
def test_the_whole_length_is_on_the_ruler_and_most_of_it_is_what_is_to_come(the_end, folded):
    places = [Scale(1000, the_end, folded).x_of(field) for field in range(the_end + 1)]
    assert places == sorted(set(places))
    assert (places[0], places[-1]) == pytest.approx((44, 956))
    assert places[-1] - places[folded] > 800

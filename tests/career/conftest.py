import pytest

from game.career.store import Store
from tests.support.company import seat_of


@pytest.fixture
def store(home):
    return Store(home)


@pytest.fixture
def ada(store):
    return seat_of(store.people.add("Ada"))

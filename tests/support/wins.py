"""Changes to the file of people, where another process can import them."""

from game.records.person import Tally
from game.records.store import Store


def win(person_id):
    return lambda roll: roll.find(person_id).tallies.setdefault("plutocracy", Tally()).add(True, 20, False)


def keep_winning(home, person_id, count):
    people = Store(home).people
    while True:
        people.change(win(person_id))
        count.value += not people.unsaved

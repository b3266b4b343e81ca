"""Who sits with whom in an arena."""

import random

import pytest

from quickbones.rooms.night.rotas.grouping import PATIENCE, Waiter, tables


def waiters(*forms, waited=0, met=()):
    return [
        Waiter(person, person, form, waited, next((table for table in met if person in table), ()))
        for person, form in enumerate(forms, 1)
    ]


def test_the_nearest_in_form_sit_together():
    assert tables(waiters(9, 2, 2.5, 8.8), 2, more_will_come=True) == [[1, 4], [2, 3]]


def test_a_poor_match_is_taken_only_after_a_wait():
    assert [tables(waiters(9, 5, waited=ms), 2, more_will_come=True) for ms in (1000, 8000)] == [[], [[1, 2]]]


def test_a_rematch_is_the_last_resort():
    assert tables(waiters(5, 5, waited=PATIENCE - 1, met=[(1, 2)]), 2, more_will_come=True) == []
    assert tables(waiters(5, 5, 9, waited=PATIENCE, met=[(1, 2)]), 2, more_will_come=True)[0] == [1, 3]
    assert tables(waiters(5, 5, 5, met=[(1, 2, 3)]), 4, more_will_come=False) == [[1, 2, 3]]


@pytest.mark.parametrize("seed", range(50))
def test_no_screen_is_at_two_tables_and_nobody_waits_beyond_patience(seed):
    chance = random.Random(seed)
    most, count = chance.choice([2, 4]), chance.randint(1, 20)
    waits = {screen: chance.randrange(2 * PATIENCE) for screen in range(1, 16)}
    people = [
        Waiter(person, screen, chance.uniform(1, 10), waits[screen], chance.sample(range(21), 3))
        for person, screen in enumerate(chance.choices(list(waits), k=count), 1)
    ]
    found = tables(sorted(people, key=lambda each: -each.waited), most, more_will_come=True)
    screens = [{people[person - 1].screen for person in table} for table in found]
    assert sum(map(len, screens)) == len(seated := set().union(*screens))
    assert all(len(table) <= most for table in found)
    assert {each.screen for each in people if each.waited >= PATIENCE} <= seated

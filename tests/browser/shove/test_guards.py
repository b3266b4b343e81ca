"""A player who is slowed by a guard sees why."""

import pytest
from playwright.sync_api import expect

from tests.browser.shove.positions import fumbling, slowed, table
from tests.browser.watch import Watch


@pytest.mark.real_time
def test_a_slowed_draw_says_why_until_the_tile_comes(url, device):
    stage = slowed(table(url, start_ms=10_000), "Ann")
    phone = stage.show(device("small"))
    expect(phone.page.locator(".dock .reason")).to_contain_text("quick starts")
    assert Watch(phone).faults() == []
    stage.run(10_000)
    expect(phone.page.locator(".dock .reason")).to_be_empty()


@pytest.mark.real_time
def test_a_repeated_fumble_says_that_it_costs_more(url, device):
    stage = table(url)
    phone = stage.show(device("small"))
    fumbling(stage, "Ann", 4)
    expect(phone.page.locator(".dock .reason")).to_contain_text("Another fumble, so a longer wait")
    assert Watch(phone).faults() == []

"""The door, from both sides."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import begin, gather


def test_a_new_phone_is_asked_who_it_is_and_takes_over_in_mid_match(url, device):
    ann, bo, phone = device(), device("phone"), device("phone")
    link = gather(url, "Loop", ann, bo, top=12)
    begin(ann, bo)
    bo.page.close()
    expect(ann.control("Let a bot play for Bo")).to_be_visible()
    phone.page.goto(link)
    phone.press("Bo")
    expect(phone.page.get_by_role("heading")).to_have_text("Asking the host…")
    ann.press("Is this Bo?")
    ann.press("Agree")
    expect(phone.control("Loop!")).to_be_visible()


@pytest.mark.sweep
def test_at_a_locked_table_a_newcomer_knocks_until_the_host_agrees(url, device):
    ann, bo, cy = device(), device("phone"), device("phone")
    link = gather(url, "Loop", ann, bo)
    ann.press("Lock the table")
    expect(ann.control("Unlock the table")).to_be_visible()
    cy.page.goto(link)
    cy.page.get_by_label("Your name").fill("Cy")
    for answer in ("Refuse", "Agree"):
        cy.press("Knock")
        expect(ann.page.get_by_text("Let Cy in?")).to_be_visible()
        ann.press(answer)
    expect(cy.page.locator(".seats li")).to_have_count(3)

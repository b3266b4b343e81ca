"""axe on the parts of the board and the help that a game of two does not reach."""

import pytest

from tests.browser.access import axe_faults
from tests.browser.shove.positions import crowd, draw, table


@pytest.mark.axe
def test_axe_finds_nothing_in_a_crowd_or_in_roles_with_an_open_box(url, device):
    phone = crowd(url, 6).show(device("small", reduced_motion="reduce", bypass_csp=True))
    assert axe_faults(phone) == []
    stage = table(url, "Ann Bo Cy Di", roles="grabber", open_draw=True)
    draw(stage, "Cy")
    stage.act("Cy", "pass")
    laptop = stage.show(device(reduced_motion="reduce", bypass_csp=True))
    assert axe_faults(laptop) == []
    laptop.press("How to play")
    laptop.page.locator("dialog .rule").first.wait_for()
    assert axe_faults(laptop) == []

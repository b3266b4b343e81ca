import pytest
from playwright.sync_api import sync_playwright

from tests.browser.clients import Clients
from tests.browser.devices import Device, launch
from tests.browser.nights import Night
from tests.browser.serving import Server


# By module: Playwright keeps an event loop running, which would get in the way of the server's tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server.url
    server.stop()


@pytest.fixture
def device(browser):
    """Makes devices. Any console error on one of them fails the test."""
    devices = []

    def make(size="laptop", **options):
        devices.append(Device(browser, size, **options))
        return devices[-1]

    yield make
    errors = [error for each in devices for error in each.errors]
    for each in devices:
        each.context.close()
    assert errors == []


@pytest.fixture
def clients(browser, url):
    with browser.new_context() as context:
        context.set_default_timeout(20_000)
        yield Clients(context.new_page(), url)


@pytest.fixture
def night(tmp_path, browser, device):
    night = Night(tmp_path, browser, device)
    yield night
    night.guests.close()
    for screen in night.screens:
        screen.page.close()
        screen.errors[:] = [error for error in screen.errors if "net::ERR_" not in error]  # While the server was dead.
    night.server.stop()

"""What hosts and proxies add to a page that is not theirs. Each takes the page's HTML, and returns it changed."""

import re
from contextlib import contextmanager

OUTSIDE = "https://outside.invalid"
"""Another origin. The page's own policy refuses it, so nothing is asked of it."""


def adding(tags: str):
    return lambda page: page.replace("<body>", f"<body>{tags}")


def rocket_loader(page: str) -> str:
    """Cloudflare switches off each script that has not opted out, to run it later by means that our policy refuses."""
    return re.sub(r'<script (?!data-cfasync="false")', '<script type="0a1b-text/javascript" ', page)


FRONTS = {
    "another site's script, as on itch.io": lambda page: f'{page}<script defer src="{OUTSIDE}/htmlgame.js"></script>',
    "Rocket Loader": rocket_loader,
    "a script that is lost": adding('<script src="/cdn-cgi/lost.js"></script>'),
    "a script that throws": adding('<script src="/cdn-cgi/throws.js"></script>'),
    "a script that never comes": adding('<script defer src="/cdn-cgi/stalls.js"></script>'),
    "a style sheet and a picture": adding(
        f'<link rel="stylesheet" href="{OUTSIDE}/a.css"><img src="/cdn-cgi/lost.png">'
    ),
}


@contextmanager
def behind(device, url: str, change):
    """Opens the changed page. The errors that its additions cause are forgiven."""
    stalled = []

    def rewrite(route):
        response = route.fetch()
        route.fulfill(response=response, body=change(response.text()))

    # Chromium takes a page that the test supplies for a public one, which may not open a socket to loopback unasked.
    device.context.grant_permissions(["local-network-access"])
    device.page.route(url, rewrite)
    device.page.route("**/cdn-cgi/lost.*", lambda route: route.abort())
    device.page.route("**/cdn-cgi/throws.js", lambda route: route.fulfill(body="no()", content_type="text/javascript"))
    device.page.route("**/cdn-cgi/stalls.*", lambda route: stalled.append(route))
    device.page.goto(url, wait_until="commit")
    yield
    for route in stalled:
        route.fulfill(body="", content_type="text/javascript")
    device.errors.clear()

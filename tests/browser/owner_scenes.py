"""What the server's owner sees, in the gallery. The owner's routes are answered here."""

import dataclasses

import msgspec
from msgspec.structs import replace

from quickbones.core.wording import phrase
from quickbones.protocol.messages import KnockInfo
from quickbones.protocol.owner import LanAddress, ReachInfo, TableDetail, TableList, TableSummary
from quickbones.rooms.night.club import past_match
from tests.browser.scenes import Scenes
from tests.rooms.memory import DATE

SCENES = Scenes()
SIZES = ("small", "laptop")
LINK = "https://considerable-photographers-neighbourhood-invitations.trycloudflare.com/"
CLOSED = ReachInfo(
    addresses=[
        LanAddress("192.168.1.23", "Intel(R) Wi-Fi 6 AX201 160MHz", is_virtual=False),
        LanAddress("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter", is_virtual=True),
    ],
    lan_address=None,
    lan_is_fixed=False,
    public_url=None,
    sharing="off",
    problem=None,
    install=None,
)
OPEN = replace(CLOSED, lan_address="192.168.1.23", public_url=LINK, sharing="on")


def as_owner(device, answers):
    def answer(route):
        body = msgspec.json.encode(answers[route.request.url.partition("/api/owner/")[2]])
        route.fulfill(body=body, content_type="application/json")

    device.page.route("**/api/owner/**", answer)
    return device.page


def lobby(device, studio, reach):
    as_owner(device, {"reach": reach}).goto(f"{studio.url}#/?key=k")
    device.page.wait_for_url("**/#/")
    stage = studio.stage("loop")
    addresses = {"public_url": reach.public_url, "local_only": not reach.lan_address, "lan_url": None}
    stage.carry_out(stage.room.reconfigure(dataclasses.replace(stage.room.context.config, **addresses), stage.now))
    return stage.show(device)


@SCENES.add("lobby", (*SIZES, "small-sideways"))
def _(device, studio):
    lobby(device, studio, CLOSED).control("Let phones join").wait_for()


@SCENES.add("lobby warning", SIZES)
def _(device, studio):
    lobby(device, studio, CLOSED).press("Invite a friend anywhere")
    device.control("Make a public link").wait_for()


@SCENES.add("lobby without cloudflared", SIZES)
def _(device, studio):
    missing = replace(CLOSED, install="winget install --id Cloudflare.cloudflared")
    lobby(device, studio, missing).press("Invite a friend anywhere")
    device.page.locator("dialog code").wait_for()


@SCENES.add("lobby open to all", SIZES)
def _(device, studio):
    lobby(device, studio, OPEN).pick("Invite")
    device.press(device.page.locator(".reach summary"))


@SCENES.add("lobby after faults", SIZES)
def _(device, studio):
    problem = phrase("The public link has stopped working. A new one will have a different address.")
    lobby(device, studio, replace(CLOSED, lan_address="10.0.0.7", problem=problem)).pick("Invite")
    device.control("Keep phones out").wait_for()


@SCENES.add("tables", (*SIZES, "small-sideways"))
def _(device, studio):
    stage = studio.stage("loop", "Ann Bo Margarethe", top=3).start().finish()
    here = stage.room.context
    playing = TableSummary(
        code="BCDFGH", game="loop", names=["Ann", "Bo", "Margarethe"], screens=3, is_playing=True, is_closed=False,
        knocks=[KnockInfo(id=1, name="Margarethe", person=3)],
        used_at=DATE,
    )  # fmt: skip
    old = replace(playing, code="WMWMWM", game="shove", screens=0, is_playing=False)
    tables = TableList([playing, old, replace(old, code="QRSTVW", is_closed=True)], 3)
    detail = TableDetail(playing, [past_match(here.state, result) for result in here.results.all])
    page = as_owner(device, {"reach": OPEN, "tables": tables, "tables/BCDFGH": detail})
    page.goto(f"{studio.url}#/owner?key=k")
    device.press(page.locator(".owned summary").first)
    page.locator(".owned .past").wait_for()


@SCENES.add("blocked socket", SIZES)
def _(device, studio):
    device.page.route_web_socket("**/ws", lambda socket: socket.close())
    device.page.goto(f"{studio.url}#/t/BCDFGH")
    device.page.locator(".offline").get_by_text("WebSocket").wait_for()

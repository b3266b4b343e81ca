"""The door of a table, and the host's side of it."""

import json

from tests.browser.scenes import Scenes

SCENES = Scenes()
SIZES = ("small", "small-sideways", "laptop")
LONG_NAME = "Märgarethe-Wïlhelmina-vön-Höhenzollern"


def call(studio, *, locked, knock=None, people=f"Ann Bo Cy {LONG_NAME} Di Ed"):
    stage = studio.stage("loop", people)
    stage.creator.ask("set_lock", locked=locked)
    for screen in list(stage.screens.values())[1:]:
        screen.drop()
    caller = stage.join(waits=True)
    if knock is not None:
        caller.ask("knock", **knock)
    return stage, caller


def show_door(device, studio, **how):
    device.stage, caller = call(studio, **how)
    page = device.page
    page.goto("about:blank")
    page.route_web_socket("**/ws", lambda socket: socket.on_message(lambda _: socket.send(json.dumps(caller.door))))
    page.goto(f"{studio.url}#/t/BBBBBB")
    page.locator(".door").wait_for()


@SCENES.add("who are you", SIZES)
def _(device, studio):
    show_door(device, studio, locked=False)


@SCENES.add("locked", SIZES)
def _(device, studio):
    show_door(device, studio, locked=True)


@SCENES.add("waiting", ("small",))
def _(device, studio):
    show_door(device, studio, locked=False, knock={"id": 2})


@SCENES.add("the host hears a knock", SIZES)
def _(device, studio):
    call(studio, locked=True, knock={"name": LONG_NAME}, people="Ann Bo")[0].show(device)


@SCENES.add("a knock at the podium", ("small",))
def _(device, studio):
    stage = studio.stage("loop", "Ann Bo", top=3).start().finish()
    stage.creator.ask("finish_night")
    stage.creator.ask("set_lock", locked=True)
    stage.join(waits=True).ask("knock", name="Zoë")
    stage.show(device)

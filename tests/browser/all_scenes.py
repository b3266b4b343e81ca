from tests.browser import (
    arena_scenes,
    door_scenes,
    ending_scenes,
    night_scenes,
    owner_scenes,
    progress_scenes,
    real_scenes,
    shell_scenes,
)
from tests.browser.loop import scenes as loop
from tests.browser.shove import scenes as shove

GROUPS = {
    "shell": shell_scenes,
    "loop": loop,
    "shove": shove,
    "door": door_scenes,
    "ending": ending_scenes,
    "night": night_scenes,
    "crowd": arena_scenes,
    "owner": owner_scenes,
    "progress": progress_scenes,
    "real": real_scenes,
}
SCENES = {f"{group}-{scene.name.replace(' ', '-')}": scene for group, each in GROUPS.items() for scene in each.SCENES}

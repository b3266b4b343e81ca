import subprocess
import sys

PLAY_WITHOUT = """
import sys
for name in "aiohttp asyncio concurrent multiprocessing socket sqlite3 ssl subprocess threading".split():
    sys.modules[name] = None

from quickbones.protocol.requests import Create
from quickbones.rooms.people.arrivals import new_table
from quickbones.rooms.config import RoomConfig
from quickbones.rooms.effects import Connection
from quickbones.rooms.room import Room
import quickbones.match.paged_replay

config = RoomConfig(new_token=lambda: "t", new_seed=lambda: "s", new_match_id=lambda: "m", date=lambda: 0)
request = Create("loop", mode="bot", bot="hard")
room = Room(config, new_table(config, "B", request))
room.enter(Connection(), request, 0)
while room.context.live:
    room.wake(room.next_wake)
print(*(each.match.outcome.winners for each in room.context.matches.values()))
del sys.modules["threading"]  # Python looks for it on the way out.
"""


def test_a_room_plays_a_match_with_no_web_stack_threads_or_database():
    done = subprocess.run([sys.executable, "-c", PLAY_WITHOUT], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("(1,)\n", "")

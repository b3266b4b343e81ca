"""A room, and a plain account of what should be true of it, through any run of comings, goings and mishaps.

The account is kept from the protocol alone, and the room is saved in a real store.
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from quickbones.service.opening import restore
from quickbones.store.writer import Store
from tests.rooms.memory import MemoryTable

SHORT = {
    "loop": {"top": 3, "beat_ms": 300, "quiet_ms": 2000},
    "shove": {"top": 4, "goal": 3, "wins": 1, "dry_limit": 1},
}
HANDICAP = {"loop": "call_delay_ms", "shove": "reach_ms"}
pick = st.integers(0, 11)
reached = Counter()


def was_scored(player):
    return player["bot_share"] < 0.5 and not player["absent"]


class Night(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.loop = asyncio.new_event_loop()
        self.store = self.loop.run_until_complete(self._open_store())
        self.devices = []
        """The latest connection of every token that was ever given out."""
        self.owner = 1
        self.barred = {}
        self.locked = False
        self.handicaps = {}
        self.chairs = {}
        """By match, the people who sat down to it."""
        self.outcomes = {}
        self.aliases = {}

    async def _open_store(self):
        return Store(Path(self.folder.name))

    def teardown(self):
        self.store.close()
        self.loop.close()
        self.folder.cleanup()

    @property
    def here(self):
        return [device for device in self.devices if device.is_open]

    @property
    def info(self):
        return self.here[0].room

    @property
    def is_live(self):
        return bool(self.info["match"] and not self.info["match"]["outcome"])

    def someone(self, number):
        """Mostly the host, or nothing would get done."""
        hosts = [device for device in self.here if device.is_host]
        return hosts[0] if hosts and number % 3 else self.here[number // 3 % len(self.here)]

    def person(self, number):
        return self.info["people"][number % len(self.info["people"])] if self.info["people"] else None

    def as_host(self, who, kind, **fields):
        """Whether it was done. It must not be, or change anything, unless the host asked."""
        device = self.someone(who)
        is_host, before = device.is_host, msgspec.json.encode(self.table.room.state)
        error = device.attempt(kind, **fields)
        assert is_host or error
        assert not error or msgspec.json.encode(self.table.room.state) == before
        reached[kind, not error] += 1
        return not error

    @initialize(game=st.sampled_from(list(SHORT)), guests=st.integers(1, 4), teams=st.booleans())
    def gather(self, game, guests, teams):
        self.game = game
        self.table = MemoryTable(game, save=lambda effect: self.store.save(effect))
        variant = {"teams": True} if game == "shove" else {"flipper": "judge"}
        self.table.creator.ask("configure", settings=SHORT[game] | (variant if teams else {}))
        self.devices = [self.table.creator, *(self.table.join("Bob") for _ in range(guests))]
        self.start(1)

    @rule(role=st.sampled_from(["play", "play", "watch", "tv"]), name=st.sampled_from(["", "Ann", "\u200b"]))
    def join(self, role, name):
        if len(self.devices) < 12:
            device = self.table.join(name, role=role)
            assert device.is_open != self.locked
            self.devices += [device] * device.is_open

    @rule(which=pick)
    def rejoin(self, which):
        old = self.devices[which % len(self.devices)]
        back = self.table.rejoin(old)
        if back.is_open:
            assert (back.member, old.is_open) == (old.member, False) and self.barred.get(old.member) != "table"
            self.devices[self.devices.index(old)] = back

    @rule(which=pick, for_good=st.booleans())
    def go(self, which, for_good):
        if len(self.here) > 1:
            device = self.here[which % len(self.here)]
            if not for_good:
                device.drop()
                return
            device.ask("leave")
            self.owner = None if self.owner == device.member else self.owner
            if device.member in self.barred:
                self.barred[device.member] = "table"

    @rule(which=pick, role=st.sampled_from(["play", "watch", "tv", "one more"]))
    def change_role(self, which, role):
        device = self.here[which % len(self.here)]
        error = device.attempt("add_seat") if role == "one more" else device.attempt("set_role", role=role, wait=True)
        assert (error == "not_allowed") == (device.member in self.barred and role in ("play", "one more"))

    @rule(who=pick)
    def start(self, who):
        seated = [
            seat["id"] for seat in self.info["seats"] if seat["id"] and seat["id"] not in self.info["passed_over"]
        ]
        if self.as_host(who, "start"):
            match = self.info["match"]
            self.chairs[match["id"]] = people = [player["person"] for player in match["players"]]
            assert list(filter(None, people)) == seated
            assert match["options"]["handicaps"] == {
                f"{HANDICAP[self.game]}@{number}": self.handicaps[person]
                for number, person in enumerate(people[: match["options"]["seats"]], 1)
                if person in self.handicaps
            }

    @rule(who=pick, what=st.sampled_from(["to_lobby", "add_seat", "set_lock"]))
    def run_the_table(self, who, what):
        fields = {"add_seat": {"bot": "hard"}, "set_lock": {"locked": not self.locked}}.get(what, {})
        if self.as_host(who, what, **fields) and what == "set_lock":
            self.locked = not self.locked

    @rule(who=pick, whom=pick, ms=st.integers(1, 900), by_chair=st.booleans())
    def handicap(self, who, whom, ms, by_chair):
        name, match = HANDICAP[self.game], self.info["match"]
        if by_chair and match:
            chair = whom % len(match["players"])
            if self.as_host(who, "configure", match=match["id"], settings={f"{name}@{chair + 1}": ms}):
                self.handicaps[self.chairs[match["id"]][chair]] = ms
        elif (person := self.person(whom)) and self.as_host(who, "edit_seat", id=person["id"], handicaps={name: ms}):
            self.handicaps[person["id"]] = ms

    @rule(who=pick, whom=pick, place=st.integers(0, 4))
    def swap(self, who, whom, place):
        if person := self.person(whom):
            self.as_host(who, "edit_seat", id=person["id"], place=place)

    @rule(who=pick, whom=pick, what=st.sampled_from(["remove_seat", "remove", "let_back", "make_host"]))
    def rule_on(self, who, whom, what):
        person, sender = self.person(whom), self.someone(who)
        if not person or person["member"] in (None, sender.member):
            return
        member = person["member"]
        others = [each for each in self.info["people"] if each["member"] == member and each["place"] != "watching"]
        if not self.as_host(who, what, **({"id": person["id"]} if what == "remove_seat" else {"member": member})):
            return
        if what == "make_host":
            is_under_a_tv = self.table.room.state.console == self.owner != sender.member
            assert sender.member == self.owner or is_under_a_tv
            self.owner = self.owner if is_under_a_tv else member
        elif what == "let_back":
            self.barred.pop(member, None)
        elif what == "remove" or (len(others) == 1 and member != self.owner):
            self.barred[member] = "table" if what == "remove" else "seat"
            self.locked |= what == "remove"

    @rule(which=pick, whom=pick, who=pick)
    def reclaim(self, which, whom, who):
        asker, person = self.here[which % len(self.here)], self.person(whom)
        own = [each["id"] for each in self.info["people"] if each["member"] == asker.member]
        if not person or asker.attempt("reclaim", id=person["id"], instead_of=next(iter(own), None)):
            return
        if self.as_host(who, "answer_reclaim", member=asker.member, id=person["id"], agree=True):
            assert asker.person(person["name"])["member"] == asker.member
            self.aliases |= dict.fromkeys(own[:1], person["id"])
            if person["member"] == self.owner != asker.room["owner"]:
                self.owner = asker.member

    @rule(who=pick, paused=st.booleans())
    def pause(self, who, paused):
        device = self.someone(who)
        if self.is_live:
            people = {player["member"] for player in device.match["players"]} - {None}
            by_rank = people == {device.member} if paused else device.chairs and device.pause != "host"
            may = bool(device.is_host or by_rank)
            assert (device.attempt("set_pause", paused=paused) is None) == may
            reached["set_pause", may] += 1

    @rule(who=pick, chair=st.integers(0, 3))
    def stand_in(self, who, chair):
        device = self.someone(who)
        if not device.attempt("stand_in", seat=chair, bot="hard"):
            assert (device.is_host or device.chairs) and not device.match["players"][chair]["connected"]

    @rule(seconds=st.sampled_from([1, 5, 20, 70]))
    def play(self, seconds):
        for _ in range(3 * seconds):
            for device in self.here * self.is_live:
                device.move()
            self.table.wait(333)

    @rule()
    def finish_and_start_again(self):
        self.pause(1, paused=False)
        self.play(70)
        self.each_result_stays_with_its_person()
        self.start(1)

    @rule(seconds=st.sampled_from([3, 30, 5000]), answering=pick)
    def jump_the_clock(self, seconds, answering):
        table, live = self.table, self.is_live
        before = live and table.live.runner.now
        since, table.now = table.now, table.now + 1000 * seconds
        table.carry_out(table.room.slept(since, table.now))
        if live:
            assert self.here[0].pause and table.live.runner.now - before < 1000
        for device in self.here[:answering]:
            table.carry_out(table.room.measured(device.connection, 10, table.now))

    @rule(returning=pick, seconds=st.sampled_from([4, 0]))
    def restart(self, returning, seconds):
        self.play(seconds)
        table, was_here = self.table, self.here
        saved, results, match = table.room.state, table.room.context.results.all, table.live
        table.carry_out(table.room.close())
        self.store.close()
        self.store = self.loop.run_until_complete(self._open_store())
        assert self.store.reader.room(saved.code) == saved
        table.open(self.loop.run_until_complete(restore(table.config, self.store.reader, saved.code)))
        assert table.room.context.results.all == results
        if match:
            assert table.live.match.state == match.match.state
            assert table.live.counts.bot_shares() == match.counts.bot_shares()
            reached["restart", match.counts.entries > 0 and not match.match.outcome] += 1
        for device in was_here:
            device.is_open = False
        for device in was_here[: 1 + returning]:
            self.rejoin(self.devices.index(device))

    @invariant()
    def everyone_is_told_the_same_and_it_is_saved(self):
        self.loop.run_until_complete(self.store.write(()))
        assert all(device.room == self.info for device in self.here)
        assert self.store.reader.room("BBBBBB") == self.table.room.state

    @invariant()
    def a_host_is_the_owner_or_else_a_player(self):
        info = self.info
        if not self.owner and not any(each["member"] and each["place"] != "watching" for each in info["people"]):
            self.locked, self.barred = False, {member: bar for member, bar in self.barred.items() if bar == "table"}
        self.owner = self.owner or info["owner"]
        assert info["owner"] == self.owner and self.owner not in self.barred
        if self.owner in (device.member for device in self.here):
            assert info["host"] == self.owner
        elif info["host"]:
            in_match = {each["member"] for each in info["match"]["players"]} - {None} if self.is_live else set()
            wanting = {each["member"] for each in info["people"] if each["place"] != "watching"}
            since = self.table.room.state.unhosted_since
            is_abandoned = since and self.table.config.date() - since >= 3600
            assert info["host"] in (wanting if is_abandoned else in_match or wanting) - set(self.barred)

    @invariant()
    def each_person_has_one_place_one_name_and_their_own_handicap(self):
        info = self.info
        people, seats = info["people"], [seat for seat in info["seats"] if seat["id"]]
        assert len({each["name"] for each in people}) == len(people)
        assert [seat["id"] for seat in seats] == [each["id"] for each in people if each["place"] == "seated"]
        assert all(each["barred"] == self.barred.get(each["member"]) for each in people)
        assert all(each["place"] == "watching" for each in people if each["barred"])
        for seat in seats:
            assert seat["handicaps"].get(HANDICAP[self.game]) == self.handicaps.get(seat["id"])

    @invariant()
    def each_result_stays_with_its_person(self):
        if match := self.info["match"]:
            holders = {each["id"]: each["member"] for each in self.info["people"] if each["barred"] != "table"}
            assert [(each["person"], each["member"]) for each in match["players"]] == [
                (person, holders.get(person)) for person in self.chairs[match["id"]]
            ]
            if match["outcome"]:
                self.outcomes.setdefault(match["id"], match)
        games, wins = Counter(), Counter()
        for match in self.outcomes.values():
            shares = match["outcome"]["shares"]
            for person, player, share in zip(self.chairs[match["id"]], match["players"], shares, strict=False):
                counts, known_as = was_scored(player), person
                while known_as in self.aliases:
                    known_as = self.aliases[known_as]
                if not any(each["person"] == known_as and was_scored(each) for each in match["players"]):
                    person = known_as
                games[person] += counts
                wins[person] += counts and share > 0 and 0 in shares
        assert all(
            (each["games"], each["wins"]) == (games[each["id"]], wins[each["id"]]) for each in self.info["people"]
        )
        reached["two results", len(self.outcomes) > 1] += 1


@pytest.mark.sweep
def test_any_night_at_a_table():
    how = settings(
        max_examples=100,
        stateful_step_count=80,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(seed(9)(Night), settings=how)
    # Hypothesis mixes the source's constants into its draws, so only what is common can be counted on.
    common = ("start", "edit_seat", "configure", "restart", "two results")
    assert [kind for kind in common if not (reached[kind, True] and reached[kind, False])] == []

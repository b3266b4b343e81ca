"""The one game loop. A live room, the lab, PettingZoo and the Python API all drive it.

A driver calls `submit` when an action arrives, and `advance` at `next_wake()` or later. The driver's clock may start
anywhere: the runner keeps its own, which stands still in a pause.
"""

from typing import Any

from quickbones.core.bot import BotMaker
from quickbones.core.chance import Chance
from quickbones.core.errors import BotError
from quickbones.core.play import NEVER, Event, Ms, Refusal
from quickbones.match.bot_seats import BotSeat, DistantSeat, Submit, make_bot
from quickbones.match.frames import Refused, Update
from quickbones.match.judge import Claim, Judge, Link, Seen
from quickbones.match.match import Match

CLOSE_RACE_MS = 1000
SHOWN_RACES = 3
"""In a crowd, only the nearest losers of one race are shown to everyone."""

_PAUSED = Refusal("paused", "The game is paused.")
_COUNTING_IN = Refusal("paused", "Wait for the count-in.")


class Runner:
    def __init__(self, match: Match) -> None:
        """It is running, with the driver's clock at the match's. A restored match carries on from there."""
        self.match = match
        self.judge = Judge(match.seed)
        self.paused = False
        self.now: Ms = match.clock + (match.entries[-1].lag if match.entries else 0)
        self.opens: Ms = self.now
        """When play begins, after the latest count-in."""
        self._rules = match.rules
        self._idle_ms = self._rules.idle_ms(match.options) if self._rules.idle_ms else NEVER
        self._idle_at = self.now + self._idle_ms
        self._offset: Ms = 0
        self._seq = 0
        self._bots: list[BotSeat | DistantSeat] = []
        self._news: list[Update | Refused] = []
        self._failures: list[BotError] = []
        self._races = 0
        self._reveal_at = self._next_reveal()
        self.judge.mark_sent(0, self.now)

    def seat_bot(self, seat: int, make: BotMaker, round_trip: Ms | None = None) -> None:
        """Hand a seat to a bot. With a round trip, it plays over a simulated link."""
        match = self.match
        bot = make_bot(make, seat, match.options, Chance(match.seed, "bot", seat))
        self.unseat_bot(seat)
        first = Update(self._seq, match.clock, self.now, match.state)

        def near(submit: Submit) -> BotSeat:
            return BotSeat(bot, seat, self._rules, submit, first)

        if round_trip is None:
            self._bots.append(near(self._queue))
        else:
            distant = DistantSeat(near, self._queue, first, round_trip, Chance(match.seed, "delay", seat))
            self._bots.append(distant)
            self.judge.links.append(distant.link)

    def unseat_bot(self, seat: int) -> None:
        for bot in self._bots:
            if bot.seat == seat and bot.link:
                self.judge.links.remove(bot.link)
        self._bots = [bot for bot in self._bots if bot.seat != seat]

    def submit(
        self,
        seat: int,
        action: Any,
        now: Ms,
        link: Link | None = None,
        seen: Seen | None = None,
        ref: int | None = None,
    ) -> None:
        """Take an action that arrived at `now`. The next `advance` gives its answer, once the judge is sure."""
        now -= self._offset
        self._run_until(now - 1)
        if self.paused or now < self.opens:
            refusal = _PAUSED if self.paused else _COUNTING_IN
            self._news.append(Refused(Claim(now, 0, seat, action, link, ref), refusal))
        else:
            self.now = max(self.now, now)
            self._queue(seat, action, self.now, link, seen, ref)

    def advance(self, now: Ms) -> list[Update | Refused]:
        """Play everything up to `now`, and return what happened since the last call.

        A bot that fails loses its seat, and BotError is raised. Nothing is lost, and the next call carries on.
        """
        self._run_until(now - self._offset if now < NEVER else NEVER)
        if self._failures:
            raise self._failures.pop(0)
        news, self._news = self._news, []
        return news

    def next_wake(self) -> Ms | None:
        wake = self._wake()
        return None if wake >= NEVER else wake + self._offset

    def pause(self, now: Ms) -> None:
        self._run_until(now - self._offset)
        self.paused = True

    def resume(self, now: Ms, count_in: Ms = 0) -> None:
        self.paused = False
        self.opens = self.now
        self._offset = now + count_in - self.now
        self._idle_at = self.now + self._idle_ms

    def snapshot(self, now: Ms) -> Update:
        """The match as it stands, for someone who joins, or for all when it pauses or resumes."""
        self._seq += 1
        now = self.now if self.paused else now - self._offset
        self.judge.mark_sent(self._seq, now)
        return Update(self._seq, self.match.clock, now, self.match.state)

    def mark_sent(self, seq: int, now: Ms) -> None:
        """For a driver that sends frames later than it gets them."""
        self.judge.mark_sent(seq, now - self._offset)

    def _queue(
        self, seat: int, action: Any, now: Ms, link: Link | None, seen: Seen | None, ref: int | None = None
    ) -> None:
        if link and seen and self._rules.races_off_screen:
            seen = seen[0], seen[1] + link.one_way  # The frame was painted this much after it left.
        at = max(self.judge.effective_time(link, seen, now), self.match.clock, self.opens) if link else now
        if self._rules.delay:
            at += self._rules.delay(self.match.options, seat, action)
        self.judge.add(at, seat, action, link, ref)

    def _wake(self) -> Ms:
        if self.paused:
            return NEVER
        wake = self._next_release()
        if not self.match.outcome:
            if self._reveal_at < wake:
                wake = self._reveal_at
            if self._idle_at < wake:
                wake = self._idle_at
            for bot in self._bots:
                if bot.wake < wake:
                    wake = bot.wake
        return wake if wake > self.now else self.now

    def _next_release(self) -> Ms:
        judge, at = self.judge, self.match.due
        if judge.queue and judge.queue[0].at < at:
            at = judge.queue[0].at
        return judge.release_time(at) if judge.links and at < NEVER else at

    def _run_until(self, until: Ms) -> None:
        while (now := self._wake()) <= until and now < NEVER and not self._failures:
            self._tick(now)
        if self.now < until < NEVER and not self.paused and not self._failures:
            self.now = until

    def _tick(self, now: Ms) -> None:
        """Bots go first, so that all that happens in one millisecond meets in the queue."""
        self.now = now
        for bot in self._bots:
            if bot.wake <= now and not self.match.outcome:
                try:
                    bot.run(now)
                except BotError as error:
                    self._dismiss(bot, error)
        if self._reveal_at <= now:
            self._reveal(self._reveal_at - 1)
        while self._next_release() <= now:
            queue = self.judge.queue
            if queue and queue[0].at <= self.match.due:
                self._decide(self.judge.pop(self._wins_tie))
            else:
                self._show(self.match.expire(now - self.match.due).events, None)
        if self._idle_at <= now and not self.match.outcome:
            self.paused = True

    def _decide(self, claim: Claim) -> None:
        lag = self.now - claim.at
        result = self.match.act(claim.seat, claim.action, claim.at, lag)
        if not isinstance(result, Refusal):
            self._idle_at = self.now + self._idle_ms
            self._show(result.events, claim)
            return
        if result.race and result.race.margin <= CLOSE_RACE_MS and self._races < SHOWN_RACES:
            self._races += 1
            self.match.note_race(claim.seat, claim.action, claim.at, lag)
            self._tell(self._update((result.race,)), None)
        self._tell(Refused(claim, result), claim.seat)

    def _show(self, events: tuple[Event, ...], claim: Claim | None) -> None:
        self._races = 0
        self._reveal_at = self._next_reveal()
        self._tell(self._update(events, claim), None)

    def _next_reveal(self) -> Ms:
        reveals = self._rules.reveals
        return min(coming)[0] if reveals and (coming := reveals(self.match.state, self.now)) else NEVER

    def _reveal(self, after: Ms) -> None:
        for at, seat in self._rules.reveals(self.match.state, after) if self._rules.reveals else ():
            if at <= self.now:
                self._tell(self._update((), None, seat), seat)
        self._reveal_at = self._next_reveal()

    def _update(self, events: tuple[Event, ...], claim: Claim | None = None, only: int | None = None) -> Update:
        self._seq += 1
        if self.judge.links:
            self.judge.mark_sent(self._seq, self.now)
        return Update(self._seq, self.match.clock, self.now, self.match.state, events, claim, only)

    def _tell(self, news: Update | Refused, only: int | None) -> None:
        self._news.append(news)
        for bot in self._bots:
            if only is None or only == bot.seat:
                try:
                    bot.see(news, self.now)
                except BotError as error:
                    self._dismiss(bot, error)

    def _dismiss(self, bot: BotSeat | DistantSeat, error: BotError) -> None:
        self.unseat_bot(bot.seat)
        self._failures.append(error)

    def _wins_tie(self, claim: Claim) -> bool:
        wins_ties = self._rules.wins_ties
        return bool(wins_ties and wins_ties(self.match.state, claim.seat, claim.action))

"""Bots at the table: with no delay, or behind a simulated network link."""

import operator
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from quickbones.core.bot import Bot, BotMaker, Plan
from quickbones.core.chance import Chance
from quickbones.core.errors import BotError, OptionError
from quickbones.core.game import Rules
from quickbones.core.play import NEVER, Action, Ms
from quickbones.match.frames import Refused, Update
from quickbones.match.judge import Link, Seen

FASTEST_MS = 25
"""The least time between a bot's actions, so that no bot can stop the clock by acting without end."""
JITTER_MS = 20

Submit = Callable[[int, Action, Ms, Link | None, Seen | None], None]


@cache
def action_decoder(actions: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(actions)


def well_formed(actions: Any, action: Action) -> Action:
    """The same check as a browser's action gets, so that the rules and the record can rely on its fields.

    NumPy's whole numbers pass. Raises TypeError or MsgspecError.
    """
    checked: Action = action_decoder(actions).decode(msgspec.json.encode(action, enc_hook=operator.index))
    return checked


def make_bot(make: BotMaker, seat: int, options: Any, chance: Chance) -> Bot[Any, Any]:
    try:
        return make(seat, options, chance)
    except (Exception, SystemExit) as error:
        name = getattr(getattr(make, "func", make), "__name__", make)
        if isinstance(error, OptionError):
            raise BotError(f"The bot in seat {seat + 1} cannot play. {error}", seat) from None
        raise BotError(f"The bot {name} in seat {seat + 1} raised {type(error).__name__}: {error}", seat) from error


class BotSeat:
    """Asks a bot for a plan on each frame, and carries the plan out when its time comes."""

    link: Link | None = None

    def __init__(
        self, bot: Bot[Any, Any], seat: int, rules: Rules[Any, Any, Any], submit: Submit, first: Update
    ) -> None:
        self.bot = bot
        self.seat = seat
        self.wake: Ms = first.now
        self._rules = rules
        self._submit = submit
        self._seats = (seat,)
        self._state = first.state
        self._plan: Plan | None = Plan(first.now)
        self._unanswered = False
        self._rested_at: Ms = first.now

    def see(self, news: Update | Refused, now: Ms) -> None:
        if isinstance(news, Update):
            self._state = news.state
        if self._unanswered:
            self._unanswered = not (news.claim and news.claim.seat == self.seat)
            if self._unanswered:
                return
        elif self._plan and self._plan.action is None:
            return
        self._think(now, now)

    def run(self, now: Ms) -> None:
        if self._plan and self._plan.action is None:
            self._plan = None
            self._think(now, now + 1)
        if self._plan and self._plan.action and self.wake <= now:
            action = self._checked(self._plan.action)
            self._plan, self.wake, self._unanswered, self._rested_at = None, NEVER, True, now + FASTEST_MS
            self._submit(self.seat, action, now, None, None)

    def _think(self, now: Ms, next_look: Ms) -> None:
        view = self._rules.view(self._state, self._seats, now)
        try:
            plan = self.bot.decide(view, now, self._plan)
        except (Exception, SystemExit) as error:
            raise self._blame(f"raised {type(error).__name__}: {error}") from error
        if plan is None:
            self.wake = NEVER
        elif not isinstance(plan, Plan) or not isinstance(plan.at, int):
            raise self._blame(f"returned {plan!r}, which is not a Plan with a whole number of milliseconds")
        elif plan.action is None:
            self.wake = max(plan.at, next_look)
        elif not isinstance(plan.action, self._rules.actions):
            raise self._blame(f"planned {plan.action!r}, which is not an action of this game")
        elif plan is not self._plan:
            self.wake = max(plan.at, now, self._rested_at)
        self._plan = plan

    def _checked(self, action: Action) -> Action:
        try:
            return well_formed(self._rules.actions, action)
        except (TypeError, msgspec.MsgspecError) as error:
            raise self._blame(f"planned {action!r}, which is not a well-formed action: {error}") from None

    def _blame(self, what: str) -> BotError:
        return BotError(f"The bot {type(self.bot).__name__} in seat {self.seat + 1} {what}", self.seat)


class DistantSeat:
    """A bot behind a link that delays frames and actions, and that reports its timing as a browser does.

    The bot's clock runs steadily, behind the table's by the least that a frame takes to reach it.
    """

    def __init__(
        self, seat: Callable[[Submit], BotSeat], submit: Submit, first: Update, round_trip: Ms, chance: Chance
    ) -> None:
        self._near = seat(self._send)
        self.seat = self._near.seat
        self.link = Link(round_trip)
        self._submit = submit
        self._down = round_trip // 2
        self._up = round_trip - self._down
        self._chance = chance
        self._inbox: deque[tuple[Ms, Update | Refused]] = deque()
        self._outbox: deque[tuple[Ms, Action, Seen]] = deque()
        self._painted = first.seq
        self._painted_at = first.now
        self._sent_at = self._lands_at = -NEVER
        self._set_wake()

    def see(self, news: Update | Refused, now: Ms) -> None:
        # Messages stay in order, and those that leave together arrive together.
        if now != self._sent_at:
            self._sent_at, self._lands_at = now, max(self._lands_at, now + self._down + self._jitter())
        self._inbox.append((self._lands_at, news))
        self._set_wake()

    def run(self, now: Ms) -> None:
        clock = now - self._down
        while self._inbox and self._inbox[0][0] <= now:
            news = self._inbox.popleft()[1]
            if isinstance(news, Update):
                self._painted, self._painted_at = news.seq, clock
            self._near.see(news, clock)
        if self._near.wake <= clock:
            self._near.run(clock)
        while self._outbox and self._outbox[0][0] <= now:
            _, action, seen = self._outbox.popleft()
            self._submit(self.seat, action, now, self.link, seen)
        self._set_wake()

    def _send(self, seat: int, action: Action, clock: Ms, link: Link | None, seen: Seen | None) -> None:
        arrival = clock + self._down + self._up + self._jitter()
        self._outbox.append((arrival, action, (self._painted, clock - self._painted_at)))

    def _jitter(self) -> Ms:
        return self._chance.below(JITTER_MS + 1)

    def _set_wake(self) -> None:
        self.wake: Ms = min(
            self._near.wake + self._down, NEVER, *(box[0][0] for box in (self._inbox, self._outbox) if box)
        )

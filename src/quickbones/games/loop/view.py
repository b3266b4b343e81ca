"""What can be seen of a game of Loop. It is the same from every seat, but for a Learner's marks."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from quickbones.core.play import NEVER, Ms
from quickbones.core.tiles import Tile
from quickbones.games.loop.model import Build, Dispute, Ending, Pile, Spots, State, face_up
from quickbones.games.loop.ring import joining
from quickbones.games.loop.rules import quiet_deadline
from quickbones.games.loop.stock import can_flip


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    spots: Spots
    stock: int
    piles: tuple[Pile, ...]
    scores: tuple[int, ...]
    barred_until: tuple[int, ...]
    beats: int
    flips: int
    taken: int
    flipper: int | None
    tempo: Ms | None
    next_beat: Ms | None
    quiet_deadline: Ms | None
    build: Build | None
    dispute: Dispute | None
    ending: Ending | None
    is_full: bool = False
    """The flip limit has been reached."""
    joining: tuple[int, ...] | None = None
    """For a Learner who is building: the ids of the tiles that can join their ring, and let it close."""

    @property
    def tiles(self) -> list[Tile]:
        """The face-up tiles."""
        return face_up(self.spots)

    def may_call(self, seat: int) -> bool:
        disputed = self.dispute and (self.dispute.closed or any(s.seat == seat for s in self.dispute.shouts))
        seated = seat < len(self.scores)
        return seated and not (self.build or disputed or self.ending) and self.barred_until[seat] <= self.beats

    def may_flip(self, seat: int) -> bool:
        """Whether the table is waiting for this seat's tap."""
        is_held_up = self.tempo or self.build or self.dispute or self.is_full
        return self.flipper == seat and self.stock > 0 and not is_held_up


def view(state: State, seats: Sequence[int], now: Ms) -> View:
    stopped = state.build or state.dispute or state.ending or state.next_beat == NEVER
    public = View(
        spots=state.spots,
        stock=len(state.stock),
        piles=state.piles,
        scores=state.scores,
        barred_until=state.barred_until,
        beats=state.beats,
        flips=state.flips,
        taken=state.taken,
        flipper=state.options.flipper_chair,
        tempo=state.tempo,
        next_beat=None if stopped else state.next_beat,
        quiet_deadline=None if state.quiet_since is None else quiet_deadline(state),
        build=state.build,
        dispute=state.dispute,
        ending=state.ending,
        is_full=bool(state.stock) and not can_flip(state),
    )
    return with_marks(public, state, seats, now)


def with_marks(public: View, state: State, seats: Sequence[int], now: Ms) -> View:
    build = state.build
    if not (build and build.seat in seats and state.options.is_learner(build.seat)):
        return public
    return replace(public, joining=tuple(tile.id for tile in joining(build.ring, face_up(state.spots))))

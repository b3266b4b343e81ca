"""The ladder: a game's three strengths of bot, with rungs between them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec import structs

from quickbones.core.bot import Bot, BotKind, TraitsT
from quickbones.core.game import STRENGTHS

Spacing = Sequence[Sequence[float]]
"""For each gap between two strengths: how far across it each rung lies, from 0 to 1."""


def ladder(spacing: Spacing) -> tuple[str, ...]:
    """The names of the strengths and of the rungs between them, weakest first."""
    gaps = zip(STRENGTHS[:-1], spacing, strict=True)
    return (*(_name(lower, step) for lower, shares in gaps for step in range(len(shares) + 1)), STRENGTHS[-1])


def rungs(bot: Callable[..., Bot[Any, Any]], styles: Mapping[str, TraitsT], spacing: Spacing) -> dict[str, BotKind]:
    return {
        _name(lower, step): BotKind(
            f"A rung of the ladder between {lower} and {upper}.",
            partial(bot, style=_blend(styles[lower], styles[upper], share)),
        )
        for (lower, upper), shares in zip(pairwise(STRENGTHS), spacing, strict=True)
        for step, share in enumerate(shares, 1)
    }


def _name(strength: str, step: int) -> str:
    return f"{strength}+{step}" if step else strength


def _blend(lower: TraitsT, upper: TraitsT, share: float) -> TraitsT:
    traits = {}
    for field in structs.fields(lower):
        low, high = getattr(lower, field.name), getattr(upper, field.name)
        if field.name.endswith("_ms"):  # Equal ratios of time feel like equal steps.
            traits[field.name] = round(low * (high / low) ** share)
        else:
            value = low + (high - low) * share
            traits[field.name] = field.type(round(value)) if field.type in (int, bool) else value
    return structs.replace(lower, **traits)

"""Optional dependencies, imported when they are first needed."""

import importlib
import sys
from typing import Any

from quickbones.core.errors import QuickbonesError

REQUIREMENTS = {"lab": "matplotlib>=3.9", "cluster": "dask[distributed]>=2025.1", "rl": "pettingzoo>=1.28"}


class MissingExtraError(QuickbonesError, ImportError):
    """An optional dependency that is not installed."""


def require(module: str, *, extra: str, purpose: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        # The hint names the dependency itself, which works however Quickbones was installed.
        needed = f'"{REQUIREMENTS[extra]}"'
        raise MissingExtraError(
            f"{purpose} needs the '{extra}' extra. Install it with:\n"
            f"  {sys.executable} -m pip install {needed}\n"
            f"or, where there is no pip: uv pip install --python {sys.executable} {needed}"
        ) from error

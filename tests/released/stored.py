"""Where the releases' files are."""

from pathlib import Path

BC7573E = Path(__file__).parent / "data" / "bc7573e"
E8A23F3 = Path(__file__).parent / "data" / "e8a23f3"

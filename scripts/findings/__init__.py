"""The experiments behind docs/findings.md, and the fit behind the lobby's advice."""

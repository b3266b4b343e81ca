from scripts.client import build


def pytest_configure(config):
    """So that no test runs against pages that are older than their sources."""
    if not hasattr(config, "workerinput"):
        build.update()

import pytest

from scripts.client import build


def pytest_configure(config):
    """So that no test runs against pages that are older than their sources."""
    if not hasattr(config, "workerinput"):
        build.update()


def pytest_itemcollected(item):
    """Only where the result depends on the machine's load must a failure happen twice to count."""
    if item.get_closest_marker("real_time"):
        item.add_marker(pytest.mark.flaky(reruns=1))

from tests.cli.conftest import run  # noqa: F401
from tests.server.conftest import club, pytest_pyfunc_call  # noqa: F401

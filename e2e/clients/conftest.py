import pytest

from support import Server


@pytest.fixture
def flags():
    """Tests that need a server with flags override this by parametrizing it."""
    return []


@pytest.fixture
def server(tmp_path, flags):
    server = Server(tmp_path, flags)
    yield server
    server.stop()


@pytest.fixture
def anyio_backend():
    return "asyncio"

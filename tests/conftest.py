import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from faults import OrdinaryUser, install_for_everyone
from support import Skill

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def skill(tmp_path):
    return Skill(tmp_path)


@pytest.fixture
def gateway(skill):
    from openclaw_records import Gateway

    gateway = Gateway(skill)
    yield gateway
    gateway.store.close()


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long form of the fault tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: runs only with --full")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(scope="session")
def public_install():
    folder = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other users
    yield folder, *install_for_everyone(folder)
    shutil.rmtree(folder)


@pytest.fixture
def user(public_install):
    """Like `skill`, but never root."""
    folder, python, scripts = public_install
    with tempfile.TemporaryDirectory(dir=folder) as own:
        Path(own).chmod(0o755)
        yield OrdinaryUser(Path(own).resolve(), python, scripts)

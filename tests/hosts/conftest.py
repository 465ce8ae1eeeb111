import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from drivers import DRIVERS
from model import Model


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The working tree, with fresh checksums."""
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.exit("These tests start real hosts. Run them in their jail, with tests/hosts/run.")
    folder = tmp_path_factory.mktemp("release")
    hidden = shutil.ignore_patterns(".*", "__pycache__", "dist")
    shutil.copytree(Path(__file__).resolve().parents[2], folder, ignore=hidden, dirs_exist_ok=True)
    subprocess.run([sys.executable, folder / "tests" / "release.py"], check=True)
    return folder


@pytest.fixture(params=DRIVERS)
def host(request, release, tmp_path):
    with Model(tmp_path / "requests.jsonl") as model:
        driver = DRIVERS[request.param](tmp_path, release, model)
        yield driver
        driver.stop()
        model.shutdown()

import pytest
from hypothesis import HealthCheck, settings

from support import Skill

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def skill(tmp_path):
    return Skill(tmp_path)

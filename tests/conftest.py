"""Settings for the whole suite."""

import os
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import settings

TESTS = Path(__file__).parent
os.environ["LINREG_OUTLINE"] = str(TESTS / "course.toml")
# The tests already use every core, and spare threads in each kernel would only fight for them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Nor should each of them compile the libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A fork that offers only English is never asked for Korean.
COURSE = tomllib.loads((TESTS.parent / "course.toml").read_text(encoding="utf-8-sig"))
OFFERS_KOREAN = "ko" in COURSE.get("languages", [])
collect_ignore = [] if OFFERS_KOREAN else ["lessons/test_korean.py"]

settings.register_profile("course", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("course")


@pytest.fixture(scope="module")
def execute():
    """Run notebooks, each with no variables to start from. One kernel spares the imports' time."""
    from tests.kernel import SharedKernel

    kernel = SharedKernel()
    yield kernel.execute
    kernel.stop()

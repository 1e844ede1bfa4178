"""The whole test suite, against another checkout's: ``python -m benchmarks.suite FOLDER``."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import duration, heading, row


def time_tests(checkout: Path) -> tuple[str, float]:
    """Return how many tests pass, and their time. The course's cache starts empty."""
    subprocess.run(["uv", "sync", "--quiet"], cwd=checkout, check=True)
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        report = subprocess.run(
            ["uv", "run", "pytest", "-q"],
            cwd=checkout,
            env=os.environ | {"LINREG_CACHE": cache},
            capture_output=True,
            encoding="utf-8",
        )
        seconds = time.perf_counter() - start
    if report.returncode:
        sys.exit(report.stdout)
    return report.stdout.splitlines()[-1].split()[0], seconds


if __name__ == "__main__":
    heading("Checkout", "Tests", "`uv run pytest`")
    for checkout in [Path(__file__).parents[1], Path(sys.argv[1])]:
        count, seconds = time_tests(checkout)
        row([checkout.name, count, duration(seconds)])

"""Install the course from a wheel or a git URL, and use it as a student far from any checkout.

python .ci/try_install.py dist/linreg_course-0.1.0-py3-none-any.whl
python .ci/try_install.py git+file:///path/to/checkout
"""

import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
LESSONS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
INSTALL = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", "env"]
INSTALL += ["--exclude-newer", PROJECT["tool"]["uv"]["exclude-newer"]]
LINREG = str(Path("env/bin/linreg"))


def run(*command: str) -> None:
    print("$", *command, flush=True)
    subprocess.run(command, check=True)


def lessons_served() -> list[str]:
    """Start `linreg lab`, ask it for its files, and stop it."""
    command = [LINREG, "lab", "--no-browser", "--allow-root"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as lab:
        try:
            assert lab.stdout
            addresses = (
                re.search(r"(http://127.0.0.1:\d+)/.*(\?token=\w+)", line) for line in lab.stdout
            )
            server, token = next(filter(None, addresses)).groups()
            with build_opener(ProxyHandler({})).open(
                f"{server}/api/contents{token}", timeout=60
            ) as reply:
                return sorted(file["name"] for file in json.load(reply)["content"])
        finally:
            lab.send_signal(signal.SIGINT)
            lab.communicate(timeout=60)


def try_install(source: str) -> None:
    run("uv", "venv", "--quiet", "--python", sys.executable, "env")
    run(*INSTALL, f"linreg-course @ {source}", "nbval")
    assert lessons_served() == LESSONS
    run("env/bin/python", "-m", "pytest", "-q", "--nbval", "--nbval-current-env", "my-course")

    refusal = subprocess.run([LINREG, "slides", "--out", "decks"], capture_output=True, text=True)
    assert refusal.returncode == 1 and "[publish]" in refusal.stderr, refusal.stderr
    run(*INSTALL, f"linreg-course[publish] @ {source}")
    run(LINREG, "slides", "--out", "decks")
    assert all(Path("decks", name).with_suffix(".html").is_file() for name in LESSONS)


if __name__ == "__main__":
    given = sys.argv[1]
    source = given if given.startswith("git+") else Path(given).resolve().as_uri()
    with TemporaryDirectory(prefix="회귀 분석 ") as folder:
        os.chdir(folder)
        os.environ["JUPYTER_DATA_DIR"] = str(Path(folder, "jupyter"))
        try_install(source)
    print(f"The course works when installed from {given}.")

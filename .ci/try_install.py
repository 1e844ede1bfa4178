"""Install the course from a wheel or a git URL, and use it as a student far from any checkout.

python .ci/try_install.py dist/linreg_course-0.3.1-py3-none-any.whl
python .ci/try_install.py git+file:///path/to/checkout
python .ci/try_install.py dist/linreg_course-0.3.1-py3-none-any.whl --like-colab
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
LINREG, PYTHON = str(Path("env/bin/linreg")), str(Path("env/bin/python"))
COLAB = ROOT / ".ci" / "colab.txt"


def run(*command: str) -> None:
    print("$", *command, flush=True)
    subprocess.run(command, check=True)


def installed() -> set[str]:
    listing = subprocess.check_output(["uv", "pip", "freeze", "--quiet", "--python", "env"])
    return set(listing.decode().splitlines())


def lessons_served() -> list[str]:
    """Start `linreg lab`, ask it for its files, and stop it."""
    command = [LINREG, "lab", "--no-browser", "--allow-root", "--port", "0"]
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
    """Every command works but `site`, which asks for its extra, and the stored outputs match."""
    run(*INSTALL, f"linreg-course @ {source}")
    assert not any(line.startswith(("sphinx", "pytest", "ruff", "mypy")) for line in installed())
    assert lessons_served() == LESSONS
    run(LINREG, "update")
    run(LINREG, "slides", "--out", "decks")
    assert all(Path("decks", name).with_suffix(".html").is_file() for name in LESSONS)
    Path("roster.csv").write_text("id\n007\n008\n")
    run(LINREG, "homework", "3", "--roster", "roster.csv", "--out", "week")
    run(LINREG, "mark", "week/key.json", "week/students", "--out", "marks")
    run(LINREG, "progress", "my-course", "--out", "progress")
    refusal = subprocess.run([LINREG, "site", "--out", "site"], capture_output=True, text=True)
    assert refusal.returncode == 1 and "[publish]" in refusal.stderr, refusal.stderr
    run(*INSTALL, "nbval")
    run(PYTHON, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", "my-course")


def try_like_colab(source: str) -> None:
    """The course replaces none of Colab's packages, and every lesson runs on them.

    It goes without vl-convert here, as on a machine for which that has no wheel.
    """
    run(*INSTALL, "--requirement", str(COLAB))
    before = installed()
    run(*INSTALL, f"linreg-course @ {source}", "nbval")
    assert before <= installed(), f"Replaced: {before - installed()}"
    run("uv", "pip", "uninstall", "--quiet", "--python", "env", "vl-convert-python")
    assert lessons_served() == LESSONS
    run(PYTHON, "-m", "pytest", "-q", "--nbval-lax", "--nbval-current-env", "my-course")


if __name__ == "__main__":
    given, like_colab = sys.argv[1], sys.argv[2:] == ["--like-colab"]
    source = given if given.startswith("git+") else Path(given).resolve().as_uri()
    with TemporaryDirectory(prefix="회귀 분석 ") as folder:
        os.chdir(folder)
        os.environ["JUPYTER_DATA_DIR"] = str(Path(folder, "jupyter"))
        run("uv", "venv", "--quiet", "--python", sys.executable, "env")
        (try_like_colab if like_colab else try_install)(source)
    print(f"The course works when installed from {given}.")

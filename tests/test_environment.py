"""environment.yml asks for what pyproject.toml does."""

import re
import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
CONDA = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
ON_PYPI = {"matplotlib-base": "matplotlib", "seaborn-base": "seaborn"}


def test_conda_forge_is_the_only_channel():
    assert CONDA["channels"] == ["conda-forge", "nodefaults"]


def test_the_same_packages_with_the_same_bounds():
    *from_conda, from_pip = CONDA["dependencies"]
    listed = [
        re.sub(r"^[\w-]+", lambda name: ON_PYPI.get(name[0], name[0]), line) for line in from_conda
    ]
    project = PROJECT["project"]
    wanted = [f"python{project['requires-python']}", "-e ."]
    wanted += [line.split(";")[0] for line in project["dependencies"]]  # less its platforms
    wanted += project["optional-dependencies"]["publish"] + PROJECT["dependency-groups"]["test"]
    assert sorted(listed + from_pip["pip"]) == sorted(wanted)

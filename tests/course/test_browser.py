"""Finding a browser."""

import os
import subprocess
from pathlib import Path

import pytest

from helpers.course.errors import CourseError
from helpers.course.publish import browser


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Hide the machine's browsers, and return a function that installs a pretend one."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv(browser.SETTING, raising=False)
    monkeypatch.setattr(browser, "_MAC_APPS", [])
    for name in ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]:
        monkeypatch.setenv(name, str(tmp_path))

    def put(name):
        program = (tmp_path / name).with_suffix(".exe") if os.name == "nt" else tmp_path / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.touch(mode=0o755)
        return program

    return put


def test_the_setting_beats_the_path_which_beats_the_usual_places(install, monkeypatch):
    assert browser.find() is None
    assert install("Google/Chrome/Application/chrome.exe") == browser.find()
    assert install("bin/google-chrome") == browser.find()
    monkeypatch.setenv(browser.SETTING, str(mine := install("my browser")))
    assert browser.find() == mine


def test_a_wrong_setting_is_not_passed_over(install, monkeypatch):
    install("bin/chromium")
    monkeypatch.setenv(browser.SETTING, "nowhere")
    with pytest.raises(CourseError, match="LINREG_BROWSER is set to 'nowhere'"):
        browser.find()


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_goes_without_the_sandbox(monkeypatch, user):
    monkeypatch.delenv(browser.NO_SANDBOX, raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--no-sandbox" in browser.options()) == (user == 0)


def test_a_snap_is_given_files_where_it_can_see_them(install, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    program = install("bin/chromium-browser")
    assert browser.scratch_folder(program) is None
    program.write_text('#!/bin/sh\nexec /snap/bin/chromium "$@"')
    assert browser.scratch_folder(program) == tmp_path / "snap/chromium/common"
    assert install("bin/google-chrome") == browser.find()


def test_a_refused_sandbox_is_explained_and_dropped_only_on_request(program, monkeypatch, tmp_path):
    refusal = subprocess.CompletedProcess([], 133, b"", b"FATAL: No usable sandbox!\n#0 0x55")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: refusal)
    with pytest.raises(CourseError, match="LINREG_NO_SANDBOX=1"):
        browser.lay_out(program, tmp_path / "deck.html", pdf=True)
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setenv(browser.NO_SANDBOX, "1")
    assert "--no-sandbox" in browser.options()

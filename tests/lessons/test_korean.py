"""The Korean lessons run, show the same numbers as the English, and fit on their slides."""

import gettext
import io
import multiprocessing
import re
from collections import Counter
from pathlib import Path

import jupyterlab_language_pack_ko_KR
import nbformat
import pytest

from helpers import locations
from helpers.course.cli import main
from helpers.course.student import copies
from helpers.course.translation import catalogues, editions, messages
from tests.course.conftest import browser, program, projector  # noqa: F401
from tests.course.walker import walk
from tests.lessons.cells import each_of_ours, outputs, prose, read, tagged

HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("domain", messages.domains())
def test_no_translation_is_missing_outdated_or_untrue(domain):
    faults = catalogues.faults(catalogues.read("ko", domain), messages.of_domain(domain))
    assert not [(each.auto_comments, fault) for each, fault in faults], "Run `linreg translate`."


@each_of_ours
def test_its_key_terms_have_their_korean(path):
    assert len(re.findall(r"(?m)^\|.*[가-힣]", prose(read(path)))) >= 5


def test_menus_are_named_as_the_language_pack_names_them():
    (file,) = Path(jupyterlab_language_pack_ko_KR.__file__).parent.rglob("jupyterlab.mo")
    pack = gettext.GNUTranslations(io.BytesIO(file.read_bytes()))
    named = 0
    for domain in ("lesson00", "lesson15"):
        for entry in catalogues.read("ko", domain):
            for menu, command in re.findall(r"\*\*(\w+) [▸→] ([^*]+)\*\*", entry.id):
                in_korean = [pack.gettext(command), pack.gettext(f"{command}…").rstrip("…")]
                assert pack.pgettext("menu", menu) in entry.string
                assert any(HANGUL.search(each) and each in entry.string for each in in_korean)
                named += 1
    assert named >= 2


def korean(path):
    return read(editions.lessons_in("ko", [path])[0])


def results(cell):
    """Return the decimals that a cell shows, and the checksums of its figures' data."""
    shown = [
        each.get("text") or each.data.get("text/plain", "") for each in cell.get("outputs", [])
    ]
    return Counter(re.findall(r"checksum \w+|\d+\.\d+", " ".join(shown)))


@each_of_ours
def test_it_runs_with_korean_outputs_and_the_same_results(path):
    english, edition = read(path), korean(path)
    assert 'setup(language="ko")' in tagged(edition, "setup")[0].source
    for before, after in zip(english.cells, edition.cells, strict=True):
        assert (after.id, after.metadata) == (before.id, before.metadata)
        assert results(after) == results(before), after.source
        assert len(after.get("outputs", [])) == len(before.get("outputs", [])), after.source
    for output in outputs(edition):
        if "alt" in output.get("metadata", {}):
            assert HANGUL.search(output.metadata.alt)
        if "linreg-feedback" in output.get("data", {}).get("text/html", ""):
            assert HANGUL.search(output.data["text/plain"])


@pytest.fixture(scope="module")
def decks(request, program, tmp_path_factory):  # noqa: F811
    """Build, in one call, the decks of the lessons that this run walks."""
    chosen = [
        item.callspec.params["path"].name[:2]
        for item in request.session.items
        if getattr(item, "function", None) is test_its_deck_has_no_fault
    ]
    out = tmp_path_factory.mktemp("decks")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("helpers.course.publish.browser.find", lambda: None)  # the walk checks them
        assert main(["slides", *chosen, "--language", "ko", "--out", str(out)]) == 0
    return out


@each_of_ours
def test_its_deck_has_no_fault(projector, decks, path):  # noqa: F811
    faults = walk(projector, decks / f"{path.stem}.html")
    assert not faults, "\n".join(faults)
    assert projector.get_attribute("html", "lang") == "ko"


def test_korean_copies_are_updated_in_korean_and_reported_on(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    folder = tmp_path / "mine"
    assert copies.provide(folder, "ko") == copies.provide(folder) == "ko"
    with pytest.raises(Exception, match="another language"):
        copies.provide(folder, "en")
    path = next(folder.glob("03_*"))
    copy = read(path)
    title = copy.cells.pop(0)  # as if this cell were new in the shipped lesson
    copy.metadata.course.copied.cells.pop(0)
    tagged(copy, "exercise")[0].source = "# 내 답"
    nbformat.write(copy, path)
    assert main(["update", str(folder)]) == 0
    assert read(path).cells[0] == title and HANGUL.search(title.source)
    assert tagged(read(path), "exercise")[0].source == "# 내 답"
    assert main(["progress", str(folder), "--out", str(tmp_path / "progress")]) == 0


def test_lab_waits_only_for_the_first_lesson_and_the_others_follow(tmp_path, monkeypatch):
    (tmp_path / "course.toml").write_text('lessons = [0, 4]\nlanguages = ["ko"]')
    monkeypatch.setattr(locations, "OUTLINE", tmp_path / "course.toml")
    monkeypatch.setenv("LINREG_OUTLINE", str(locations.OUTLINE))  # for the other process
    for setting in ("LINREG_CACHE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(setting, str(tmp_path / setting))
    folder = tmp_path / "mine"
    assert copies.provide(folder, in_background=True) == "ko"
    assert [path.name[:2] for path in folder.glob("*.ipynb")] == ["00"]
    (other_process,) = multiprocessing.active_children()
    other_process.join()
    later = read(folder / "04_in_sample_error.ipynb")
    assert any(HANGUL.search(each.get("metadata", {}).get("alt", "")) for each in outputs(later))

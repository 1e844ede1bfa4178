"""Writing files whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path


def write(path: Path, content: bytes, private: bool = False) -> None:
    """Create or replace a file. If that fails part-way, whatever was there is unchanged."""
    write_all({path: content}, private)


def write_all(contents: Mapping[Path, bytes], private: bool = False) -> None:
    """Write a draft beside each file, and put the drafts in place only once all are whole.

    A new file that is ``private`` can be read by its owner alone.
    """
    drafts = {}
    try:
        for path, content in contents.items():
            path = path.resolve()  # a link keeps pointing at its file
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".linreg-{secrets.token_hex(6)}.tmp")
            with drafts[path].open("xb") as file:
                if private:
                    drafts[path].chmod(0o600)
                file.write(content)
                if path.exists():  # a power cut must not swap a whole file for an empty one
                    file.flush()
                    os.fsync(file.fileno())
                    shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise OSError(f"{path} could not be written: {error.strerror}.") from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)

"""Writing a file so that a crash leaves the old one or the new one, and never half of either."""

from pathlib import Path
from uuid import uuid4


def write_whole(path: Path, content: bytes, make_folder: bool = True) -> None:
    if make_folder:
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

"""What students hand in: packing it, and finding the answers in whatever arrives.

A student's archive is never unpacked. We read only the files that are named after exercises.
"""

import os
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import filterfalse
from lzma import LZMAError
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from golearn.course.catalog import CourseError, Exercise, exercises
from golearn.course.edits import digest, is_blank, is_untouched
from golearn.course.grader.launch import MAX_ANSWER_BYTES
from golearn.course.workspace import Workspace
from golearn.files import write_whole

MAX_BYTES, MAX_FILES, MAX_NESTING = 200_000_000, 20_000, 3  # for one student, unpacked
MAX_CLASS_BYTES = 5_000_000_000
LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
NOT_ANSWERS = {"checks", "solutions", "site-packages"}
UNREADABLE = (OSError, BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError)

Opener = Callable[[], IO[bytes]]


@dataclass
class Submission:
    student: str
    answers: dict[str, bytes] = field(default_factory=dict)  # by exercise
    notes: list[str] = field(default_factory=list)  # what went wrong in reading it


def pack(workspace: Workspace, path: Path) -> list[Exercise]:
    """Write a zip file of the answers that have been begun, and return their exercises."""
    codes = ((x, workspace.read(x.file) or b"") for x in exercises())
    begun = [(x, code) for x, code in codes if not is_untouched(workspace, x, code)]
    if not begun:
        raise CourseError(f"There is no answer in {workspace.root} yet. Run an exercise's cell.")
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for exercise, code in begun:
            archive.writestr(exercise.file, code)
    write_whole(path, packed.getvalue())
    return [exercise for exercise, _ in begun]


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in LITTER


def vet(archive: ZipFile, most_bytes: int, most_files: int) -> None:
    """Raises CourseError for an archive that is too large, or that reaches outside itself."""
    members = archive.infolist()
    if len(members) > most_files or sum(x.file_size for x in members) > most_bytes:
        raise CourseError(f"it unpacks to over {most_bytes // 10**6:,} MB or {most_files:,} files")
    for member in members:
        path = PureWindowsPath(member.filename)  # It understands both kinds of slash.
        if path.anchor or ".." in path.parts:
            raise CourseError(f"the path {member.filename!r:.100} leaves the folder")


def is_skipped(name: str) -> bool:
    return is_litter(name) or name.lower() in NOT_ANSWERS


def files_in_folder(folder: Path) -> Iterator[tuple[PurePosixPath, Opener]]:
    def opened(inside: Path) -> IO[bytes]:
        if not (folder / inside).resolve().is_relative_to(folder.resolve()):
            raise CourseError(f"the link {inside.as_posix()!r} leaves the folder")
        return (folder / inside).open("rb")

    for place, folders, names in os.walk(folder):
        folders[:] = sorted(filterfalse(is_skipped, folders))
        for path in filter(Path.is_file, (Path(place, name) for name in sorted(names))):
            inside = path.relative_to(folder)
            yield PurePosixPath(inside.as_posix()), partial(opened, inside)


class Finder:
    """Collects one student's candidates for each answer, within the limits."""

    def __init__(self) -> None:
        self.found: dict[str, list[tuple[PurePosixPath, bytes]]] = {x.name: [] for x in exercises()}
        self.files = self.bytes = 0
        self.notes: list[str] = []

    def read(self, opener: Opener, most: int) -> bytes:
        with opener() as file:
            self.bytes += len(data := file.read(most + 1))
        if self.bytes > MAX_BYTES:
            raise CourseError(f"it unpacks to over {MAX_BYTES // 10**6} MB")
        return data

    def look_at(self, path: PurePosixPath, opener: Opener, depth: int = 0) -> None:
        self.files += 1
        if self.files > MAX_FILES:
            raise CourseError(f"it holds over {MAX_FILES:,} files")
        if any(map(is_skipped, path.parts)):
            return
        if path.suffix.lower() == ".py" and path.stem.lower() in self.found:
            self.found[path.stem.lower()].append((path, self.read(opener, MAX_ANSWER_BYTES)))
        elif path.suffix.lower() == ".zip":
            if depth == MAX_NESTING:
                raise CourseError(f"its archives are nested over {MAX_NESTING} deep")
            try:
                self.look_into(path, ZipFile(BytesIO(self.read(opener, MAX_BYTES))), depth + 1)
            except BadZipFile as error:  # The answers may lie beside it.
                self.notes.append(f"{path} is damaged, and was refused: {error}.")

    def look_into(self, path: PurePosixPath, archive: ZipFile, depth: int) -> None:
        vet(archive, MAX_BYTES, MAX_FILES)
        for member in filterfalse(ZipInfo.is_dir, archive.infolist()):
            inner = path.joinpath(*PureWindowsPath(member.filename).parts)
            self.look_at(inner, partial(archive.open, member), depth)


def read_submission(path: Path, student: str) -> Submission:
    """It never raises: whatever was handed in, the student gets a row."""
    finder = Finder()
    submission = Submission(student, notes=finder.notes)
    try:
        if path.is_dir():
            for inside, opener in files_in_folder(path):
                finder.look_at(inside, opener)
        elif path.suffix.lower() == ".zip" and path.is_file():
            finder.look_at(PurePosixPath(path.name), lambda: path.open("rb"))
        else:
            raise CourseError("it is neither a folder nor a zip file")
    except UNREADABLE as error:
        return Submission(student, notes=[f"The submission was refused: {error}."])
    for exercise in exercises():
        begun = [
            (x, code) for x, code in finder.found[exercise.name] if not is_blank(exercise, code)
        ]
        # The likeliest is in its lesson's folder, and not in a copy further down.
        begun.sort(key=lambda x: (x[0].parent.name.lower() != exercise.lesson, len(x[0].parts)))
        if begun:
            submission.answers[exercise.name] = begun[0][1]
        if len({digest(exercise.file, code) for _, code in begun}) > 1:
            note = f"There are different files for {exercise.name}. We graded {begun[0][0]}."
            submission.notes.append(note)
    if not submission.answers:
        submission.notes.append("No answer was found. `golearn submit` packs the right files.")
    return submission


def read_class(path: Path, leave_out: Path | None = None) -> list[Submission]:
    """From a folder, or a zip file of one, with a folder or zip file for each student."""
    with unpacked(path.expanduser()) as folder:
        entries = handed_in(folder, leave_out)
        if not entries:
            raise CourseError(f"{path} holds no submissions.")
        submissions: dict[str, Submission] = {}
        for entry in entries:
            name = entry.name if entry.is_dir() else entry.stem
            name = wanted = unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
            copies = 1
            while name in submissions:
                name = f"{wanted} ({(copies := copies + 1)})"
            submissions[name] = read_submission(entry, name)
        return list(submissions.values())


def handed_in(folder: Path, leave_out: Path | None) -> list[Path]:
    entries = sorted(x for x in folder.iterdir() if not is_litter(x.name))
    return [x for x in entries if not (leave_out and x.resolve() == leave_out.resolve())]


def class_archive(path: Path) -> ZipFile:
    """macOS writes names in UTF-8, and doesn't say so."""
    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path)


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    if path.is_dir():
        yield path
        return
    with TemporaryDirectory() as name:
        try:
            with class_archive(path) as archive:
                vet(archive, MAX_CLASS_BYTES, 50 * MAX_FILES)
                archive.extractall(name)
        except UNREADABLE as error:
            raise CourseError(f"{path} is no folder or zip file of submissions: {error}.") from None
        # A zipped folder has that folder around its contents.
        first, *others = handed_in(Path(name), None) or [Path(name)]
        is_wrapper = first.is_dir() and not others and not (first / "exercises").is_dir()
        yield first if is_wrapper else Path(name)

import sys
import unicodedata
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from golearn.classroom import read_assignment, read_class, submissions
from golearn.classroom.reports import inert
from golearn.course.catalog import CourseError, find_exercise

CHAIN = find_exercise("chain")
CODE = CHAIN.solution.read_bytes()


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


FORMS = {
    "as submitted": {CHAIN.file: CODE},
    "the exercises folder's contents": {"02_chains/chain.py": CODE},
    "loose, in capitals": {"Chain.PY": CODE},
    "wrapped twice": {f"hw/my-course/{CHAIN.file}": CODE, f"__MACOSX/hw/{CHAIN.file}": b"\0"},
    "a zip inside": {"submission.zip": zipped({CHAIN.file: CODE})},
    "backslashes": {"s.zip": zipped({CHAIN.file.replace("/", "\\"): CODE})},
    "a whole workspace": {
        CHAIN.file: CODE,
        find_exercise("liberties").file: find_exercise("liberties").start.read_bytes(),
        "exercises/02_chains/.ipynb_checkpoints/chain.py": b"old",
        "exercises/02_chains/._chain.py": b"\0",
    },
}


@pytest.mark.parametrize("files", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_answers(files, tmp_path):
    written(tmp_path / "class/folder", files)
    written(tmp_path / "class", {"archive.ZIP": zipped(files), ".DS_Store": b"", "__MACOSX/x": b""})
    download = zipped({f"Week 1/{x}.zip": zipped(files) for x in ("archive", "folder")})
    for place in tmp_path / "class", written(tmp_path, {"all.zip": download}) / "all.zip":
        found = [(x.student, x.answers, x.notes) for x in read_class(place)]
        assert found == [(name, {"chain": CODE}, []) for name in ("archive", "folder")]


def nested(depth):
    return zipped({"more.zip": nested(depth - 1)} if depth else {CHAIN.file: CODE})


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.zip", zipped({"../chain.py": CODE}), "leaves the folder"),
        ("a.zip", zipped({"/chain.py": CODE}), "leaves the folder"),
        ("a.zip", zipped({"C:\\chain.py": CODE}), "leaves the folder"),
        ("a.zip", zipped({CHAIN.file: CODE, "film": bytes(2 * 10**6)}), "over 1 MB"),
        ("a.zip", nested(4), "nested"),
        ("a.zip", zipped({CHAIN.file: CODE})[:-30], "not a zip"),
        ("a.zip", zipped({"essay.txt": b""}), "No answer"),
        ("a.rar", b"Rar!", "neither"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_refused_gets_a_row_and_a_reason(name, content, words, tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MAX_BYTES", 10**6)
    [submission] = read_class(written(tmp_path, {name: content}))
    assert (submission.student, submission.answers) == ("a", {})
    assert words in submission.notes[0]


def test_a_link_to_a_classmate_is_refused(tmp_path):
    written(tmp_path, {"one/chain.py": CODE, "two/notes.txt": b""})
    (tmp_path / "two/chain.py").symlink_to(tmp_path / "one/chain.py")
    assert "leaves the folder" in read_class(tmp_path)[1].notes[0]


def test_stray_files_cost_no_answer(tmp_path):
    written(tmp_path / "one", {"chain.py": CODE, "photos.zip": b"damaged"})
    (tmp_path / "one/python").symlink_to(sys.executable)
    [submission] = read_class(tmp_path)
    assert submission.answers == {"chain": CODE}
    assert "photos.zip is damaged" in submission.notes[0]


def test_names_and_doubles(tmp_path):
    files = {CHAIN.file: CODE, f"old/{CHAIN.file}": b"older"}
    written(tmp_path / unicodedata.normalize("NFD", "é"), files)
    first, second = read_class(written(tmp_path, {"é.zip": zipped({})}))
    assert (first.student, second.student) == ("é", "é (2)")
    assert first.answers == {"chain": CODE}
    assert f"We graded {CHAIN.file}" in first.notes[0]


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", " =x", "＝x", "\t=x", "a;=x"])
def test_no_name_becomes_a_formula(name):
    assert "'" in inert(name)
    assert inert(name).replace("'", "") == name
    assert inert("a-b c") == "a-b c"


def test_an_assignment_as_notepad_saves_it(tmp_path):
    text = '\ufeffExercises = [1, "Chain"]\r\nseed = 7\r\n[points]\r\nCHAIN = 2.5\r\n'
    task = read_assignment(written(tmp_path, {"a.toml": text.encode()}) / "a.toml")
    assert (len(task.exercises), task.seed, task.worth(CHAIN)) == (5, 7, 2.5)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"exercises = ['chian']", "Did you mean chain"),
        (b"exercises = []", "empty"),
        (b"exercises = ['01']\n[points]\nchain = 1", "not among"),
        (b"[points]\nchain = -1", "from 0 up"),
        (b"", "no setting in it"),
        (b"weights = 1", "no setting"),
        (b"seed = 'x'", "type int"),
        (b"private = 'nowhere'", "Can't read"),
        (b"seed = ", "Invalid value"),
        ("seed = 1".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_assignment(content, words, tmp_path):
    with pytest.raises(CourseError, match=words):
        read_assignment(written(tmp_path, {"a.toml": content}) / "a.toml")

"""The course, executed, as linked web pages. Widgets become still pictures."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from tqdm.auto import tqdm

from golearn.course.catalog import Lesson, find_exercise, lessons
from golearn.course.feedback import nested
from golearn.course.install import REFERENCES, START_PAGE, install
from golearn.course.workspace import write_whole

WIDGET = "application/vnd.jupyter.widget-view+json"
NOTICE = re.compile(r"^○ \w+: our solution stands in.*\n", re.MULTILINE)
STYLE = "<style>body { max-width: 1050px; margin: auto !important; }</style></head>"
v4: Any = nbformat.v4


def markdown(source: str) -> Any:
    return v4.new_markdown_cell(source)


def to_read(cell: Any) -> Any:
    """An exercise becomes its text, with the hints folded away."""
    if not (found := re.match(r"%%exercise (\w+)\n", cell.source)):
        return cell
    hints = nested(find_exercise(found[1]).hints, "")
    return markdown(f"```python\n{cell.source[found.end() :]}\n```\n\n{hints}")


def tidy(cell: Any) -> None:
    """Leave out progress bars and notices, and what only a kernel could show."""
    kept = []
    for output in cell.outputs:
        data = output.get("data", {})
        was_widget = data.pop(WIDGET, None)
        if output.output_type == "stream":
            output.text = NOTICE.sub("", output.text) if output.name == "stdout" else ""
        if output.get("text") or (data and not (was_widget and "%|" in data["text/plain"])):
            kept.append(output)
    cell.outputs = kept
    if cell.metadata.get("jupyter", {}).get("source_hidden"):
        cell.metadata["transient"] = {"remove_source": True}


def course_map(included: Sequence[Lesson]) -> str:
    lines = ["| Part | Lesson | What you build |", "|:--|:--|:--|"]
    for lesson in included:
        link = f"[{lesson.number} {lesson.title}]({lesson.file})" + " (optional)" * (
            not lesson.core
        )
        lines.append(f"| {lesson.part} | {link} | {lesson.summary} |")
    references = " · ".join(f"[{Path(x).stem.capitalize()}]({x})" for x in REFERENCES)
    note = (
        "These pages are for reading. To play and to solve, install golearn and run `golearn lab`."
    )
    return "\n".join([*lines, "", references, "", note])


def write_site(out: Path, included: Sequence[Lesson] = (), progress: bool = True) -> Path:
    """Returns the first page. A link to a lesson that is left out leads there."""
    included = included or lessons()
    pages = {
        file: file.replace(".ipynb", ".html") for file in (*REFERENCES, *(x.file for x in included))
    }

    def publish(notebook: Any, page: str) -> None:
        def relink(link: re.Match[str]) -> str:
            name = link[1].rpartition("/")[2]
            target = pages.get(f"lessons/{name}.ipynb", "index.html")
            return f"]({'../' * page.count('/')}{target})"

        for cell in filter(lambda cell: cell.cell_type == "markdown", notebook.cells):
            cell.source = re.sub(r"\]\(([\w./]+)\.ipynb\)", relink, cell.source)
        title = re.findall(
            "^# (.*)", "\n".join(cell.source for cell in notebook.cells), re.MULTILINE
        )[0]
        exporter: Any = HTMLExporter(exclude_input_prompt=True, exclude_output_prompt=True)  # type: ignore[no-untyped-call]
        html = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})[0]
        write_whole(out / page, html.replace("</head>", STYLE, 1).encode())

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        workspace, _ = install(Path(scratch))
        for file, page in tqdm(pages.items(), unit="page", disable=not progress):
            notebook = v4.to_notebook_json(v4.reads((workspace.root / file).read_bytes()))
            notebook.cells = [
                markdown("[Course map](../start.ipynb)"),
                *map(to_read, notebook.cells),
            ]
            if code := [cell for cell in notebook.cells if cell.cell_type == "code"]:
                place = {"metadata": {"path": workspace.root / "lessons"}}
                NotebookClient(
                    notebook, timeout=900, resources=place, store_widget_state=False
                ).execute()
                for cell in code:
                    tidy(cell)
            publish(notebook, page)
        start = v4.reads((workspace.root / START_PAGE).read_bytes())
    start.cells = [start.cells[0], markdown(course_map(included))]
    publish(start, "index.html")
    return out / "index.html"

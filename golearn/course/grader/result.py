"""What the grader has to say about one answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from golearn.visual import Picture


@dataclass
class Result:
    status: str  # "passed", "failed", "timeout" or "not_started"
    message: str = ""  # Here and in `mistake`, backticks mark code.
    mistake: str = ""  # the likely cause, if the checks recognize it
    line: int = 0  # of the learner's file, if one is to blame
    code: str = ""  # the text of that line
    svg: str = ""  # the failing position
    diagram: str = ""  # the same as text
    repeat: str = ""  # Python that makes the failing call
    printed: str = ""
    share: float = 0  # of the points, for an answer that gets part of the way

    @property
    def earned(self) -> float:
        """The share of the exercise's points."""
        return 1 if self.status == "passed" else self.share


class Failure(BaseException):
    """Ends the checks. It is no Exception, so that the learner's `except Exception` lets it by."""

    def __init__(self, result: Result) -> None:
        self.result = result

    def advise(self, advice: Mapping[str, str]) -> None:
        """`advice` maps words of the message to their likely cause. The first that fits counts."""
        causes = (cause for words, cause in advice.items() if words in self.result.message)
        self.result.mistake = next(causes, self.result.mistake)

    def show(self, picture: Picture) -> None:
        self.result.svg, self.result.diagram = picture.svg, picture.text

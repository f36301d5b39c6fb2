"""What is wrong with something a person wrote or asked for."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class Problem(Struct, frozen=True):
    """An error could not be understood. A warning was understood, but is likely to fail."""

    file: str
    line: int
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = f"{self.file} line {self.line}".strip() if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


class Refusal(Exception):
    """A job was not done. The message gives the cause and the remedy."""

    def __init__(self, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)

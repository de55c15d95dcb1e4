"""What reading a list turns up besides ships: faults, warnings, and questions with the referee's answers."""

from collections.abc import Mapping
from typing import NotRequired

from trierarch.engine.problems import Invalid, invalid
from trierarch.engine.records import Fault, Question, QuestionKind, QuestionOption
from trierarch.engine.words import listed

from .spelling import plain, quoted

MOST_ERRORS = 1000
MOST_WARNINGS = 200
MOST_QUESTIONS = 50

LEAVE_OUT = "leave-out"


class CellFault(Fault):
    row: int
    column: str | None
    question: NotRequired[str]


def question_id(kind: QuestionKind, *subjects: str) -> str:
    """The same each time that a file is read, and free of the `=` that parts it from its answer."""
    return ":".join([kind, *((plain(subject) or subject.encode().hex())[:40] for subject in subjects)])


class Findings:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.errors: list[CellFault] = []
        self.misanswered: dict[str, str] = {}
        """By question: why its answer will not do. A change to one answer can take away an option of another."""
        self._warnings: dict[str, None] = {}
        self._questions: dict[str, Question] = {}

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def ask(
        self, kind: QuestionKind, about: list[str], text: str, options: dict[str, str], assumed: str | None = None
    ) -> Question:
        """Once for each subject. With no answer given or `assumed`, the caller reports a fault that names it."""
        id = question_id(kind, *about)
        if id not in self._questions:
            answer = self.answers.get(id, assumed)
            if answer is not None and answer not in options:
                allowed = listed(list(options), "or")
                self.misanswered[id] = f"{quoted(answer)} does not answer {quoted(text)} Choose {allowed}."
                answer = assumed
            choices = [QuestionOption(value=value, label=label) for value, label in options.items()]
            self._questions[id] = Question(id=id, kind=kind, text=text, options=choices, answer=answer)
        return self._questions[id]

    def take(self, other: "Findings") -> None:
        self.errors += other.errors
        self.misanswered |= other.misanswered
        self._warnings |= other._warnings
        self._questions |= other._questions

    def warnings(self) -> list[str]:
        warnings = list(self._warnings)
        more = len(warnings) - MOST_WARNINGS
        return warnings[:MOST_WARNINGS] + ([f"There are {more:,} more warnings."] if more > 0 else [])

    def questions(self) -> list[Question]:
        """In the order met. One about ships that were then left out is not worth asking."""
        needed = {error.get("question") for error in self.errors} | set(self.misanswered)
        live = [each for each in self._questions.values() if each["answer"] is not None or each["id"] in needed]
        first = sorted(live, key=lambda each: (each["answer"] is not None, each["id"] not in needed))[:MOST_QUESTIONS]
        kept = {each["id"] for each in first}
        return [each for each in live if each["id"] in kept]

    def refusal_of_all(self, detail: str, pointer: str = "") -> Invalid:
        """For a fault of the whole file, which another answer may still mend."""
        refusal = invalid(pointer, detail)
        refusal.extras["questions"] = self.questions()
        return refusal

    def refusal(self) -> Invalid:
        if self.misanswered:
            return self.refusal_of_all(next(iter(self.misanswered.values())), "/answer")
        errors = sorted(self.errors, key=lambda error: error["row"])[:MOST_ERRORS]
        refusal = Invalid([*errors])
        refusal.detail = errors[0]["detail"] + (f" There are {len(errors)} faults in all." if errors[1:] else "")
        refusal.extras["questions"] = self.questions()
        return refusal

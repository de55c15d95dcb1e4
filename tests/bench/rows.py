"""One line of the benchmark's table."""

from dataclasses import dataclass


@dataclass
class Row:
    """Give `at_least`, `at_most`, or neither for a figure that has no target."""

    measure: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def holds(self):
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )

    def __str__(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        target = ", ".join(f"{words} {bound:,g}" for words, bound in bounds if bound is not None)
        figure = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        verdict = "" if self.holds else " **missed**"
        return f"| {self.measure} | {f'{figure} {self.unit}'.strip()}{verdict} | {target} | {self.detail} |"


NO_POSTGRES = Row("Runs on PostgreSQL", 0, at_least=1, detail="set TRIERARCH_TEST_POSTGRES to a URL")

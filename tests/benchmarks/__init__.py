"""Figures beside their budgets: `python -m tests.benchmarks [NAME ...]`.

To add a benchmark, add a module to this package whose `measure(folder)` yields `Figure`s. It is
given an empty temporary folder.
"""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    budget: float | None = None  # None for a figure that is only reported

    @property
    def over(self):
        return self.budget is not None and self.value > self.budget

    def __str__(self):
        row = f"{self.name:44}{self.value:9.2f} {self.unit:3}"
        if self.budget is None:
            return row.rstrip()
        return f"{row} budget {self.budget:6g} {self.unit:3} {'OVER' if self.over else 'ok'}"

"""A study's outcomes as tables, and as one number a line for CSV."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sar_aircraft.benchmark.running import Outcome
from sar_aircraft.benchmark.study import COLUMNS, SCORES, Study
from sar_aircraft.evaluation.intervals import DRAWS, Estimate
from sar_aircraft.report.tables import Table

CSV_HEADER = (
    "row,figure,value,low,high,baseline,difference,difference_low,difference_high,"
    "quoted,conditions,pretrained,failure"
)


@dataclass(frozen=True)
class Results:
    study: Study
    outcomes: Sequence[Outcome]
    #: What was scored or measured, in words.
    setting: str
    seeds: Sequence[int]
    classes: int
    #: Only on the paper's own data set do its figures stand beside ours.
    quotes: bool

    @property
    def columns(self) -> list[str]:
        return [
            column for column in self.study.columns if self.classes > 1 or not column.startswith("merged")
        ]

    @property
    def shown(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.row.config or self.quotes]

    def estimate(self, outcome: Outcome, column: str) -> Estimate | None:
        if column in outcome.scores:
            return _per_cent(outcome.scores[column].estimate())
        return Estimate(outcome.costs[column]) if column in outcome.costs else None

    def baseline_of(self, outcome: Outcome) -> Outcome:
        name = outcome.row.baseline or self.study.baseline
        return next(other for other in self.outcomes if other.row.name == name)

    def difference(self, outcome: Outcome, column: str) -> Estimate | None:
        baseline = self.baseline_of(outcome)
        if baseline is outcome or column not in outcome.scores or column not in baseline.scores:
            return None
        return _per_cent((outcome.scores[column] - baseline.scores[column]).estimate())

    def tables(self) -> list[Table]:
        return [table for table in (self._figures(), self._differences()) if table.rows]

    def csv_rows(self) -> Iterator[list[str | float | None]]:
        yield list(CSV_HEADER.split(","))
        for outcome in self.shown:
            for column in self.columns:
                yield [
                    outcome.row.name,
                    column,
                    *_rounded(self.estimate(outcome, column)),
                    self.baseline_of(outcome).row.name,
                    *_rounded(self.difference(outcome, column)),
                    outcome.row.quoted.get(column) if self.quotes else None,
                    outcome.conditions,
                    outcome.pretrained,
                    outcome.failure,
                ]

    def _figures(self) -> Table:
        quoted = {column for outcome in self.shown for column in outcome.row.quoted if self.quotes}
        header, rows = ["Model"], [[_marked_name(outcome)] for outcome in self.shown]
        for column in self.columns:
            header += [COLUMNS[column], *([f"{COLUMNS[column]} (quoted)"] if column in quoted else [])]
            for row, outcome in zip(rows, self.shown, strict=True):
                row.append(
                    _cell(self.estimate(outcome, column), missing="failed" if outcome.failure else "–")
                )
                if column in quoted:
                    row.append(f"{outcome.row.quoted[column]:g}" if column in outcome.row.quoted else "–")
        return Table(self.study.title, header, rows, [self.setting, *self._notes(bool(quoted))])

    def _differences(self) -> Table:
        columns, rows = [column for column in self.columns if column in SCORES], []
        for outcome in self.shown:
            differences = [self.difference(outcome, column) for column in columns]
            if any(differences):
                cells = [_cell(each, "+") + (" *" if _excludes_zero(each) else "") for each in differences]
                rows.append([_marked_name(outcome), self.baseline_of(outcome).row.name, *cells])
        note = "In points, on the same resampled images. * The interval excludes 0; the rest may be noise."
        return Table(
            "Paired differences", ["Model", "Against", *(COLUMNS[column] for column in columns)], rows, [note]
        )

    def _notes(self, quoted: bool) -> Iterator[str]:
        if self.study.needs_training:
            seeds = ", ".join(map(str, self.seeds))
            yield (
                f"Scores are per cent, with 95% intervals from {DRAWS:,} resamplings of the images"
                + (
                    f" and of the seeds ({seeds}), whose mean is shown."
                    if len(self.seeds) > 1
                    else f". With one seed ({seeds}), they leave out the chance in training."
                )
            )
        by_conditions: dict[str, list[str]] = {}
        for outcome in self.shown:
            if outcome.conditions:
                by_conditions.setdefault(outcome.conditions, []).append(outcome.row.name)
        for conditions, names in by_conditions.items():
            yield f"{', '.join(names) if len(by_conditions) > 1 else 'Every row'}: {conditions}."
        for outcome in self.shown:
            if outcome.pretrained:
                yield f"† {outcome.row.name}, pretrained weights: {outcome.pretrained}."
            if outcome.failure:
                yield f"{outcome.row.name} failed: {outcome.failure}"
        if quoted:
            yield "Quoted figures are the paper's, from its own runs and hardware."


def _marked_name(outcome: Outcome) -> str:
    return outcome.row.name + (" †" if outcome.pretrained else "")


def _per_cent(estimate: Estimate) -> Estimate:
    return Estimate(*(100 * part for part in estimate if part is not None))


def _rounded(estimate: Estimate | None) -> list[float | None]:
    return [None if part is None else round(part, 3) for part in estimate or (None, None, None)]


def _excludes_zero(estimate: Estimate | None) -> bool:
    return estimate is not None and (estimate.low or 0) * (estimate.high or 0) > 0


def _cell(estimate: Estimate | None, sign: str = "", missing: str = "–") -> str:
    if estimate is None:
        return missing
    if estimate.low is None:
        return f"{estimate.value:.2f}" if estimate.value < 10 else f"{estimate.value:.1f}"
    return f"{estimate.value:{sign}z.1f} [{estimate.low:{sign}z.1f}, {estimate.high:{sign}z.1f}]"

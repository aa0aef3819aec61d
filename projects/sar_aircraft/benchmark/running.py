"""Training and scoring the rows of a study."""

import hashlib
import sys
import traceback
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from mmengine.config import Config
from tqdm import tqdm

from sar_aircraft.benchmark.complexity import (
    count_operations,
    latency,
    training_seconds_an_image,
    untrained_model,
)
from sar_aircraft.benchmark.study import COSTS, Row, Study
from sar_aircraft.deploy import load_predictor
from sar_aircraft.deploy.runs import train_and_report
from sar_aircraft.deploy.testing import score_split
from sar_aircraft.engine.checkpoint import read_history
from sar_aircraft.engine.config import Settings, apply_settings, load_config, parts_of
from sar_aircraft.engine.training import length_in_words
from sar_aircraft.errors import UserError
from sar_aircraft.evaluation.intervals import Draws, bootstrap
from sar_aircraft.files import fingerprint, write_text
from sar_aircraft.formats import Dataset, require_images


@dataclass
class Outcome:
    row: Row
    scores: dict[str, Draws] = field(default_factory=dict)
    costs: dict[str, float] = field(default_factory=dict)
    #: How it was trained or measured, in words.
    conditions: str = ""
    #: Where its backbone's first weights came from, if its config asks for any.
    pretrained: str | None = None
    failure: str | None = None


class StudyRunner:
    """A run's folder is named after its config, data and seed, so studies with the same `runs` share it."""

    def __init__(
        self, study: Study, dataset: Dataset, settings: Settings, seeds: Sequence[int], split: str, runs: Path
    ) -> None:
        self.study, self.dataset, self.seeds, self.split, self.runs = study, dataset, seeds, split, runs
        self.settings = replace(settings, size=settings.size or study.size)
        if study.needs_training and not dataset.splits[split]:
            raise UserError(f"{dataset.root} has no {split} split. Choose another --split.")
        self.outcomes = [Outcome(row) for row in study.rows]
        #: The same for every row, and slow to find.
        self.overlapping: Collection[str] | None = None
        self.data_key = _describe_data(dataset) if study.needs_training else ""

    def announce_cost(self) -> None:
        total = 0.0
        for outcome in self._measured():
            with self._guarding(outcome):
                plan, seconds = self._work_left(outcome.row)
                total += seconds
                print(f"  {outcome.row.name}: {plan}")
        print(
            f"Training will take roughly {tqdm.format_interval(total)} ([h:]min:s) on this machine.",
            flush=True,
        )

    def run(self) -> list[Outcome]:
        for outcome in self._measured():
            print(f"\n== {outcome.row.name}", flush=True)
            with self._guarding(outcome):
                if set(self.study.columns) & set(COSTS):
                    self._measure_costs(outcome)
                if self.study.needs_training:
                    self._train_and_score(outcome)
        return self.outcomes

    def _measured(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.row.config and not outcome.failure]

    @contextmanager
    def _guarding(self, outcome: Outcome) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a row may run any code, and must not cost the others their results
            cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
            outcome.failure = cause.splitlines()[0][:300]
            log = self.runs / f"failed-{self.study.path.stem}-row{self.study.rows.index(outcome.row) + 1}.txt"
            write_text(log, traceback.format_exc())
            print(f"  {outcome.row.name} failed: {outcome.failure} (more in {log})")

    def _settings(self, row: Row, seed: int) -> Settings:
        return replace(self.settings, seed=seed, cfg_options=row.cfg_options | self.settings.cfg_options)

    def _config(self, row: Row, seed: int) -> Config:
        settings = self._settings(row, seed)
        return apply_settings(load_config(self.study.config_of(row), settings.cfg_options), settings)

    def _folder(self, row: Row, seed: int) -> Path:
        cfg = self._config(row, seed)
        for part in parts_of([cfg.train_dataloader, cfg.val_dataloader]):
            for key in ("data_root", "splits", "num_workers"):  # the data counts by its contents
                part.pop(key, None)
        digest = hashlib.sha256((repr(cfg.to_dict()) + _describe_files(cfg) + self.data_key).encode())
        return self.runs / f"{Path(cfg.filename).stem}-seed{seed}-{digest.hexdigest()[:10]}"

    def _work_left(self, row: Row) -> tuple[str, float]:
        """In words, and in seconds."""
        cfg, folders = self._config(row, self.seeds[0]), [self._folder(row, seed) for seed in self.seeds]
        unfinished = [folder / "last.pth" for folder in folders if not (folder / "report.html").exists()]
        if not unfinished:
            return "trained", 0
        done = [epoch for last in unfinished if last.exists() for epoch in read_history(last)]
        if cfg.get("minutes"):
            seconds = 60 * cfg.minutes * len(unfinished) - sum(epoch["seconds"] for epoch in done)
            return f"to train for {tqdm.format_interval(max(seconds, 0))}", max(seconds, 0)
        epochs = cfg.train_cfg.max_epochs * len(unfinished) - len(done)
        model = untrained_model(cfg, len(self.dataset.classes))
        pace = training_seconds_an_image(model, cfg.size, cfg.train_dataloader.batch_size)
        # Validation runs forwards only, at about a third of the cost.
        validated = len(self.dataset.splits["val"]) / 3 / cfg.train_cfg.get("val_interval", 1)
        seconds = pace * epochs * (len(self.dataset.splits["train"]) + validated)
        return f"{epochs} epochs to train, about {tqdm.format_interval(seconds)}", seconds

    def _measure_costs(self, outcome: Outcome) -> None:
        cfg = self._config(outcome.row, self.seeds[0])
        model = untrained_model(cfg, len(self.dataset.classes))
        outcome.costs, outcome.conditions = count_operations(model, cfg.size), f"{cfg.size} px"
        if "latency" in self.study.columns:
            outcome.costs["latency"] = latency(model, cfg.size)

    def _train_and_score(self, outcome: Outcome) -> None:
        config, evaluations, sources, epochs = self.study.config_of(outcome.row), [], set(), []
        for seed in self.seeds:
            folder, settings = self._folder(outcome.row, seed), self._settings(outcome.row, seed)
            if (folder / "report.html").exists():
                print(f"Reusing {folder}")
            else:
                train_and_report(config, settings, folder, resume=True)
            predictor = load_predictor(folder / "best.pth", config, settings.cfg_options)
            first = self.overlapping is None
            scoring = score_split(predictor, self.dataset, self.split, self.study.distorted, first)
            evaluations.append(scoring.evaluation)
            self.overlapping = scoring.overlapping if first else self.overlapping
            sources.add(predictor.training["pretrained"])
            if predictor.training["fixed"].get("minutes"):  # the best epoch's history may stop short
                epochs.append(len(read_history(folder / "last.pth")))
        outcome.scores = bootstrap(evaluations)
        fitted = f" (epochs: {', '.join(map(str, epochs))})" if epochs else ""
        outcome.conditions = "{} at {size} px, batch {batch_size}, {precision} on {hardware}".format(
            length_in_words(predictor.training) + fitted, **predictor.training["fixed"], **predictor.training
        )
        if sources != {"none"} or self._config(outcome.row, seed).model.backbone.get("init_cfg"):
            outcome.pretrained = ", ".join(sorted(sources))


def _describe_data(dataset: Dataset) -> str:
    require_images(dataset.records, dataset.root)
    digest = hashlib.sha256(repr(dataset.classes).encode())
    for split in ("train", "val"):
        for record in dataset.splits[split]:
            digest.update(
                (split + fingerprint(record.path)).encode() + record.boxes.tobytes() + record.labels.tobytes()
            )
    return digest.hexdigest()


def _describe_files(cfg: Config) -> str:
    """The user's own parts and first weights count too: after a change, the old run must not be reused."""
    names = cfg.get("custom_imports", {}).get("imports", [])
    files = [
        sys.modules[name].__file__
        for name in ([names] if isinstance(names, str) else names)
        if name in sys.modules
    ]
    return "".join(
        fingerprint(Path(file)) for file in [*files, cfg.get("load_from")] if file and Path(file).is_file()
    )

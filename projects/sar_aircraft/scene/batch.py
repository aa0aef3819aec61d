"""Many scenes in one run: a broken one is reported, and a finished one is not searched again."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from sar_aircraft.errors import UserError
from sar_aircraft.scene.folder import OutputFolder
from sar_aircraft.scene.inputs import find_scenes
from sar_aircraft.scene.job import Job, say
from sar_aircraft.scene.raster import open_raster
from sar_aircraft.scene.result import SceneResult


def run_batch(job: Job, inputs: Iterable[str | Path], folder: OutputFolder) -> dict[str, SceneResult]:
    """Results by stem. If any scene fails, the rest finish and are written before the UserError."""
    scenes = find_scenes(inputs, skip=folder.coco)

    def attempt(stem: str) -> SceneResult | UserError:
        try:
            return _finish_scene(job, stem, scenes[stem], folder)
        except UserError as error:
            if len(scenes) > 1:
                say(job.progress, f"{scenes[stem]}: failed")
            return error

    pool = ThreadPoolExecutor(job.runner.scenes_at_once)
    try:
        # On its own, a scene stays in this thread, where Ctrl-C reaches it.
        each = pool.map if min(job.runner.scenes_at_once, len(scenes)) > 1 else map
        outcomes = dict(zip(scenes, each(attempt, scenes), strict=True))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    results = {stem: outcome for stem, outcome in outcomes.items() if isinstance(outcome, SceneResult)}
    failures = list(dict.fromkeys(str(error) for error in outcomes.values() if isinstance(error, UserError)))
    if results:
        folder.write_report(failures)
        say(job.progress, f"Report: {folder.report}")
        folder.write_coco(results, job.card)
    if failures:
        heading = [f"{len(scenes) - len(results)} of {len(scenes)} scenes failed:"] if len(scenes) > 1 else []
        raise UserError("\n  ".join(heading + failures))
    return results


def _finish_scene(job: Job, stem: str, path: Path, folder: OutputFolder) -> SceneResult:
    with open_raster(path) as raster:
        result = folder.finished(stem, job.fingerprint(raster))
        earlier = "" if result is None else ", in an earlier run"
        if result is None:
            result = job.detect(raster)
            folder.save(stem, result)
    folder.complete(stem, result)
    counts = ", ".join(f"{count} {name}" for name, count in sorted(result.counts.items()))
    say(job.progress, "\n  ".join([f"{path}: found {counts or 'nothing'}{earlier}", *result.notes]))
    return replace(result, pictures=None)  # they are on disk, and would pile up here

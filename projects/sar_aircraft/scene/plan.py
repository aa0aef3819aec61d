"""Deciding, once for a scene, how it will be shown to the model and which tiles will be searched."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from sar_aircraft.card import ModelCard
from sar_aircraft.errors import UserError
from sar_aircraft.scene.bands import Bands, choose_bands
from sar_aircraft.scene.georeference import Georeference, find_georeference
from sar_aircraft.scene.margins import find_content
from sar_aircraft.scene.options import Options
from sar_aircraft.scene.raster import Raster, Window
from sar_aircraft.scene.scale import choose_scale, is_chip, network_zoom
from sar_aircraft.scene.stretch import BLOCK, DEFAULT_TONE, Stretch, Tone, fit_stretch
from sar_aircraft.scene.tiles import STRIDE, Tiles, lay_tiles, overlap_for, round_up
from sar_aircraft.scene.view import View

if TYPE_CHECKING:
    from sar_aircraft.scene.aoi import Area

#: Larger tiles waste less on overlap, but past this they take much more memory and save little.
LARGEST_TILE = 768


@dataclass(frozen=True)
class Plan:
    #: The scene at the scale of the training images.
    view: View
    #: The image is like the training images, and goes to the model whole.
    is_chip: bool
    #: Metres a pixel of the scene, across and down.
    spacing: tuple[float, float] | None
    georeference: Georeference | None
    notes: list[str]


def plan_scene(raster: Raster, card: ModelCard, options: Options, area: "Area | None") -> Plan:
    bands = choose_bands(raster, options.bands)
    georeference, notes = find_georeference(raster, options.height)
    if area is not None:
        _check_area(raster, area, georeference)
    spacing = georeference.spacing(raster.width, raster.height) if georeference else None
    if options.spacing is not None:
        spacing = (options.spacing, options.spacing)
    scale = choose_scale(raster.name, card, spacing, options.scale)
    whole = is_chip(card, raster.width, raster.height, scale)
    if options.scale is None and not whole and spacing is None:
        notes.append("The ground spacing is unknown, so the scene is not resampled: give --spacing METRES.")
    elif options.scale is None and spacing is not None and card.spacing is None:
        notes.append("The model records no ground spacing, so the scene is not resampled: give --scale.")

    view = _choose_view(raster, bands, card, options, min(scale), whole)
    is_guess = raster.dtype.kind == "f" or view.stretch.values != "amplitude"
    if is_guess and options.values is None and not bands.is_magnitude(raster):
        unit = "decibels" if view.stretch.values == "db" else view.stretch.values
        notes.append(f"The values are taken as {unit}. If they are not, give --values.")
    return Plan(view.resized(*scale), whole, spacing, georeference, notes)


def plan_tiles(view: View, card: ModelCard, options: Options, any_shape: bool) -> tuple[View, Tiles]:
    """The view at the network's own scale, and the tiles that cover it."""
    zoom = network_zoom(card)
    view = view.resized(zoom, zoom)
    side = options.tile or (max(card.input_size, LARGEST_TILE) if any_shape else card.input_size)
    if side != card.input_size and not any_shape:
        raise UserError(f"This model takes tiles of {card.input_size} pixels only. Drop --tile.")
    most = _most_overlap(side)
    if options.overlap is None:
        overlap = default_overlap(card, side)
    elif (overlap := round_up(options.overlap)) > most:
        raise UserError(f"--overlap is {options.overlap}, but tiles of {side} pixels allow at most {most}.")
    return view, lay_tiles(view.width, view.height, side, overlap, may_shrink=any_shape and not options.tile)


def default_overlap(card: ModelCard, side: int) -> int:
    return min(overlap_for(card.object_sides[2] * network_zoom(card)), _most_overlap(side))


def _most_overlap(side: int) -> int:
    return side // 2 // STRIDE * STRIDE


def ground_level(card: ModelCard) -> float:
    """The grey level of ordinary ground in the training images. What is darker throughout is empty."""
    return math.exp(Tone.of_histogram(card.brightness).level)


def _check_area(raster: Raster, area: "Area", georeference: Georeference | None) -> None:
    if georeference is None and not area.in_pixels:
        raise UserError(
            f"{raster.name} has no usable georeferencing, so the area of interest cannot be placed on it. "
            "Give the area in pixels, with --aoi-crs pixel."
        )
    # A scene's edges bend on the map, so its four corners alone would not do.
    xs, ys = np.linspace(0, raster.width, 17), np.linspace(0, raster.height, 17)
    cells = np.stack([*np.meshgrid(xs[:-1], ys[:-1]), *np.meshgrid(xs[1:], ys[1:])], axis=2).reshape(-1, 4)
    if not area.touches(cells, georeference).any():
        raise UserError(
            f"{raster.name} lies outside the area of interest. "
            "Check --aoi (longitude comes first) and --aoi-crs."
        )


def _choose_view(
    raster: Raster, bands: Bands, card: ModelCard, options: Options, scale: float, whole: bool
) -> View:
    """The scene without its margins, at its own size and the training images' brightness."""
    is_8_bit = raster.dtype == np.uint8 and not bands.is_magnitude(raster)
    if options.stretch == "none" and not is_8_bit:
        raise UserError(f"{raster.name} is not 8-bit, so it has to be stretched. Drop --stretch none.")
    target = Tone.of_histogram(card.brightness)
    if whole and abs(target.level - DEFAULT_TONE.level) < 0.2:
        # The model may have been trained on deep chips, which `read_image` stretches to this tone.
        target = DEFAULT_TONE

    def view_of(part: Window) -> View:
        if options.stretch == "none" or (whole and is_8_bit and options.values is None):
            return View.of(bands, Stretch(), part)
        block = min(max(round(BLOCK / scale), 16), 512)
        return View.of(bands, fit_stretch(raster, bands, part, target, options.values, block), part)

    view = view_of(raster.whole)
    content = raster.whole if whole else find_content(raster, view, ground_level(card))
    # Anything smaller than a training image may be one object, which needs its surroundings.
    is_land = min(content.shape) * scale >= card.image_sides[0]
    return view_of(content) if is_land and content != raster.whole else view

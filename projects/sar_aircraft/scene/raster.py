"""Pixels by the window, from a file that GDAL reads or from an array."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from sar_aircraft.errors import UserError

MAX_SIDE = 500_000
_GDAL_SETTINGS = {
    # GDAL's default is a share of the machine's memory, which a large scene fills.
    "GDAL_CACHEMAX": 128 * 2**20,
    # A truncated file must fail, not come back with its end blank.
    "GDAL_ERROR_ON_LIBJPEG_WARNING": True,
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": False,
    # A VRT is data: it neither runs code nor fetches an address.
    "GDAL_VRT_ENABLE_PYTHON": False,
    "CPL_VSIL_CURL_ALLOWED_FILENAME": "none",
}


class Window(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left


class Raster:
    """Bands are numbered from 1. Pixels with no data are masked."""

    name: str
    width: int
    height: int
    dtype: np.dtype
    #: The bands that hold pixels, each with what the file calls it.
    bands: dict[int, str]

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def read(self, bands: list[int], window: Window) -> np.ma.MaskedArray:
        raise NotImplementedError


class ArrayRaster(Raster):
    """(H, W), (H, W, bands) or (bands, H, W), with at most 4 bands."""

    def __init__(self, array: np.ndarray) -> None:
        self.name = "array"
        if array.ndim == 3 and array.shape[2] <= 4:
            array = array.transpose(2, 0, 1)
        elif array.ndim == 2:
            array = array[None]
        if array.ndim != 3 or len(array) > 4 or not array.size or array.dtype.kind not in "uifc":
            raise UserError(
                f"The array is {array.dtype} of shape {array.shape}. "
                "Give numbers of shape (H, W), (H, W, bands) or (bands, H, W), with at most 4 bands."
            )
        self._array = np.ma.asarray(array)
        count, self.height, self.width = array.shape
        self.dtype = array.dtype
        is_picture = self.dtype == np.uint8 and count >= 3
        self.bands = dict(enumerate(["red", "green", "blue"] if is_picture else [""] * count, start=1))

    def read(self, bands: list[int], window: Window) -> np.ma.MaskedArray:
        part = self._array[:, *window.slices]
        # A copy in the array's own layout is far quicker than picking interleaved bands apart.
        return (
            part.copy("K") if bands == list(range(1, len(part) + 1)) else part[[band - 1 for band in bands]]
        )


class FileRaster(Raster):
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        if not path.is_file():
            raise UserError(f"{path} does not exist. Check the path.")
        with self._gdal(), warnings.catch_warnings():
            warnings.simplefilter("ignore", NotGeoreferencedWarning)
            self.dataset = dataset = rasterio.open(path.absolute())
            #: The file itself, its side files, and a VRT's sources.
            self.files = self._list_files()
            self.width, self.height = dataset.width, dataset.height
            self._check()
            self.bands = {
                band: dataset.tags(band).get("NITF_ISUBCAT") or description or colour.name
                for band, description, colour in zip(
                    dataset.indexes, dataset.descriptions, dataset.colorinterp, strict=True
                )
                if colour != ColorInterp.alpha or dataset.dtypes[0] not in ("uint8", "uint16")
            }
            self.dtype = np.dtype(dataset.dtypes[0].replace("complex_int16", "complex64"))
            self._has_mask = any(MaskFlags.all_valid not in flags for flags in dataset.mask_flag_enums)
            self._greys = self._palette() if dataset.colorinterp[0] == ColorInterp.palette else None

    def read(self, bands: list[int], window: Window) -> np.ma.MaskedArray:
        with self._gdal():
            pixels = self.dataset.read(bands, window=window.slices, masked=self._has_mask)
        if self._greys is not None:
            return np.ma.array(self._greys[np.ma.getdata(pixels)], mask=np.ma.getmask(pixels))
        return np.ma.asarray(pixels)

    def _check(self) -> None:
        if not self.dataset.count:
            raise UserError(f"{self.path} holds several images or none. Save one of them as a GeoTIFF.")
        if max(self.width, self.height) > MAX_SIDE:
            raise UserError(
                f"{self.path} is {self.width} × {self.height} pixels, and the limit is {MAX_SIDE} a side. "
                "Cut it into parts."
            )

    def _list_files(self) -> list[Path]:
        files = [Path(name).resolve() for name in self.dataset.files]
        seen = set(files)
        for file in files:  # grows by the sources of nested VRTs
            if not file.exists():
                raise UserError(
                    f"{self.path} refers to {file.name}, which is not a local file. Copy it here."
                )
            if file.suffix.lower() == ".vrt":
                with rasterio.open(file) as nested:
                    sources = {Path(name).resolve() for name in nested.files}
                files += sorted(sources - seen)
                seen |= sources
        return files

    def _palette(self) -> np.ndarray:
        greys = np.zeros(np.iinfo(self.dtype).max + 1, self.dtype)
        for index, colour in self.dataset.colormap(1).items():
            greys[index] = round(sum(colour[:3]) / 3)
        return greys

    @contextmanager
    def _gdal(self) -> Iterator[None]:
        try:
            with rasterio.Env(**_GDAL_SETTINGS):
                yield
        except (RasterioError, CPLE_BaseError, UnicodeError) as error:
            cause = str(error.__cause__ or error).rstrip(". ")
            raise UserError(
                f"{self.path} cannot be read as an image ({cause}). Replace or remove the file."
            ) from None


@contextmanager
def open_raster(source: str | Path | np.ndarray) -> Iterator[Raster]:
    if isinstance(source, np.ndarray):
        yield ArrayRaster(source)
    else:
        raster = FileRaster(Path(source))
        with raster.dataset:
            yield raster

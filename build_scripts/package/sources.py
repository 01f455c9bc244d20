"""The libraries under the GNU LGPL, whose source must be offered wherever a download is."""

import hashlib
import http.client
import urllib.request
from pathlib import Path
from typing import NamedTuple

from build_scripts.package.tools import BuildFailure

ATTEMPTS = 3


class Source(NamedTuple):
    name: str
    version: str
    address: str  # With {0} for the version.
    sha256: str

    @property
    def url(self) -> str:
        return self.address.format(self.version)

    @property
    def file_name(self) -> str:
        return f"source-{self.name}-{self.version}.tar.{self.address.rpartition('.')[2]}"


ZEROCONF = Source(
    "zeroconf",
    "0.154.1",
    "https://files.pythonhosted.org/packages/source/z/zeroconf/zeroconf-{0}.tar.gz",
    "2fca3578ef75cbb4d623b35679849b7dfbb2ed956910153039354d297e1910b9",
)
# The pinned pygame-ce decides the other versions, and the build looks for each in its library.
PYGAME = Source(
    "pygame-ce",
    "2.5.8",
    "https://files.pythonhosted.org/packages/26/2d/0f942ec31d558a6a1f2fd0df9965ff0055f165ed5b8d36f6509b1f3768a2"
    "/pygame_ce-{0}.tar.gz",
    "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
)
FLUIDSYNTH = Source(
    "fluidsynth",
    "2.5.7",
    "https://github.com/FluidSynth/fluidsynth/archive/refs/tags/v{0}.tar.gz",
    "ce27840221ab00dd59bf27e85ecbba480c6c2a7c9fbec4243658f68f59c07f4a",
)
SNDFILE = Source(
    "libsndfile",
    "1.2.2",
    "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    "3799ca9924d3125038880367bf1468e53a1b7e3686a934f098b7e1d286cdb80e",
)
MPG123 = Source(
    "mpg123",
    "1.33.7",
    "https://www.mpg123.de/download/mpg123-{0}.tar.bz2",
    "31d0e35a4ca567ec9b5ebda6c3062bb4435d6d3eacd6ef0d95cadd7854dc03ee",
)


def fetch(source: Source, folder: Path) -> Path:
    data = _download(source.url)
    if (digest := hashlib.sha256(data).hexdigest()) != source.sha256:
        raise BuildFailure(f"{source.url} has the SHA-256 sum {digest}, and we expect {source.sha256}")
    path = folder / source.file_name
    path.write_bytes(data)
    return path


def _download(url: str) -> bytes:
    for _ in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(url, timeout=60) as reply:
                return bytes(reply.read())
        except (OSError, http.client.HTTPException) as error:
            cause = error
    raise BuildFailure(f"could not fetch {url}: {cause}")

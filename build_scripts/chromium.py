"""Finds the Chromium in which the browser page is tested and measured."""

import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]


def find_chromium() -> str | None:
    """The headless shell comes first, because it opens a page several times faster."""
    return next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "google-chrome"))), None)

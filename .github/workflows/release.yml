name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds and tries everything, and publishes nothing.

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Get micromamba, for a Python that runs on older systems
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Build the download, unpack it and run its selftest
        run: python build_scripts/run.py package --release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  python:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: python build_scripts/run.py test
      - name: Build the source archive and the wheel
        run: pipx run build
      - name: Install the wheel and run its selftest
        working-directory: dist
        run: |
          python -m pip install ./*.whl
          kingdomino selftest
          for file in *; do sha256sum "$file" > "$file.sha256"; done
      - uses: actions/upload-artifact@v4
        with:
          name: python
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: [download, python]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --title "Kingdomino ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

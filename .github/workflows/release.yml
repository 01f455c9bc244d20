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
        system: [ubuntu-24.04, windows-2025, macos-26, macos-26-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Get micromamba, for a Python that runs on older systems
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Get NSIS, which this image does not have
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
          & "${env:ProgramFiles(x86)}\NSIS\makensis.exe" -VERSION
      - name: Build the downloads and try them
        # On Windows this installs, upgrades and uninstalls. On a Mac it mounts the disk image and copies the app out.
        run: python build_scripts/run.py package --release
      - name: Install the Debian package, check it and purge it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes appstream desktop-file-utils lintian ./dist/kingdomino_*_amd64.deb
          /usr/bin/kingdomino selftest
          lintian --fail-on error dist/kingdomino_*_amd64.deb
          desktop-file-validate /usr/share/applications/kingdomino.desktop
          appstreamcli validate --no-net /usr/share/metainfo/*.kingdomino.*.xml
          sudo apt-get purge --yes kingdomino
          test ! -e /usr/lib/kingdomino
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  python:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - run: python build_scripts/run.py test
      - name: Build the source archive and the wheel
        # The wheel fits only the Python that builds it, so this must be the one that installs it below.
        run: |
          python -m pip install build
          python -m build
      - name: Install the wheel and run its selftest
        working-directory: dist
        run: |
          python -m pip install ./*.whl
          kingdomino selftest
          kingdomino bench --games 100 --json | grep '"compiled": true'
          for file in *; do sha256sum "$file" > "$file.sha256"; done
      - uses: actions/upload-artifact@v7
        with:
          name: python
          path: dist/*
          if-no-files-found: error

  no-compiler:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      # The runners have compilers. With these, setuptools looks for them where they are not.
      CC: no-such-compiler
      DISTUTILS_USE_SDK: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install with pip, which must fetch ziglang
        working-directory: ${{ runner.temp }}
        run: |
          python -m pip install --verbose "$GITHUB_WORKSPACE" 2>&1 | tee pip.log
          grep ziglang pip.log
          kingdomino bench --games 100 --json | grep '"compiled": true'
      - name: Check that ziglang's kernel plays the same moves
        run: |
          python build_scripts/run.py bench --games 100 --json | grep '"compiled": true'
          python build_scripts/run.py test tests/ai/test_engine.py

  sources:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Fetch the sources of the LGPL libraries
        run: python build_scripts/run.py package --sources
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' # A run by hand can name a tag too.
    needs: [download, python, no-compiler, sources]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --title "Kingdomino ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

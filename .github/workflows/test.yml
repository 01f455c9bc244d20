name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Python that the game takes, with the linters as well.
          - { system: ubuntu-24.04, python: "3.11", arguments: "" }
          # The Python of the downloads. With arguments, run.py runs pytest alone.
          - { system: windows-2025, python: "3.12", arguments: -n auto }
          - { system: macos-26, python: "3.12", arguments: -n auto }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python build_scripts/run.py test ${{ matrix.arguments }}
      - name: Check that the tests had the compiled kernel
        shell: bash
        run: |
          python build_scripts/run.py bench --games 100 --json | grep '"compiled": true'

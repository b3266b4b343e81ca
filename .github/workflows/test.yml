# The quick tests on all three systems, the other checks on Linux, and the Docker image.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
        include:
          - os: windows-latest
            # It needs POSIX.
            leave_out: --ignore tests/browser/test_installed.py
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --upgrade pip
      - run: python -m pip install --constraint constraints.txt --editable ".[lab,cluster,rl]" --group test
      - run: npm ci --ignore-scripts
      - run: node --test "tests/web/**/*.test.js"
        env:
          PYTHON: python
      - run: python -m playwright install --with-deps chromium
      - run: python -m pytest --numprocesses 2 --dist worksteal ${{ matrix.leave_out }}

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install --yes nginx caddy
      - run: make check
        shell: bash -el {0} # A login shell, to find micromamba.

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - run: docker build --tag quickbones .
      - run: docker run --detach --name quickbones --health-interval 1s quickbones
      - run: timeout 60 sh -c 'until docker ps --filter health=healthy | grep -q quickbones; do sleep 1; done'
      - run: docker exec quickbones quickbones backup /data/backup.db

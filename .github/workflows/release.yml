# A tag such as v0.1.0 makes a draft release. Started by hand, this only builds the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        include:
          # A program needs at least the C library that it was built with, so this one is older.
          - os: ubuntu-latest
            container: rust:1.96.0-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      # Debian's pip otherwise refuses to try the wheel.
      PIP_BREAK_SYSTEM_PACKAGES: 1
      RUSTUP_TOOLCHAIN: 1.96.0
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.container
        run: apt-get update && apt-get install --yes --no-install-recommends python3-pip
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: .ci/package
      - run: cp docs/index.html dist
      - name: Try the wheel
        run: |
          python3 -m pip install --no-index dist/*.whl
          gametree report 1,5,233,7 -o lesson.html
      - name: Try check
        run: |
          gametree code --in python -o right.py
          gametree code --in cpp -o right.cpp
          gametree code --in rust -o right.rs
          # Windows has no sandbox, and so no search for an edit.
          if [ "$RUNNER_OS" = Windows ]; then consent=--no-sandbox; fi
          gametree check 'right.*' ${consent:+"$consent"}
          sed 's/>= 0/> 0/' right.py > wrong.py
          if gametree check wrong.py -o report.txt; then exit 1; fi
          grep 'All are right' report.txt
          [ -n "$consent" ] || grep 'One small change' report.txt
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: built
      # The page and the notices are the same from every system, so one copy is left.
      - run: mkdir dist && for system in built/*; do cp "$system"/* dist; done
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

# Tests every change on the three systems. A tag such as v1.2.3 also becomes a release, with ready programs.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The oldest that Cargo.toml allows. A newer one would bring new lints unannounced.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt

      - name: Test
        run: ${{ matrix.system == 'linux' && '.ci/run' || '.ci/test' }}

      - if: matrix.system == 'linux'
        run: pip install --requirement packaging/requirements.txt
      - run: packaging/build.sh ${{ matrix.system }}
      - run: python packaging/pack.py ${{ matrix.system }}
      - run: ${{ matrix.system == 'linux' && 'xvfb-run -a' || '' }} packaging/check.sh target/archives/*
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: target/archives/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      # No archive matches a tag that is not the version in Cargo.toml, and this then fails.
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md archives/quarto-lab-"${GITHUB_REF_NAME#v}"-*

name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:  # the job above has Linux with the oldest Python
          - { os: ubuntu-24.04, python: "3.12" }
          - { os: ubuntu-24.04, python: "3.13" }
          - { os: ubuntu-24.04, python: "3.14" }
          - { os: ubuntu-24.04, python: "3.15" }
          - { os: windows-latest, python: "3.11" }
          - { os: windows-latest, python: "3.15" }
          - { os: macos-26, python: "3.11" }
          - { os: macos-26, python: "3.15" }
          - { os: macos-26-intel, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/bootstrap.py test --numprocesses auto

  installers:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [linux, test]
    strategy:
      matrix:
        include:
          # A Linux build runs only where the C library is at least as new as the one that it was made on.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-latest }
          - { os: macos-26 }
          - { os: macos-26-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Prepare the container for Python
        if: matrix.container
        run: |
          apt-get update -qq
          # The system's Python is too old to use, but it brings the libraries that any Python links to.
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends ca-certificates python3
          # The runner shares its own Pythons with the container, and they need its newer C library.
          mkdir /opt/pythons
          echo AGENT_TOOLSDIRECTORY=/opt/pythons >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import minesweeper_qt as m; print(m.__version__, end="")')"
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - run: python packaging/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
          path: dist/*
          if-no-files-found: error

  deb:
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        container: ["ubuntu:22.04", "debian:12", "ubuntu:24.04"]
    runs-on: ubuntu-24.04
    container: ${{ matrix.container }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Linux-X64
      - name: Install the package with only what it depends on, and use the console program
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends ./*.deb
          /usr/games/minesweeper-qt-cli autoplay --level beginner --games 10 --jobs 2
      - name: Wait for the game's window
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends xvfb xauth xdotool
          xvfb-run sh -c '/usr/games/minesweeper-qt & timeout 60 xdotool search --sync --onlyvisible --name Minesweeper'

  release:
    if: github.ref_type == 'tag'
    needs: [installers, deb]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release with the installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag

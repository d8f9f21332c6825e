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
    strategy:
      fail-fast: false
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

  # These install what was built, and have it play itself. Each runs even if another system's build failed.
  deb:
    if: ${{ !cancelled() && needs.installers.result != 'skipped' }}
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        container: ["ubuntu:22.04", "debian:12", "ubuntu:24.04"]
    runs-on: ubuntu-24.04
    container: ${{ matrix.container }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Linux-X64
      - name: Install the package with only what it depends on, and use the console program
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends ./*.deb
          /usr/games/minesweeper-qt-cli autoplay --level beginner --games 10 --jobs 2
      - name: Run the self-check on X11
        run: |
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends xvfb xauth openbox
          xvfb-run --server-args='-screen 0 1400x1000x24' sh -c 'openbox & /usr/games/minesweeper-qt --self-check'

  tarball:
    if: ${{ !cancelled() && needs.installers.result != 'skipped' }}
    needs: installers
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Linux-X64
      - name: Unpack the archive, and run the self-check on Wayland
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends weston libegl1 libgl1 libpulse0
          tar --extract --file ./*.tar.xz
          export XDG_RUNTIME_DIR="$RUNNER_TEMP" WAYLAND_DISPLAY=headless QT_QPA_PLATFORM=wayland
          weston --backend=headless-backend.so --use-pixman --idle-time=0 --socket=headless --no-config &
          timeout 60 sh -c "until test -S $RUNNER_TEMP/headless; do sleep 0.1; done"
          minesweeper-qt/minesweeper-qt --self-check

  windows:
    if: ${{ !cancelled() && needs.installers.result != 'skipped' }}
    needs: installers
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Windows-X64
      - name: Install, and run the self-check
        shell: pwsh
        run: |
          # PowerShell waits for a windowed program only when it is told to.
          $setup = Start-Process (Get-Item *-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { throw "The installer ended with status $($setup.ExitCode)." }
          $folder = "$env:LOCALAPPDATA\Programs\Minesweeper Qt"
          $check = Start-Process "$folder\minesweeper-qt.exe" -ArgumentList '--self-check --report report.txt' -Wait -PassThru
          Get-Content report.txt
          if ($check.ExitCode) { throw "The self-check ended with status $($check.ExitCode)." }
          & "$folder\minesweeper-qt-cli.exe" autoplay --level beginner --games 10 --jobs 2

  macos:
    if: ${{ !cancelled() && needs.installers.result != 'skipped' }}
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel, macos-26, macos-26-intel]  # 15 is the oldest that GitHub has
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
      - name: Install, and run the self-check
        run: |
          app="/Applications/Minesweeper Qt.app"
          hdiutil attach ./*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Minesweeper Qt.app" "$app"
          codesign --verify --deep --strict "$app"
          # Finder holds the bundle to this version, and a shell does not.
          needed=$(plutil -extract LSMinimumSystemVersion raw "$app/Contents/Info.plist")
          echo "The bundle needs macOS $needed."
          printf '%s\n' "$needed" "$(sw_vers -productVersion)" | sort --check --version-sort
          "$app/Contents/MacOS/minesweeper-qt" --self-check
          "$app/Contents/MacOS/minesweeper-qt-cli" autoplay --level beginner --games 10 --jobs 2

  release:
    if: github.ref_type == 'tag'
    needs: [linux, test, deb, tarball, windows, macos]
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

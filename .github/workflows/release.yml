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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install ".[test]"
      - name: Install Qt's system libraries, and a Chinese font
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python -c "from separatrix.gui.desktop import APT; print(APT)" | xargs sudo apt-get install -y fonts-noto-cjk
      - run: python -m pytest -n auto

  build-linux:
    runs-on: ubuntu-24.04
    container: almalinux:9 # a build needs its builder's glibc or a newer one, and this has the oldest that Qt allows
    timeout-minutes: 30
    steps:
      - run: dnf install -y epel-release gcc git-core python3.11 python3.11-pip xorg-x11-server-Xvfb xorg-x11-xauth
      - uses: actions/checkout@v7
      - run: python3.11 -m pip install ".[build]"
      - name: Install Qt's system libraries, for the app to carry
        run: python3.11 -c "from separatrix.gui.desktop import DNF; print(DNF)" | xargs dnf install -y dejavu-sans-fonts
      - run: python3.11 -m separatrix.resources.packaging.build
      - run: xvfb-run -a dist/Separatrix/Separatrix self-check
      - uses: actions/upload-artifact@v7
        with:
          name: Linux
          path: dist/Separatrix-*
          if-no-files-found: error

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, program: dist/Separatrix/separatrix.exe }
          - { os: macos-15, program: dist/Separatrix.app/Contents/MacOS/Separatrix }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install ".[build]"
      - run: python -m separatrix.resources.packaging.build
      - run: ${{ matrix.program }} self-check
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/Separatrix-*
          if-no-files-found: error

  installer:
    needs: build
    runs-on: ubuntu-24.04 # whose NSIS can make a 64-bit installer
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: Windows
      - run: |
          unzip -q Separatrix-*.zip -d dist
          sudo apt-get update
          sudo apt-get install -y nsis
          python -m pip install --no-deps . pillow
          python -m separatrix.resources.packaging.installer
      - uses: actions/upload-artifact@v7
        with:
          name: Installer
          path: dist/Separatrix-*
          if-no-files-found: error

  try-installer:
    needs: installer
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: Installer
      - shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Separatrix"
          Start-Process -Wait (Get-Item Separatrix-*.exe) /S
          & "$folder\separatrix.exe" self-check
          if ($LASTEXITCODE) { exit 1 }
          Start-Process -Wait "$folder\uninstall.exe" /S
          if (Test-Path $folder) { exit 1 }

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build-linux, try-installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Separatrix-* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

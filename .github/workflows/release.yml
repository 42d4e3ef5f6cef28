name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs its builder's glibc or a newer one, so build on the oldest that Qt allows.
          - { os: ubuntu-22.04, program: dist/Separatrix/Separatrix }
          - { os: windows-latest, program: dist/Separatrix/Separatrix.exe }
          - { os: macos-latest, program: dist/Separatrix.app/Contents/MacOS/Separatrix }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install ".[build]"
      - name: Install Qt's system libraries, for the app to carry
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python -c "from separatrix.gui.desktop import APT; print(APT)" | xargs sudo apt-get install -y
      - run: python -m separatrix.resources.packaging.build
      - name: Train and export with the built app
        run: |
          "${{ matrix.program }}" run resources/lessons/course/4-four-lines-iris.toml --out build/check > build/check.json
          grep train_accuracy build/check.json
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/Separatrix-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Separatrix-* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

# Builds each download on its own system, prints a kit with it, and attaches the three to the release of a tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-22.04, unpack: tar xf, command: vttbridge/vttbridge}
          - {system: windows, runner: windows-2022, unpack: 7z x, command: vttbridge/command/vttbridge.cmd}
          - {system: macos, runner: macos-14, unpack: unzip -q, command: vttbridge/vttbridge}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: astral-sh/setup-uv@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python scripts/bundle ${{ matrix.system }} -o download
      - name: Print a kit from a folder with an accent
        run: |
          mkdir "Jeux de rôle"
          cd "Jeux de rôle"
          ${{ matrix.unpack }} ../download/vttbridge-*
          ./${{ matrix.command }} build mega -o ../kit
          # Without Pango, the build would make HTML pages instead.
          test -s ../kit/print/screen.pdf
          test -s ../kit/foundry/modules/vttbridge-mega-stock/packs/weapons/CURRENT
      - uses: actions/upload-artifact@v4
        with:
          name: kit-${{ matrix.system }}
          path: kit/print
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: download/*
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" vttbridge-* --clobber

name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds everything, and releases nothing.

permissions:
  contents: read

env:
  GAMESHELF_MODEL_DIR: build/model-cache

jobs:
  test:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: ${{ env.GAMESHELF_MODEL_DIR }}
          key: english-model-${{ hashFiles('gameshelf/models/manifest.py', 'gameshelf/models/shrink.py') }}
      - run: python3 run.py test

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package needs a C library as new as its builder's, so it is built on an older system.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "python:3.14-bookworm" }
          # Packages bundle their Python, so it must be one for which python.org still builds security fixes.
          - { name: windows-x86_64, runner: windows-2025, container: "", python: "3.14" }
          - { name: macos-arm64, runner: macos-15, container: "", python: "3.14" }
          # The last onnxruntime for Intel Macs stops at 3.13.
          - { name: macos-x86_64, runner: macos-15-intel, container: "", python: "3.13" }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true

      # The three models are 1.3 GB to download, and the hub limits how often a runner may ask.
      - uses: actions/cache@v5
        with:
          path: ${{ env.GAMESHELF_MODEL_DIR }}
          key: models-${{ matrix.name }}-${{ hashFiles('gameshelf/models/manifest.py', 'gameshelf/models/shrink.py') }}

      - name: Test the rules, the saves and the commands on this system
        if: runner.os != 'Linux'
        run: python run.py test -q -n auto tests/engine tests/storage tests/cli

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Unlock the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/certificate.p12"

      - name: Build and self-test
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
          MACOS_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python run.py package ${TAG:+--tag "$TAG"}

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

  release:
    needs: [test, package]
    # Each system's download is released even if another's build failed.
    if: ${{ !cancelled() && needs.test.result == 'success' && github.event_name == 'push' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --title "Gameshelf ${GITHUB_REF_NAME#v}"
          fi

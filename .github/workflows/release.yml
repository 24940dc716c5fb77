# Tests every change. For a tag such as v1.2.0, it also builds the archives, plays with each on its
# own system, and publishes them. A run by hand does all but publish. With the repository's variable
# PUBLISH_PAGES set to true, a release also puts the static site on GitHub Pages.
name: Test and release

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

jobs:
  test:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: scripts/test

  build-linux-and-windows:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32
          rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-gnu
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: archives-linux-and-windows
          path: target/archives/mastermind*

  build-macos:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-15
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-apple-darwin
      - run: scripts/release aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: archives-macos
          path: target/archives/mastermind*

  play:
    needs: [build-linux-and-windows, build-macos]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: windows-2025, target: x86_64-pc-windows-gnu }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    env:
      TARGET: ${{ matrix.target }}
      RELEASE: "true"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: archives
          pattern: archives-*
          merge-multiple: true
      - if: runner.os != 'Windows'
        run: |
          tar -xzf archives/*-"$TARGET".tar.gz
          scripts/check-binary "$PWD"/mastermind-*/mastermind
      - if: runner.os == 'Windows'
        run: |
          7z x archives/*-"$TARGET".zip
          scripts/check-binary "$PWD"/mastermind-*/mastermind.exe
      - if: runner.os == 'Linux'
        run: |
          sudo dpkg --install archives/*_"$(dpkg --print-architecture)".deb
          sudo systemctl enable --now mastermind
          curl -fsS --retry 10 --retry-connrefused http://127.0.0.1:5000/api/health
          sudo dpkg --purge mastermind

  container:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: |
          docker build --tag mastermind .
          docker run --detach --publish 127.0.0.1:5000:5000 mastermind
          curl -fsS --retry 10 --retry-all-errors http://127.0.0.1:5000/api/health
          docker run --rm --entrypoint test mastermind -s /etc/ssl/certs/ca-certificates.crt
          # A run by hand has a branch's name, which may hold a slash.
          version=${GITHUB_REF_NAME#v}
          docker save mastermind | gzip >"mastermind-${version//\//-}-container-amd64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: container
          path: mastermind-*.tar.gz

  pages:
    if: vars.PUBLISH_PAGES == 'true' && !contains(github.ref_name, '-')
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives-linux-and-windows
      - run: unzip -q mastermind-*-site.zip && mv mastermind-*-site site
      - id: pages
        uses: actions/configure-pages@v5
      - name: Give link previews the whole address of their picture
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|\"preview.jpg\"|\"$SITE/preview.jpg\"|" site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  publish:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [test, play, container]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls "mastermind-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- mastermind* >SHA256SUMS
          [[ $GITHUB_REF_NAME == *-* ]] && preview=true || preview=false
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease=$preview \
            mastermind* SHA256SUMS

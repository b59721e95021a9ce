name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # The library's API is compared with that of a release.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  # Here generated code meets Apple's SDKs and a simulator, with Xcode 26 and 27.
  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-26, xcode-27]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: FORMC_THOROUGH=1 swift test
      - run: brew install xcodegen && Tests/Device/run
        if: ${{ !cancelled() }}

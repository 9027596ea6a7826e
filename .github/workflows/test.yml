name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.task }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        task: [test, check-mobile]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Warnings are errors, and each new Rust brings new ones.
      - run: rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: results-${{ matrix.task }}
          path: test-results
          if-no-files-found: ignore

name: Bundle

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: android
            runner: ubuntu-24.04
            task: bundle android
            files: src-tauri/gen/android/app/build/outputs/apk/**/*.apk
          - name: ios
            runner: macos-15
            task: bundle ios
            files: src-tauri/gen/apple/build/**/*.ipa
          - name: linux
            runner: ubuntu-24.04
            task: bundle
            files: target/release/bundle/deb/*.deb
          - name: macos
            runner: macos-15
            task: bundle
            files: target/release/bundle/dmg/*.dmg
          - name: windows
            runner: windows-2025
            task: bundle
            files: |
              target/release/bundle/nsis/*.exe
              target/release/bundle/msi/*.msi
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95.0
      - uses: actions/setup-java@v5
        if: matrix.name == 'android'
        with:
          distribution: temurin
          java-version: 21
      - name: Choose the runner's newest NDK
        if: matrix.name == 'android'
        run: echo "NDK_HOME=$ANDROID_NDK_LATEST_HOME" >> "$GITHUB_ENV"
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v6
        with:
          name: ninefold-${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

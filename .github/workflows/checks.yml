name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        # The oldest that the local run supports, and the one that the functions are deployed on.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: bash .ci/run
      - run: npm audit --omit=dev

  engines:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian packages both Firefox ESR and WebKit's driver.
    container:
      image: node:24-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      # Firefox does not start as root in a home folder that is someone else's.
      - run: HOME=/root npm run test:engines
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: engines
          path: test-results/engines

name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The tests make private networks, which a container may do only with these rights.
    container:
      image: debian:12
      options: --privileged
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git
      - uses: actions/checkout@v4
      # The compiler's cache and clang-tidy's. Each run starts from the newest, and saves its own.
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: check-${{ github.sha }}
          restore-keys: check-
      - run: git config --global --add safe.directory "$PWD" && .ci/run

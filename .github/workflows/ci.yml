name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12 has LLVM 16, 19 and 22. The runner's Ubuntu lacks 22.
    container: golang:1.26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            /go/pkg/mod
            ~/.cache/go-build
          key: ci-${{ hashFiles('go.sum', 'scripts/tools.sh') }}
      # The checkout belongs to another user than the container's, and Go asks git for the version.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

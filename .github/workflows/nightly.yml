# scripts/nightly has the logic, and docs/nightly.md explains it.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seed:
        description: Seed (default is the date)
      llvm:
        description: Major versions of LLVM (default is 19,22)
      kernels:
        description: Kernels for each shard (default is 50000)

permissions:
  contents: read

# Each night starts from the state that the last one left.
concurrency: nightly

env:
  NIGHTLY_STATE: state
  NIGHTLY_LLVM: ${{ inputs.llvm }}
  NIGHTLY_KERNELS: ${{ inputs.kernels }}
  # git distrusts a checkout that belongs to another user than the container's.
  GOFLAGS: -buildvcs=false

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      seed: ${{ steps.plan.outputs.seed }}
      llvm: ${{ steps.plan.outputs.llvm }}
      parts: ${{ steps.plan.outputs.parts }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: plan
        run: scripts/nightly plan >>"$GITHUB_OUTPUT"
        env:
          NIGHTLY_SEED: ${{ inputs.seed }}

  fuzz:
    needs: plan
    runs-on: ubuntu-latest
    # Debian 12 has LLVM 16, 19 and 22. The runner's Ubuntu lacks 22.
    container: golang:1.26-bookworm
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        llvm: ${{ fromJSON(needs.plan.outputs.llvm) }}
        part: ${{ fromJSON(needs.plan.outputs.parts) }}
    env:
      NIGHTLY_SEED: ${{ needs.plan.outputs.seed }}
      LLVM: ${{ matrix.llvm }}
      PART: ${{ matrix.part }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v4
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: report-
      - name: Restore this part's folder, and save it if the job succeeds
        uses: actions/cache@v4
        with:
          path: state/parts
          key: part-${{ matrix.llvm }}-${{ matrix.part }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: part-${{ matrix.llvm }}-${{ matrix.part }}-
      - run: scripts/nightly part "$LLVM" "$PART"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.llvm }}-${{ matrix.part }}
          path: |
            state/parts
            !state/parts/*/kept
            !state/parts/*/cache
          overwrite: true
          retention-days: 3

  report:
    needs: [plan, fuzz]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    # A cache is found only by jobs that have the same compressor, so this has the same container.
    container: golang:1.26-bookworm
    timeout-minutes: 15
    env:
      NIGHTLY_SEED: ${{ needs.plan.outputs.seed }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v4
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: report-
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
          path: state/parts
      - run: scripts/nightly report
      # A new finding fails the step above, and must still be saved: tomorrow it is known.
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: wavefuzz-report
          path: state/report
          overwrite: true

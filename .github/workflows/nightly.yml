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
      - uses: actions/checkout@v7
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
    timeout-minutes: 120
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v5
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: report-
      - name: Restore this part's folder, and save it if the job succeeds
        uses: actions/cache@v5
        with:
          path: state/parts
          key: part-${{ matrix.llvm }}-${{ matrix.part }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: part-${{ matrix.llvm }}-${{ matrix.part }}-
      - run: scripts/nightly part "$LLVM" "$PART"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.llvm }}-${{ matrix.part }}
          path: |
            state/parts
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Restore the findings of earlier nights
        uses: actions/cache/restore@v5
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: report-
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          merge-multiple: true
          path: state/parts
      - run: scripts/nightly report
      # A new finding fails the step above, and must still be saved: tomorrow it is known.
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v5
        with:
          path: state/report
          key: report-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: wavefuzz-report
          path: state/report
          overwrite: true

  # LLVM's own nightly packages of trunk. It is skipped until the repository has the variable LLVM_APT.
  trunk:
    needs: plan
    if: ${{ vars.LLVM_APT != '' }}
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm
    timeout-minutes: 120
    env:
      NIGHTLY_SEED: ${{ needs.plan.outputs.seed }}
      LLVM_APT: ${{ vars.LLVM_APT }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the newest llc
        run: |
          curl -fsSL "$LLVM_APT/llvm-snapshot.gpg.key" >/etc/apt/trusted.gpg.d/llvm.asc
          echo "deb $LLVM_APT/bookworm/ llvm-toolchain-bookworm main" >/etc/apt/sources.list.d/llvm.list
          apt-get -qq update
          major=$(apt-cache pkgnames llvm- | sed -n 's/^llvm-\([0-9]*\)$/\1/p' | sort -n | tail -n 1)
          apt-get -qq install -y --no-install-recommends "llvm-$major" llvm-22
          echo "NIGHTLY_LLC=llc-$major" >>"$GITHUB_ENV"
      - name: Restore the findings and the llc of the last night
        uses: actions/cache/restore@v5
        with:
          path: state
          key: trunk-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: trunk-
      - run: scripts/nightly --shards 1 --native 0
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v5
        with:
          path: state
          key: trunk-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: wavefuzz-trunk-report
          path: state/report
          overwrite: true

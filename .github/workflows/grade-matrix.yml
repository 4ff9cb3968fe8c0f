# Grades one large class on several machines at once. Start it by hand, from the Actions tab.
name: Grade a large class

on:
  workflow_dispatch:
    inputs:
      lab:
        description: The lab, as in specs/<lab>.yaml and submissions/<lab>
        default: math-dice

permissions:
  contents: read

env:
  LAB: ${{ inputs.lab }}

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node: 22
      - name: Grade this shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: npx labgrade grade "specs/$LAB.yaml" "submissions/$LAB" --shard "$SHARD" --out shards --isolation full
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards/*.json
          overwrite: true
          retention-days: 1

  merge:
    needs: shard
    # The merge names any shard that is missing, and any student who was not graded.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node: 22
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - name: Merge the shards
        run: npx labgrade grade "specs/$LAB.yaml" "submissions/$LAB" --merge shards --report junit,markdown
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports/

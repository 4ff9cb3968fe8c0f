name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          node: ${{ matrix.node }}
      # .ci/run would get it with micromamba, which the runners lack. They have Go.
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: .ci/run

  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          node: 22
      - name: Grade submissions/
        run: npx labgrade grade --isolation full --report junit,markdown
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports/

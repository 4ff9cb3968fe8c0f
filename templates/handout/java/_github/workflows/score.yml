name: Score

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  score:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Install Checkstyle
        if: hashFiles('.labgrade/style-*') != ''
        # A check that brings its own jar needs nothing.
        run: |
          for config in .labgrade/style-*; do
            name=${config##*/style-}
            if [ -f "$config" ] && [ ! -f ".labgrade/linter-${name%.*}.jar" ]; then
              sudo apt-get update && sudo apt-get install -y --no-install-recommends checkstyle
              break
            fi
          done
      - run: npm install
      - name: Run the public checks
        run: npm run check -- --report junit,markdown
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports/

name: Set up
description: Installs labgrade and the tools that it grades with.

inputs:
  node:
    description: The version of Node.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node }}
        cache: npm
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 21
    - shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y --no-install-recommends bubblewrap checkstyle junit4 junit5
        # Ubuntu keeps user namespaces, which bubblewrap needs, from programs without a profile.
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
        npm ci

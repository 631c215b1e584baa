name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      # Takes the manifest's URLs from this repository, and refuses a tag that is not the version.
      - run: npm run package
      # Installed systems follow the latest release, which a tag such as v2.0.0-beta.1 must not be.
      - run: >-
          gh release create "$GITHUB_REF_NAME" release/flesh-wound.zip release/system.json
          --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}

name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  # A deployment is left to finish.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The tests update from a build of the last release.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          cache: npm
      # Pinned, so that a lint added to a later Clippy cannot stop a release.
      - run: |
          rustup toolchain install 1.100.1 --profile minimal
          rustup default 1.100.1
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/wayfare
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh', 'scripts/build-released', '.github/workflows/site.yml') }}
      - run: scripts/test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
      # What is published is the very build that passed.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

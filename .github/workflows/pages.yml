name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # so that the runtime's sources come by the tested route
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      CAROM_CACHE: /tmp/carom-cache
      PUBLISH: ${{ github.event_name != 'pull_request' }}
    steps:
      - name: Install what a checkout needs
        run: apt-get update -qq && apt-get install -qq git ca-certificates zstd
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Restore the runtime
        uses: actions/cache@v4
        with:
          path: |
            /tmp/carom-cache/*
            !/tmp/carom-cache/zig
            !/tmp/carom-cache/wasmtime
          key: runtime-${{ runner.arch }}-${{ hashFiles('web/runtime/**', 'web/*.py', 'LICENSE', 'pyproject.toml') }}
      - name: Test
        run: .ci/run
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Build for the site's address
        if: env.PUBLISH == 'true'
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: ./build.sh --url "$SITE"
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

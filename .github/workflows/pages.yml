# Publishes the site on GitHub Pages, once the repository's variable DEPLOY_TO_PAGES is "true".
# docs/deploying.md has the steps.
name: Pages

on:
  push:
    branches: [main]
  schedule:
    # Monthly, to renew the first frames. GitHub may drop a run that is due on the hour.
    - cron: "23 4 2 * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A fork does not inherit variables, so there both jobs are skipped.
    if: vars.DEPLOY_TO_PAGES == 'true' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - run: python3 -m unfold build dist --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Apart from the build, so that no npm package runs with the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

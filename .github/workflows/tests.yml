name: Tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 1 * *" # monthly, against the newest releases
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      NEWEST: ${{ github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: ${{ env.NEWEST == 'true' && '3.14' || '3.11' }}
      - name: Lift the cut-off date in pyproject.toml
        if: env.NEWEST == 'true'
        shell: bash
        run: echo "UV_EXCLUDE_NEWER=$(date -u +%Y-%m-%dT%H:%M:%SZ)" >> "$GITHUB_ENV"
      - if: runner.os == 'Linux'
        run: .ci/run
        env:
          LINREG_NO_SANDBOX: "1" # Ubuntu's runner does not let Chromium start its sandbox
      - if: runner.os != 'Linux'
        run: uv run pytest

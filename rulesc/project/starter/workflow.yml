name: Rules
on: pull_request

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # rulesc compares with the base branch
      - uses: @ACTION@
        with:
          rules: @RULES@

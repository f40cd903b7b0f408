name: Rules
on:
  pull_request:
  merge_group:
  push:  # catches a revert, and saves the cache that pull requests share
    branches: [@BRANCHES@]

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # rulesc compares with the base branch, and reads its history
      - uses: @ACTION@
        with:
          rules: @RULES@

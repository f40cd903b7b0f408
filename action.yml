name: rulesc review
description: Check a pull request's game rules, say what players will notice, and upload the pages.

inputs:
  rules:
    description: The rules folder, from the top of the repository.
    default: rules
  base:
    description: The git ref to compare with. The default is the pull request's base branch.
    default: ""
  strict:
    description: '"true" fails the check on warnings too.'
    default: "false"
  impact:
    description: '"true" adds what the change does to the game, from the balance analysis.'
    default: "true"
  comment:
    description: >-
      "true" also keeps the report in one comment on the pull request. That needs the permission
      pull-requests: write, which pull requests from forks do not get.
    default: "false"
  token:
    description: The token for that comment.
    default: ${{ github.token }}
  artifact-name:
    description: The name of the upload that holds the pages.
    default: rules-preview

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install rulesc
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "${PYTHON:-python3}" -m venv "$RUNNER_TEMP/rulesc"
        "$RUNNER_TEMP/rulesc/bin/pip" install --quiet \
          --constraint "$GITHUB_ACTION_PATH/requirements/run.txt" "$GITHUB_ACTION_PATH"

    - id: check
      name: Check the rules
      shell: bash
      env:
        RULES: ${{ inputs.rules }}
        BASE: ${{ inputs.base }}
        STRICT: ${{ inputs.strict }}
      run: |
        options=(--rules "$RULES" --base "${BASE:-origin/${GITHUB_BASE_REF:?Set the input base.}}")
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        "$RUNNER_TEMP/rulesc/bin/rulesc" check --format github "${options[@]}"

    - id: report
      name: Say what changed
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        RULES: ${{ inputs.rules }}
        BASE: ${{ inputs.base }}
        IMPACT: ${{ inputs.impact }}
      run: |
        report="$RUNNER_TEMP/rulesc-report.md"
        options=(--rules "$RULES" --base "${BASE:-origin/$GITHUB_BASE_REF}" --format markdown)
        if [ "$IMPACT" = true ]; then options+=(--impact); fi
        "$RUNNER_TEMP/rulesc/bin/rulesc" diff "${options[@]}" > "$report" ||
          echo "The rules could not be compared. See this job's annotations and log." > "$report"
        cut_to() {
          if [ "$(wc -c < "$report")" -le "$1" ]; then cat "$report"; return; fi
          head -c "$1" "$report" | sed '$d'
          printf '\n**The report is cut short here.** Run rulesc diff to read all of it.\n'
        }
        cut_to 1000000 >> "$GITHUB_STEP_SUMMARY"
        cut_to 64000 > "$RUNNER_TEMP/rulesc-comment.md"

    - id: comment
      name: Comment on the pull request
      if: ${{ !cancelled() && steps.report.outcome == 'success' && inputs.comment == 'true' }}
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        NUMBER: ${{ github.event.pull_request.number }}
        RULES: ${{ inputs.rules }}
      run: |
        MARK="<!-- rulesc $(printf %s "$RULES" | cksum | cut -d ' ' -f 1) -->"
        export MARK
        body="$RUNNER_TEMP/rulesc-body.md"
        { echo "$MARK"; cat "$RUNNER_TEMP/rulesc-comment.md"; } > "$body"
        issues="repos/$GITHUB_REPOSITORY/issues"
        post() {
          ours=$(gh api --paginate "$issues/$NUMBER/comments" \
            --jq '.[] | select(.body | startswith(env.MARK)) | .id') || return
          if [ -n "$ours" ]; then
            gh api --silent --method PATCH "$issues/comments/${ours%%$'\n'*}" --field "body=@$body"
          else
            gh api --silent --method POST "$issues/$NUMBER/comments" --field "body=@$body"
          fi
        }
        post || echo "::warning::The comment was refused. The report is in the job's summary."

    - id: pages
      name: Build the pages, drafts included
      shell: bash
      env:
        RULES: ${{ inputs.rules }}
      run: |
        "$RUNNER_TEMP/rulesc/bin/rulesc" build --drafts --rules "$RULES" --out "$RUNNER_TEMP/rulesc-site"

    - uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ runner.temp }}/rulesc-site

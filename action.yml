name: rulesc review
description: Check a pull request's game rules, say what players will notice, and upload the pages.

inputs:
  rules:
    description: The rules folder, from the top of the repository.
    default: rules
  base:
    description: >-
      The git ref to compare with. The default is the base of the pull request or the merge queue,
      or the commit before the push, or else the default branch.
    default: ""
  check-site:
    description: '"true" fails if the repository tracks a built site, and that is out of date.'
    default: "true"
  site:
    description: That site's folder. The default is site, beside the rules.
    default: ""
  strict:
    description: '"true" fails the check on warnings too, such as a missed target.'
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
    description: >-
      The name of the upload that holds the pages. The review page adds -review.html to it. A later
      step of the same job that would repeat it adds -2, -3 and so on.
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
        # The job's own Python is left alone, so ours must be told where its library lies:
        # a self-hosted runner keeps it elsewhere than it was built for.
        if [ -n "$PYTHON" ]; then
          LD_LIBRARY_PATH="$(dirname "$(dirname "$PYTHON")")/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
          export LD_LIBRARY_PATH
        fi
        echo "library-path=$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"
        "${PYTHON:-python3}" -m venv "$RUNNER_TEMP/rulesc"
        "$RUNNER_TEMP/rulesc/bin/pip" install --quiet \
          --constraint "$GITHUB_ACTION_PATH/requirements/run.txt" "$GITHUB_ACTION_PATH"
        cd "$GITHUB_ACTION_PATH"
        engine=$({
          cat requirements/run.txt rulesc/engine/*.py rulesc/analysis/simulation/*.py
          grep -s -m 1 '^flags' /proc/cpuinfo || true
        } | cksum)
        echo "engine=${engine%% *}" >> "$GITHUB_OUTPUT"

    - id: base
      name: Find what to compare with
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        has() { git rev-parse --verify --quiet --end-of-options "$1^{commit}" > /dev/null; }
        fallback=${DEFAULT_BRANCH:+origin/$DEFAULT_BRANCH}
        if ! has "$fallback"; then fallback=HEAD; fi
        if [ -n "$BASE" ]; then
          ref=$BASE
          if ! has "$ref" && has "origin/$ref"; then ref=origin/$ref; fi
        elif [ -n "$GITHUB_BASE_REF" ]; then
          ref=origin/$GITHUB_BASE_REF
        elif [ -n "$QUEUE_BASE" ]; then
          ref=$QUEUE_BASE
        elif [ -z "${BEFORE//0/}" ]; then
          # The first push of a branch gives only zeros, and other events give nothing.
          ref=$fallback
        elif has "$BEFORE" || git fetch --quiet --no-tags origin "$BEFORE"; then
          ref=$BEFORE
        else
          ref=$fallback
          echo "::warning::The commit before this push is gone, so the rules are compared with $ref."
        fi
        echo "ref=$ref" >> "$GITHUB_OUTPUT"
        # The checkout does not record which branch is the default, whose history rulesc reads.
        if [ "$fallback" != HEAD ]; then git remote set-head origin "$DEFAULT_BRANCH" || true; fi

    # A job has one step for each project, and a run takes each name of an upload only once.
    - id: names
      name: Name the upload
      shell: bash
      env:
        NAME: ${{ inputs.artifact-name }}
      run: |
        used="$RUNNER_TEMP/rulesc-uploads"
        if [ ! -e "$used" ]; then echo "first=true" >> "$GITHUB_OUTPUT"; fi
        name=$NAME count=1
        while grep -qsixF -- "$name" "$used"; do name="$NAME-$((count += 1))"; done
        echo "$name" >> "$used"
        echo "upload=$name" >> "$GITHUB_OUTPUT"

    # The analysis compiles its engine once for each kind of machine. A pull request's cache is its
    # own, so others gain only from one that a push to the default branch saved.
    - if: ${{ steps.names.outputs.first == 'true' }}
      uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/rulesc-cache
        key: rulesc-${{ runner.os }}-${{ runner.arch }}-${{ steps.install.outputs.engine }}

    - id: check
      name: Check the rules
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.library-path }}
        RULES: ${{ inputs.rules }}
        BASE: ${{ steps.base.outputs.ref }}
        STRICT: ${{ inputs.strict }}
      run: |
        export RULESC_CACHE="$RUNNER_TEMP/rulesc-cache"
        options=(--rules "$RULES" --base "$BASE")
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        "$RUNNER_TEMP/rulesc/bin/rulesc" check --format github "${options[@]}"

    - id: report
      name: Say what changed
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.library-path }}
        RULES: ${{ inputs.rules }}
        BASE: ${{ steps.base.outputs.ref }}
        IMPACT: ${{ inputs.impact }}
        NAME: ${{ steps.names.outputs.upload }}
      run: |
        export RULESC_CACHE="$RUNNER_TEMP/rulesc-cache"
        report="$RUNNER_TEMP/rulesc-report.md" page="$RUNNER_TEMP/$NAME-review.html"
        options=(--rules "$RULES" --base "$BASE" --format markdown --page "$page")
        if [ "$IMPACT" = true ]; then options+=(--impact); fi
        if "$RUNNER_TEMP/rulesc/bin/rulesc" diff "${options[@]}" > "$report"; then
          echo "page=$page" >> "$GITHUB_OUTPUT"
        else
          echo "The rules could not be compared. See this job's annotations and log." > "$report"
        fi

    # An upload that is not zipped opens in the browser, and takes its file's name.
    - id: review
      if: ${{ !cancelled() && steps.report.outputs.page }}
      uses: actions/upload-artifact@v7
      with:
        path: ${{ steps.report.outputs.page }}
        archive: false

    - id: summary
      name: Write the summary
      if: ${{ !cancelled() && steps.report.outcome == 'success' }}
      shell: bash
      env:
        URL: ${{ steps.review.outputs.artifact-url }}
      run: |
        report="$RUNNER_TEMP/rulesc-report.md"
        cut_to() {
          if [ -n "$URL" ]; then printf '[See the changes on the board](%s)\n\n' "$URL"; fi
          if [ "$(wc -c < "$report")" -le "$1" ]; then cat "$report"; return; fi
          head -c "$1" "$report" | sed '$d'
          printf '\n**The report is cut short here.** Run rulesc diff to read all of it.\n'
        }
        cut_to 1000000 >> "$GITHUB_STEP_SUMMARY"
        cut_to 64000 > "$RUNNER_TEMP/rulesc-comment.md"

    - id: comment
      name: Comment on the pull request
      if: >-
        ${{ !cancelled() && steps.summary.outcome == 'success' && inputs.comment == 'true'
        && github.event.pull_request.number }}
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
        LD_LIBRARY_PATH: ${{ steps.install.outputs.library-path }}
        RULES: ${{ inputs.rules }}
      run: |
        # An earlier step of this job may have left another project's pages.
        rm -rf "$RUNNER_TEMP/rulesc-site"
        "$RUNNER_TEMP/rulesc/bin/rulesc" build --drafts --rules "$RULES" --out "$RUNNER_TEMP/rulesc-site"

    - id: upload
      uses: actions/upload-artifact@v7
      with:
        name: ${{ steps.names.outputs.upload }}
        path: ${{ runner.temp }}/rulesc-site

    - id: play
      name: Say how to play the drafts
      shell: bash
      env:
        URL: ${{ steps.upload.outputs.artifact-url }}
      run: |
        cd "$RUNNER_TEMP/rulesc-site"
        shopt -s nullglob
        pages=(*/drafts/*/play/index.html)
        if [ "${#pages[@]}" -gt 0 ]; then
          {
            printf '\n### Play the drafts\n\n'
            printf '[Download the pages](%s), unzip them, and open:\n\n' "$URL"
            printf '    %s\n' "${pages[@]:0:100}"
          } >> "$GITHUB_STEP_SUMMARY"
        fi

    - id: site
      name: Check the committed site
      if: ${{ inputs.check-site == 'true' }}
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.library-path }}
        RULES: ${{ inputs.rules }}
        SITE: ${{ inputs.site }}
      run: |
        site=${SITE:-$(dirname -- "$RULES")/site}
        signs=("$site/.rulesc-files" "$site/schemas/bundle.schema.json")
        if [ -z "$(git --literal-pathspecs ls-files -- "${signs[@]}")" ]; then
          echo "The repository tracks no built site in $site."
        elif ! "$RUNNER_TEMP/rulesc/bin/rulesc" build --check --rules "$RULES" --out "$site"; then
          echo "::error::The committed site does not match the rules. Run rulesc build, and git add all of the site."
          exit 1
        fi

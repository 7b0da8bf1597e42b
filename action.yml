name: councilgen review
description: Review a pull request with a council of models, and fail unless it says GO.

inputs:
  model:
    description: Models as PROVIDER/MODEL or a CLI's name, with spaces or line breaks between them.
  models:
    description: A models file, as a path in the base branch.
  spec:
    description: A bundled council of findings, or a spec as a path in the base branch.
    default: review-board
  mode:
    description: The council's mode.
  panel:
    description: The panel that sits.
  language:
    description: The language to write in, such as de.
  max-cost:
    description: Stop before a call that would take the review past this many dollars.
  max-calls:
    description: Stop after this many calls.
  base:
    description: The branch or commit to compare with. A pull request and a merge queue have their own.
  cache:
    description: Whether to keep reviews in the Actions cache, so that a push pays only for what changed.
    default: "true"
  token:
    description: Fetches the history that a shallow checkout lacks. The review never gets it.
    default: ${{ github.token }}

outputs:
  outcome:
    description: passed, blocked, undecided, skipped or refused.
    value: ${{ steps.review.outputs.outcome || 'refused' }}
  sarif:
    description: The path of the findings as SARIF. Empty if the review was skipped or refused.
    value: ${{ steps.review.outputs.sarif }}

# Python runs with -I throughout, so that it imports no file of the change.
runs:
  using: composite
  steps:
    - name: Install councilgen
      id: install
      shell: bash
      working-directory: ${{ runner.temp }}
      run: |
        if ! python3 -I -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
          echo "::error title=councilgen::python3 must be 3.11 or later; add actions/setup-python before this step."
          exit 1
        fi
        python3 -I -m venv councilgen-venv
        councilgen-venv/bin/python -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Find the base
      id: prepare
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_TOKEN: ${{ inputs.token }}
        REVIEWERS: ${{ inputs.spec }} ${{ inputs.mode }} ${{ inputs.panel }} ${{ inputs.model }} ${{ inputs.models }}
      run: exec "$RUNNER_TEMP/councilgen-venv/bin/python" -I -X utf8 "$GITHUB_ACTION_PATH/action/prepare.py"

    - name: Restore earlier reviews
      if: inputs.cache == 'true'
      uses: actions/cache/restore@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
      with:
        path: ${{ runner.temp }}/${{ steps.prepare.outputs.store }}
        key: ${{ steps.prepare.outputs.store }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.prepare.outputs.store }}-

    - name: Review
      id: review
      shell: bash
      env:
        REVIEW_BASE: ${{ steps.prepare.outputs.base }}
        REVIEW_STORE: ${{ runner.temp }}/${{ steps.prepare.outputs.store }}
        INPUT_SPEC: ${{ inputs.spec }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_MODELS: ${{ inputs.models }}
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_PANEL: ${{ inputs.panel }}
        INPUT_LANGUAGE: ${{ inputs.language }}
        INPUT_MAX_COST: ${{ inputs.max-cost }}
        INPUT_MAX_CALLS: ${{ inputs.max-calls }}
      run: exec "$RUNNER_TEMP/councilgen-venv/bin/python" -I -X utf8 "$GITHUB_ACTION_PATH/action/review.py"

    # A blocked review fails the step above, and is the one that a second push follows.
    - name: Keep this review
      if: always() && inputs.cache == 'true' && steps.review.outputs.stored == 'true'
      uses: actions/cache/save@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
      with:
        path: ${{ runner.temp }}/${{ steps.prepare.outputs.store }}
        key: ${{ steps.prepare.outputs.store }}-${{ github.run_id }}-${{ github.run_attempt }}

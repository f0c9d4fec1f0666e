name: belay
description: Says what a pull request does to your databases, in a comment that is kept up to date
branding: {icon: anchor, color: green}
inputs:
  source:
    description: What the pull request deploys, such as a folder, a chart, app:FILE, or several joined by commas
    required: true
  values:
    description: Values files for a chart, one a line. Each side is rendered with its own revision of them
    default: ""
  arguments:
    description: Further arguments for belay, one a line, such as --kube-version=1.33
    default: ""
  base:
    description: The commit to compare with
    default: ${{ github.event.pull_request.base.sha }}
  comment:
    description: Whether to comment on the pull request. The report is in the job's summary either way
    default: "true"
  token:
    description: A token that may write to pull requests
    default: ${{ github.token }}
  belay:
    description: The belay program. By default the one on PATH, or else one built from this action's checkout
    default: ""
outputs:
  verdict:
    description: safe, disruptive, unknown or blocked; error if belay could not run
    value: ${{ steps.check.outputs.verdict }}
  report:
    description: The file that holds the Markdown report
    value: ${{ steps.check.outputs.report }}
runs:
  using: composite
  steps:
    - id: check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/check-pull-request"'
      env:
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_VALUES: ${{ inputs.values }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_BELAY: ${{ inputs.belay }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}

name: belay
description: Says what a pull request does to your databases, on the changed lines and in a comment
branding: {icon: anchor, color: green}
inputs:
  source:
    description: Judge only this, such as a directory, a chart, app:FILE, or several joined by commas. By default, the whole repository
    default: ""
  values:
    description: Values files for a chart in source, one a line. Each side is rendered with its own revision of them
    default: ""
  arguments:
    description: Further arguments for belay, one a line, such as --kube-version=1.33
    default: ""
  base:
    description: The commit to compare with. By default, the one that the pull request is merged onto
    default: ""
  comment:
    description: Whether to comment on the pull request. The report is in the job's summary either way
    default: "true"
  token:
    description: A token that may write to pull requests
    default: ${{ github.token }}
  belay:
    description: The belay program, outside the checkout. By default the one on PATH, or else this action's release, or else a build
    default: ""
  download-url:
    description: A mirror of the releases, with a directory vVERSION for each. By default, those of this action's repository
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
      # By its full path, since PATH may lead into the pull request's files.
      shell: /bin/bash --noprofile --norc -eo pipefail {0}
      run: '"$GITHUB_ACTION_PATH/scripts/check-pull-request"'
      env:
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_VALUES: ${{ inputs.values }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_BELAY: ${{ inputs.belay }}
        INPUT_DOWNLOAD_URL: ${{ inputs.download-url }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}

# Copy to your repository, and include it from .gitlab-ci.yml. It judges each merge request, and fails unless that is safe.
belay:
  # Any image with glibc will do. If yours has bash, git, curl, jq and the tools that render, drop before_script.
  image: condaforge/miniforge3
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  interruptible: true
  variables:
    # The repository that you take belay from, and a version tag or its commit.
    BELAY_REPOSITORY: https://github.com/OWNER/belay
    BELAY_REF: vVERSION
    # Optional, and the same as the GitHub Action's inputs: BELAY_SOURCE, BELAY_VALUES, BELAY_ARGUMENTS, BELAY_BASE,
    # BELAY_PROGRAM and BELAY_DOWNLOAD_URL.
  before_script:
    - (cd / && mamba install --yes --quiet curl jq kubernetes-helm kustomize helmfile)
  script:
    # belay's scripts are fetched outside the checkout, so the merge request cannot change them.
    - |
      sources=$(
        cd / && folder=$(mktemp -d) && cd "$folder" && git init --quiet &&
          git fetch --quiet --depth=1 "$BELAY_REPOSITORY" "$BELAY_REF" && git checkout --quiet FETCH_HEAD && pwd
      )
    - '"$sources/scripts/check-merge-request"'
  artifacts:
    when: always
    expose_as: belay report
    paths: [belay-report/report.md]
    reports:
      codequality: belay-report/code-quality.json

# GitLab shows the findings that the target branch's report lacks, so that branch needs a report: an empty one.
belay-baseline:
  image: busybox
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_STRATEGY: none
  script:
    - echo '[]' >belay-baseline.json
  artifacts:
    reports:
      codequality: belay-baseline.json

# Copy to .github/workflows/. It comments on each pull request that touches the release, and fails unless it is safe.
name: databases
on:
  pull_request:
    paths: [chart/**, deploy/**, belay.yaml]
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: belay-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  belay:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # Name the repository that you take belay from, at a commit.
      - uses: OWNER/belay@main
        with:
          source: chart
          values: deploy/production.yaml
          arguments: |
            --namespace=db
            --release=app
            --kube-version=1.33

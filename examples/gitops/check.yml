# Copy to .github/workflows/. It comments on each pull request, and fails unless that is safe for the databases.
name: databases
on: pull_request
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
      # Name the repository that you take belay from, and a version tag or its commit.
      - uses: OWNER/belay@vVERSION

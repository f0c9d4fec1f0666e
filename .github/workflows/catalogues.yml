# Imports each operator's new releases and proposes them in a pull request. The repository must let Actions open one.
name: catalogues
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
permissions:
  contents: read
concurrency: catalogues
jobs:
  import:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build belay
        run: scripts/build
      - name: Import the new releases
        # One vendor's moved file must not hold up the others, so a failure is reported by the last step.
        run: |
          for vendor in profiles/*/vendor.yaml; do
            name=$(basename "$(dirname "$vendor")")
            printf '### %s\n~~~\n' "$name"
            build/belay profile import "$name" --out profiles 2>&1 || echo "$name" >>"$RUNNER_TEMP/failed"
            printf '~~~\n'
          done | tee "$RUNNER_TEMP/report.md"
      - name: Check the profiles
        # A pull request that a workflow opens starts no other workflow.
        run: |
          build/belay profile lint profiles
          build/belay profile test profiles
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add profiles
          if git diff --cached --quiet; then
            exit 0
          fi
          # While a pull request is open, its branch may hold a reviewer's edits.
          if [[ -n $(gh pr list --state open --json headRefName --jq '.[].headRefName | select(startswith("catalogues-"))') ]]; then
            echo "::notice::An earlier pull request of new releases is still open"
            exit 0
          fi
          branch=catalogues-$GITHUB_RUN_ID
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "List the operators' new releases"
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          head --bytes 60000 "$RUNNER_TEMP/report.md" |
            gh pr create --head "$branch" --title "List the operators' new releases" --body-file -
      - name: Report the imports that failed
        run: |
          if [[ -s $RUNNER_TEMP/failed ]]; then
            echo "::error::The import failed for: $(xargs <"$RUNNER_TEMP/failed")"
            exit 1
          fi

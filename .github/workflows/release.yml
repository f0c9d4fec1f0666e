# Publishes the packages and their SHA256SUMS when a version tag is pushed. The Action and the GitLab job download them.
name: release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-24.04
    # The binaries need a glibc as new as the builder's, so the builder is older than the runner.
    container: debian:12
    steps:
      - name: Install git
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          if ! grep --quiet --fixed-strings "project(belay VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt; then
            echo "::error::$GITHUB_REF_NAME is not the version in CMakeLists.txt"
            exit 1
          fi
      - name: Build the packages
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          scripts/package --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME" \
            --maintainer "$(git log -1 --format='%an <%ae>')"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist
          if-no-files-found: error
  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - name: Check the sums, and that the binary runs away from its builder
        run: |
          (cd dist && sha256sum --check --strict SHA256SUMS)
          name=belay-${GITHUB_REF_NAME#v}-linux-amd64
          tar --extract --file "dist/$name.tar.gz"
          "$name/bin/belay" --version
          "$name/bin/belay" profile lint --profiles dist/profiles-*.tar.gz
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

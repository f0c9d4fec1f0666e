format: 1
repository: https://github.com/cloudnative-pg/cloudnative-pg
tagPrefix: v
watch:
  - pkg/specs
  - pkg/postgres/configuration.go
  - internal/controller/cluster_upgrade.go
  - config/crd/bases
  - docs/src/installation_upgrade.md
ignore: ["*_test.go"]
files: {versions: pkg/versions/versions.go, support: docs/src/supported_releases.md}
release:
  defaultImage: >-
    files.versions.find('DefaultImageName += "[^"]+').split('"').last()
  poolerImage: >-
    files.versions.find('DefaultPgbouncerImage += "[^"]+').split('"').last()
  # The row of this minor in the table of supported releases. Columns 5 and 6 hold the supported and the tested
  # versions of Kubernetes, and column 7 those of PostgreSQL.
  kubernetes: >-
    cel.bind(minor, series(files.versions.find('\\sVersion = "[^"]+').split('"').last()),
    cel.bind(row, files.support.find('\\| ' + minor + '.x .*').split('|'),
    cel.bind(all, (row[5] + row[6]).findAll('1\\.[0-9]+').sort(), all.first() + '..' + all.last())))
  certifies: >-
    cel.bind(minor, series(files.versions.find('\\sVersion = "[^"]+').split('"').last()),
    cel.bind(majors, (files.support.find('\\| ' + minor + '.x .*').split('|')[7]
      + files.versions.find('DefaultImageName += "[^.]+\\.io[^.]+')).findAll('[0-9]+').map(each, int(each)),
    {'postgres': string(majors.min()) + '..' + string(majors.max())}))

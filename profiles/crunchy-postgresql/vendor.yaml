format: 1
repository: https://github.com/CrunchyData/postgres-operator
tagPrefix: v
watch:
  - internal/postgres
  - internal/patroni
  - internal/pgbackrest
  - internal/pgbouncer
  - internal/controller/postgrescluster
  - config/crd/bases
ignore: ["*_test.go"]
files: {crd: config/crd/bases/postgres-operator.crunchydata.com_postgresclusters.yaml}
release:
  certifies: >-
    cel.bind(field, yaml(files.crd).spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.postgresVersion,
    cel.bind(majors, range(field.maximum + 1).filter(each, each >= field.minimum).map(each, string(each)),
    {'postgres': majors, 'postgresVersion': majors}))

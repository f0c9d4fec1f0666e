# The steps of engines/mongodb.yaml, with the feature compatibility version. The datastore must have a knob named `mongod`.
format: 1
include: engine-step

sources:
  mongodb-upgrade: https://www.mongodb.com/docs/manual/release-notes/8.0-upgrade-replica-set/
  mongodb-fcv: https://www.mongodb.com/docs/manual/reference/command/setFeatureCompatibilityVersion/

facts:
  fcv:
    about: the feature compatibility version
    check: "db.adminCommand({getParameter: 1, featureCompatibilityVersion: 1})"
    action: 'Raise the feature compatibility version: db.adminCommand({setFeatureCompatibilityVersion: "{value}"}), with confirm: true from 7.0'
    reversible: false
    probe: {read: fcv, set: raise-fcv}

let:
  mongodSeries: series(coalesce(engineVersion, mongod.version))
  mongodRises: engineRises
  mongodFalls: engineFalls

rules:
  - rule: engine-skip
    when: engineSkips
    path: [spec.image, spec.version, "spec.template.spec.containers[].image"]
    values: mongodSeries
    message: mongod {{old(mongodSeries)}} → {{mongodSeries}} skips a major release, and will not start on this data
    fix: Go one major at a time, and raise the feature compatibility version after each
    source: mongodb-upgrade
  - rule: engine-needs-migration
    when: mongodRises && !engineSkips && series(old(fact('fcv'))) != old(mongodSeries)
    path: [spec.image, spec.version, "spec.template.spec.containers[].image"]
    needs: {fact: fcv, value: "{{old(mongodSeries)}}"}
    message: mongod {{mongodSeries}} starts only if the feature compatibility version is already {{old(mongodSeries)}}
    fix: Raise the feature compatibility version to {{old(mongodSeries)}} first
    source: mongodb-upgrade
  - rule: engine-downgrade
    when: engineCannotGoBack
    path: [spec.image, spec.version, "spec.template.spec.containers[].image"]
    message: mongod {{mongodSeries}} cannot open the data of {{old(mongodSeries)}}
    fix: Stay on {{old(mongodSeries)}}, or restore a backup into a new cluster
    source: mongodb-fcv
  - rule: engine-downgrade
    when: mongodFalls && !engineCannotGoBack && series(old(fact('fcv'))) != mongodSeries
    path: [spec.image, spec.version, "spec.template.spec.containers[].image"]
    message: mongod can go back to {{mongodSeries}} only while the feature compatibility version is {{mongodSeries}}
    fix: Stay on {{old(mongodSeries)}}, or restore a backup into a new cluster
    source: mongodb-fcv

# The rules of a datastore's engine for a change of version, whatever runs it. `engine` must name a file of engines/, and
# a knob must have the role `engine`. For MongoDB, include mongodb instead.
format: 1
include: engine-step

facts:
  data-version:
    about: the version that the data has been converted to
    value: engineSeries
    reversible: false
  finalized-version:
    about: the version that the data has been finalised at
    check: "{{engineFile.finalize.check}}"
    value: "has(engineFile.finalize) ? engineSeries : null"
    after: "engineRises && has(engineFile.finalize) && !engineFile.finalize.optional ? old(engineSeries) : null"
    reversible: false
  feature-flags:
    about: the series whose feature flags are enabled
    check: "{{engineFile.finalize.check}}"
    # `true` speaks of the series that runs, and so not of the next.
    after: "engineRises && engineFact == 'feature-flags' && old(fact('feature-flags')) == true ? old(engineSeries) : null"
    reversible: false
  metadata-version:
    about: the metadata version
    check: "{{engineFile.finalize.check}}"

let:
  # A profile sets these two where its operator converts the data, or where it can say how to.
  convertsData: false
  conversionAction: engineConversion.action

  engineFact: coalesce(engineFile.finalize.fact, 'finalized-version')
  engineFinalized: "cel.bind(given, old(fact(engineFact)), given == true ? old(engineSeries) : given == false ? '0' : given)"

rules:
  - rule: engine-skip
    when: engineSkips
    path: engineKnob
    values: engineSeries
    message: >-
      {{engineFile.name}} {{old(engineVersion)}} cannot go straight to {{engineSeries}}, which upgrades only from
      {{engineStop.from}} or later
    fix: Go one step at a time; belay plan lists the steps
    source: engineFile
  - rule: engine-needs-migration
    when: has(engineConversion) && !engineSkips && !convertsData && string(old(fact('data-version'))) != engineSeries
    path: engineKnob
    values: engineSeries
    needs: {fact: data-version, value: "{{engineSeries}}", action: "{{conversionAction}}"}
    message: "{{engineFile.name}} {{engineSeries}} does not start on the data of {{old(engineSeries)}}, and nothing here converts it"
    fix: >-
      Pin the image to {{old(engineSeries)}}; belay plan says how to move on. Once the data is converted, pass --fact
      data-version={{engineSeries}}
    source: engineFile
  - rule: engine-needs-migration
    when: >-
      engineRises && !engineSkips && has(engineFile.finalize) && !engineFile.finalize.optional
      && series(engineFinalized).below(old(engineSeries))
    path: engineKnob
    values: "[engineSeries, engineFact]"
    needs:
      fact: "{{engineFact}}"
      value: "{{old(engineSeries)}}"
      action: &finalize "{{engineFile.finalize.action.replace('{series}', old(engineSeries))}}"
    message: "{{engineFile.name}} {{engineSeries}} may refuse to start unless the upgrade to {{old(engineSeries)}} has been finished"
    fix: *finalize
    source: engineFile
  - rule: engine-downgrade
    when: engineCannotGoBack
    path: engineKnob
    values: engineSeries
    message: "{{engineFile.name}} {{engineKnob.version}} cannot open the data of {{old(engineKnob.version)}}"
    fix: Stay on {{old(engineKnob.version)}}, or restore a dump into a new release
    source: engineFile
  - rule: engine-downgrade
    when: engineFalls && !engineCannotGoBack && engineFile.downgrade == 'until-finalized' && engineSeries.below(series(engineFinalized))
    path: engineKnob
    values: engineSeries
    message: "{{engineFile.name}} can go back to {{engineSeries}} only while the data has not been finalised at a later version"
    fix: Stay on {{old(engineSeries)}}, or if the data is still at {{engineSeries}}, pass --fact {{engineFact}}={{engineSeries}}
    source: engineFile
  - rule: engine-downgrade
    severity: unknown
    when: engineFalls && !engineCannotGoBack && engineFile.downgrade == 'unknown'
    path: engineKnob
    values: engineSeries
    message: "{{engineFile.name}} {{engineSeries}} may be unable to open the data that {{old(engineSeries)}} has written"
    fix: Look up whether its vendor supports this downgrade and accept the finding, or restore a dump into a new release
    source: engineFile
  - rule: one-way
    when: >-
      engineRises && !engineSkips && (has(engineConversion) ? convertsData : engineFile.downgrade in ['never', 'within-series']
        || engineFile.floors.exists(f, engineVersion.atLeast(f.from) && old(engineVersion).below(f.to)))
    path: engineKnob
    values: engineSeries
    message: The data is converted in place, and {{engineFile.name}} {{old(engineSeries)}} cannot open it afterwards
    fix: Take a backup first
    source: engineFile
  - rule: manual-step
    when: engineRises && !engineSkips && has(engineFile.afterwards)
    path: engineKnob
    values: engineSeries
    message: The upgrade to {{engineFile.name}} {{engineSeries}} is not finished when the pods are ready
    fix: "{{engineFile.afterwards.replace('{series}', engineSeries)}}"
    source: engineFile

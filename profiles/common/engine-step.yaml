# Works out, from the file of the datastore's engine, what a change of its version amounts to. It has no rules for
# versions: those are in engine.yaml, or in a profile that words them for its operator.
format: 1

let:
  # A short version floats to the newest known release within it.
  engineVersion: >-
    has(engineKnob.version)
    ? coalesce(last(keys(engineFile.releases).filter(r, r.within(engineKnob.version))), engineKnob.version) : null
  engineSeries: >-
    !has(engineVersion) ? null
    : has(engineFile.majorsFrom) && engineVersion.atLeast(engineFile.majorsFrom) ? string(major(engineVersion))
    : series(engineVersion)
  engineMoves: changed(engineKnob.value) && has(engineVersion) && has(old(engineVersion)) && !changed(engineFile.name)
  engineRises: engineMoves && old(engineSeries).below(engineSeries)
  engineFalls: engineMoves && engineSeries.below(old(engineSeries))
  # By a patch too.
  engineGoesBack: engineMoves && engineVersion.below(old(engineVersion)) && !old(engineVersion).within(engineKnob.version)

  # The last stop between the two versions decides whether they are one step apart, in either direction.
  engineLower: "engineGoesBack ? engineVersion : old(engineVersion)"
  engineHigher: "engineGoesBack ? old(engineVersion) : engineVersion"
  engineStop: last(engineFile.stops.filter(s, engineMoves && engineLower.below(s.to) && engineHigher.atLeast(s.to)))
  engineIsFar: >-
    has(engineStop) && (engineLower.below(engineStop.from) || engineStop.except.exists(x, engineLower.within(x)))
  engineSkips: engineIsFar && !engineGoesBack
  engineMonths: >-
    engineMoves && has(engineFile.monthsApart)
    ? 12 * (major(engineVersion) - major(old(engineVersion))) + minor(engineVersion) - minor(old(engineVersion)) : 0
  engineFloor: >-
    last(engineFile.floors.filter(f, engineGoesBack && old(engineVersion).atLeast(f.from) && engineVersion.below(f.to)))
  # Whatever has or has not been finalised.
  engineCannotGoBack: >-
    engineGoesBack && (has(engineFloor) || engineFile.downgrade == 'never' || engineFalls && engineFile.downgrade == 'within-series'
      || engineIsFar && engineFile.downgrade == 'until-finalized' || engineMonths < -coalesce(engineFile.monthsApart, 0))
  engineConversion: >-
    last(engineFile.conversions.filter(c, has(c.to) ? engineMoves && crossed(engineVersion, c.to) : engineRises))
  engineIsReplaced: has(engineKnob) && has(engineFile) && has(old(engineFile)) && changed(engineFile.name)

rules:
  - rule: engine-needs-migration
    let: {limit: "engineFile.opens[old(engineFile.name)]"}
    when: engineIsReplaced && !(has(limit) && has(old(engineVersion)) && old(engineVersion).below(limit))
    path: engineKnob
    values: "[engineFile.name, engineSeries]"
    message: >-
      {{engineFile.name}} does not start on the data of {{old(engineFile.name)}}{{has(limit) ? ' ' + limit + ' or later' : ''}}
    fix: Stay on {{old(engineFile.name)}}, or copy the data into a new release
  - rule: version-unknown
    when: >-
      engineRises && has(engineFile.stops) && major(engineVersion) > max(major(old(engineVersion)),
        major(last(engineFile.stops).to), major(last(keys(engineFile.releases))))
    path: engineKnob
    values: engineSeries
    message: belay does not know from which releases {{engineFile.name}} {{engineSeries}} can be reached
    fix: Read its release notes and accept this finding, or add it to the engine's file and pass --profiles

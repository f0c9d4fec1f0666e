# The parts of an admission policy. Each @NAME@ becomes a CEL literal.
# `operator` and `resource` say what is matched, and give writtenBefore, writtenAfter and isLeftToTheOperator.
operator:
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [deployments, statefulsets]}
  matchConditions:
    - name: runs-the-operator
      expression: oldObject.spec.template.spec.containers.exists(c, c.?image.orValue('').matches(@image@))
    - name: is-not-made-by-the-operator
      expression: >-
        !oldObject.metadata.?ownerReferences.orValue([]).exists(owner,
        owner.kind in @kinds@ || owner.?controller.orValue(false))
  variables:
    - name: container
      expression: oldObject.spec.template.spec.containers.filter(c, c.?image.orValue('').matches(@image@))[0]
    - name: successors
      expression: object.spec.template.spec.containers.filter(c, c.?image.orValue('').matches(@image@))
    - name: written
      expression: >-
        [string(variables.container.image), size(variables.successors) == 0 ? '' : string(variables.successors[0].image)]
        .map(image, image.split('@')[0].matches(':v?[0-9]+[.][^:/]*$') ? image.split('@')[0].find('[^:]*$')
        : @tags@[?image.split('@')[0].find('[^:]*$')].orValue(@digests@[?image.find('[^@]*$')].orValue(image.find('[^/]*$'))))
    - {name: writtenBefore, expression: "variables.written[0]"}
    - {name: writtenAfter, expression: "variables.written[1]"}
    - {name: isLeftToTheOperator, expression: "false"}

# GROUP becomes its API group, and KEYS the way to the field that holds its version.
resource:
  matchConstraints:
    resourceRules:
      - {apiGroups: [GROUP], apiVersions: ["*"], operations: [UPDATE], resources: ["*"]}
  matchConditions:
    - name: is-the-resource
      expression: request.kind.kind == @kind@
  variables:
    - {name: writtenAfter, expression: "string(object[?KEYS].orValue(''))"}
    - {name: writtenBefore, expression: "string(oldObject[?KEYS].orValue(''))"}
    - name: isLeftToTheOperator
      expression: variables.writtenBefore == '' || variables.writtenAfter == ''

# The whole spec of a policy for one workload's engine. `starts` cuts versions into ranges, and `refused` gives the rule
# that forbids a step, by the numbers of its two ranges.
engine:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [UPDATE], resources: [deployments, statefulsets]}
  matchConditions:
    - name: is-the-workload
      expression: request.kind.kind == @kind@ && request.name == @workload@
    - name: is-not-exempt
      expression: "!(request.userInfo.username in @exempt@)"
  variables:
    - {name: refused, expression: "@refused@"}
    - name: written
      expression: >-
        [oldObject.spec.template.spec, object.spec.template.spec]
        .map(pod, (pod.containers + pod.?initContainers.orValue([])).filter(c, c.?image.orValue('').matches(@image@)))
        .map(found, size(found) == 0 ? '' : string(found[0].image).split('@')[0].find('[^:]*$').find(@version@).find('[0-9.]+'))
    # A part that a tag leaves out counts as the highest, since the tag floats to the newest release.
    - name: ordinals
      expression: >-
        variables.written.filter(text, text != '').map(text, (text + '.999.999').split('.'))
        .map(parts, (int(parts[0]) * 1000 + int(parts[1])) * 1000 + int(parts[2]))
    - name: ranges
      expression: variables.ordinals.map(ordinal, string(size(@starts@.filter(start, start <= ordinal))))
    - name: isLetThrough
      expression: >-
        size(variables.ranges) < 2
        || variables.ranges[0] == variables.ranges[1] && variables.ordinals[0] <= variables.ordinals[1]
        || object.metadata.?annotations['belay.dev/allow-version'].orValue('none') == variables.written[1]
    - {name: step, expression: "variables.ranges[0] + '>' + variables.ranges[1]"}
  validations:
    - expression: variables.isLetThrough || !(variables.step in variables.refused)
      reason: Forbidden
      messageExpression: >-
        variables.refused[variables.step] + ': ' + @engine@ + ' ' + variables.written[0] + ' to ' + variables.written[1]
        + ' is not a safe step for its data. belay plan lists the steps. To go ahead all the same, annotate the object with '
        + 'belay.dev/allow-version=' + variables.written[1]

policy:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {}
  spec:
    failurePolicy: Fail
    matchConditions:
      - name: is-not-exempt
        expression: "!(request.userInfo.username in @exempt@)"
      - name: is-not-being-deleted
        expression: "!has(oldObject.metadata.deletionTimestamp)"
    variables:
      - {name: subject, expression: "@subject@"}
      - {name: releases, expression: "@releases@"}
      - {name: unreviewed, expression: "@unreviewed@"}
      - {name: reach, expression: "@reach@"}
      - {name: next, expression: "@next@"}
      - name: versions
        expression: >-
          [variables.writtenBefore, variables.writtenAfter]
          .map(text, text.matches('^v?[0-9]+[.][0-9]+([.][0-9]+)?([-+_].*)?$')
          ? text.find('[0-9.]+') + (size(text.find('[0-9.]+').split('.')) == 2 ? '.0' : '')
          + text.find('-([0-9]+$|(rc|alpha|beta)[^-+]*)') : text)
      - {name: before, expression: "variables.versions[0]"}
      - {name: after, expression: "variables.versions[1]"}
      - {name: minorBefore, expression: "variables.before.find('^[0-9]+[.][0-9]+')"}
      - {name: minorAfter, expression: "variables.after.find('^[0-9]+[.][0-9]+')"}
      - name: isLetThrough
        expression: >-
          variables.before == variables.after || variables.isLeftToTheOperator
          || object.metadata.?annotations['belay.dev/allow-version'].orValue('none') in [variables.after, variables.writtenAfter]
      - name: isJudged
        expression: variables.minorBefore in variables.reach && variables.minorAfter in variables.reach
      - name: isRefused
        expression: variables.isJudged && !(variables.minorAfter in variables.reach[variables.minorBefore])
      - name: isDowngrade
        expression: >-
          [[variables.minorBefore, variables.minorAfter].map(minor,
          int(minor.split('.')[0]) * 100000 + int(minor.split('.')[1]))].all(pair, pair[1] < pair[0])
      - name: step
        expression: variables.subject + ' ' + variables.before + ' to ' + variables.after
      - name: override
        expression: "' To go ahead all the same, annotate the object with belay.dev/allow-version=' + variables.after"
    validations:
      - expression: variables.isLetThrough || !variables.isRefused
        reason: Forbidden
        messageExpression: >-
          (variables.isDowngrade
          ? 'version-downgrade: ' + variables.step + ' is a downgrade. Stay at ' + variables.before + ' or newer.'
          : 'version-skip: ' + variables.step + ' skips a release. The next safe version is '
          + variables.next[?variables.minorBefore].orValue('in a newer catalogue') + '.') + variables.override
      - expression: >-
          variables.isLetThrough || variables.isRefused || variables.isJudged && variables.after in variables.releases
          || @admitsUnknown@ && (variables.isJudged || variables.minorAfter == '' || !(variables.minorBefore in variables.reach))
        reason: Forbidden
        messageExpression: >-
          'version-unknown: ' + variables.step + ' cannot be judged, since this policy knows the releases from '
          + variables.releases[0] + ' to ' + variables.releases[size(variables.releases) - 1] + '.' + variables.override
      - expression: >-
          variables.isLetThrough || @admitsUnknown@ || !variables.versions.exists(version, version in variables.unreviewed)
        reason: Forbidden
        messageExpression: >-
          'release-unreviewed: what ' + variables.step + ' restarts is not known, since nobody has reviewed the '
          + 'changes of an imported release.' + variables.override

binding:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding

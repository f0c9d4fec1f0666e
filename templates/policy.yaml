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
        : @digests@[?image.find('[^@]*$')].orValue(image.find('[^/]*$')))
    - {name: writtenBefore, expression: "variables.written[0]"}
    - {name: writtenAfter, expression: "variables.written[1]"}
    - {name: isLeftToTheOperator, expression: "false"}

resource:
  matchConstraints:
    resourceRules:
      - {apiGroups: [], apiVersions: ["*"], operations: [UPDATE], resources: ["*"]}
  matchConditions:
    - name: is-the-resource
      expression: request.kind.kind == @kind@
  variables:
    - name: isLeftToTheOperator
      expression: variables.writtenBefore == '' || variables.writtenAfter == ''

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
          : 'version-skip: ' + variables.step + ' passes over a release. The next safe version is '
          + variables.next[?variables.minorBefore].orValue('in a newer catalogue') + '.') + variables.override
      - expression: >-
          variables.isLetThrough || variables.isRefused || variables.isJudged && variables.after in variables.releases
          || @admitsUnknown@ && (variables.isJudged || variables.minorAfter == '' || !(variables.minorBefore in variables.reach))
        reason: Forbidden
        messageExpression: >-
          'version-unknown: ' + variables.step + ' cannot be judged, since this policy knows the releases from '
          + variables.releases[0] + ' to ' + variables.releases[size(variables.releases) - 1] + '.' + variables.override

binding:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding

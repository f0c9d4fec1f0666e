# What belay knows of the API server itself. src/k8s reads it.

# The built-in kinds that have no namespace, by group.
clusterScoped:
  "": [Namespace, Node, PersistentVolume]
  admissionregistration.k8s.io:
    [MutatingWebhookConfiguration, ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration]
  apiextensions.k8s.io: [CustomResourceDefinition]
  apiregistration.k8s.io: [APIService]
  networking.k8s.io: [IngressClass]
  node.k8s.io: [RuntimeClass]
  rbac.authorization.k8s.io: [ClusterRole, ClusterRoleBinding]
  scheduling.k8s.io: [PriorityClass]
  snapshot.storage.k8s.io: [VolumeSnapshotClass]
  storage.k8s.io: [CSIDriver, StorageClass]

# What the server fills into a pod template or a claim template, by key. `under` is the key that its map must stand under.
# The zeroes and falses are fields that the server's types leave out when they write an object back.
defaults:
  terminationMessagePath: {value: /dev/termination-log}
  terminationMessagePolicy: {value: File}
  dnsPolicy: {value: ClusterFirst}
  schedulerName: {value: default-scheduler}
  restartPolicy: {value: Always, under: spec}
  terminationGracePeriodSeconds: {value: 30, under: spec}
  protocol: {value: TCP}
  hostPort: {value: 0}
  defaultMode: {value: 420}
  expirationSeconds: {value: 3600, under: serviceAccountToken}
  initialDelaySeconds: {value: 0}
  timeoutSeconds: {value: 1}
  periodSeconds: {value: 10}
  successThreshold: {value: 1}
  failureThreshold: {value: 3}
  scheme: {value: HTTP, under: httpGet}
  path: {value: /, under: httpGet}
  apiVersion: {value: v1}
  kind: {value: PersistentVolumeClaim}
  volumeMode: {value: Filesystem}
  phase: {value: Pending, under: status}
  divisor: {value: 0}
  readOnly: {value: false}
  hostNetwork: {value: false}
  hostPID: {value: false}
  hostIPC: {value: false}
  stdin: {value: false}
  stdinOnce: {value: false}
  tty: {value: false}

# The string formats that it checks in custom resources, without their dashes. Where its parser takes more than a pattern
# can say (addresses, URIs, host names), the pattern is looser. IPV6 and IPV4 stand for the patterns under `addresses`.
addresses:
  IPV6: '(?i:([0-9a-f]{0,4}:){2,8}([0-9a-f]{0,4}|IPV4))'
  IPV4: '0*(25[0-5]|2[0-4]\d|1?\d?\d)(\.0*(25[0-5]|2[0-4]\d|1?\d?\d)){3}'
formats:
  bsonobjectid: '(?i)[0-9a-f]{24}'
  byte: '([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{4})'
  cidr: 'IPV4/0*(3[0-2]|[12]?\d)|IPV6/0*(12[0-8]|1[01]\d|\d?\d)'
  date: '\d{4}-\d\d-\d\d'
  datetime: '(?i)\d{4}-\d\d-\d\dt([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)'
  duration: '[+-]?0|.*\d\.?\s*(?i:[nuµμmshdw]).*'
  email: '.+@.+'
  hexcolor: '(?i)#?([0-9a-f]{3}|[0-9a-f]{6})'
  hostname: '[\pL\pS\d][\pL\pS\d.-]*'
  ipv4: '([0-9a-fA-F:]*:)?IPV4'
  ipv6: IPV6
  mac: '(?i)[0-9a-f]{2}([:-][0-9a-f]{2}){5,19}|[0-9a-f]{4}(\.[0-9a-f]{4}){2,9}|[0-9a-f]{12,40}'
  ssn: '\d{3}[- ]?\d{2}[- ]?\d{4}'
  uri: '\*|([a-zA-Z][a-zA-Z0-9+.-]*:|/)[^\x00-\x1f]*'
  uuid: '(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{12}'
  uuid3: '(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?3[0-9a-f]{3}-?[0-9a-f]{4}-?[0-9a-f]{12}'
  uuid4: '(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?4[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}'
  uuid5: '(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?5[0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}'

format: 1
date: "2026-08-09"
# The operator runs any Prometheus 2 or 3 and any Alertmanager. `defaults` are the versions that it picks.
releases:
  - version: 0.65.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.43.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.65.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.43.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.65.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.43.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.66.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.44.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.67.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.45.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.67.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.45.0, alertmanager: v0.25.0, thanos: v0.31.0}
  - version: 0.68.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.47.0, alertmanager: v0.26.0, thanos: v0.32.2}
  - version: 0.69.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.47.2, alertmanager: v0.26.0, thanos: v0.32.4}
  - version: 0.69.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.47.2, alertmanager: v0.26.0, thanos: v0.32.4}
  - version: 0.70.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.48.0, alertmanager: v0.26.0, thanos: v0.32.4}
  - version: 0.71.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.48.1, alertmanager: v0.26.0, thanos: v0.33.0}
  - version: 0.71.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.48.1, alertmanager: v0.26.0, thanos: v0.33.0}
  - version: 0.71.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.48.1, alertmanager: v0.26.0, thanos: v0.33.0}
  - version: 0.72.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.50.0, alertmanager: v0.26.0, thanos: v0.34.1}
  - version: 0.73.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.51.1, alertmanager: v0.27.0, thanos: v0.34.1}
  - version: 0.73.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.51.1, alertmanager: v0.27.0, thanos: v0.34.1}
  - version: 0.73.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.51.1, alertmanager: v0.27.0, thanos: v0.34.1}
  - version: 0.74.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.52.0, alertmanager: v0.27.0, thanos: v0.35.0}
  - version: 0.75.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.53.0, alertmanager: v0.27.0, thanos: v0.35.1}
  - version: 0.75.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.53.0, alertmanager: v0.27.0, thanos: v0.35.1}
  - version: 0.75.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.53.0, alertmanager: v0.27.0, thanos: v0.35.1}
  - version: 0.76.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.54.0, alertmanager: v0.27.0, thanos: v0.36.0}
  - version: 0.76.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.54.0, alertmanager: v0.27.0, thanos: v0.36.0}
  - version: 0.76.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v2.54.0, alertmanager: v0.27.0, thanos: v0.36.0}
  - version: 0.77.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.0, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.77.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.0, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.77.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.0, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.78.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.1, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.78.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.1, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.78.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.0-beta.1, alertmanager: v0.27.0, thanos: v0.36.1}
  - version: 0.79.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.1, alertmanager: v0.27.0, thanos: v0.37.2}
  - version: 0.79.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.1, alertmanager: v0.27.0, thanos: v0.37.2}
  - version: 0.79.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.0.1, alertmanager: v0.27.0, thanos: v0.37.2}
  - version: 0.80.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.1.0, alertmanager: v0.28.0, thanos: v0.37.2}
  - version: 0.80.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.1.0, alertmanager: v0.28.0, thanos: v0.37.2}
  - version: 0.81.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.2.1, alertmanager: v0.28.0, thanos: v0.37.2}
  - version: 0.82.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.2.1, alertmanager: v0.28.1, thanos: v0.38.0}
  - version: 0.82.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.2.1, alertmanager: v0.28.1, thanos: v0.38.0}
  - version: 0.82.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.2.1, alertmanager: v0.28.1, thanos: v0.38.0}
  - version: 0.83.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.4.0, alertmanager: v0.28.1, thanos: v0.38.0}
  - version: 0.84.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.4.2, alertmanager: v0.28.1, thanos: v0.39.1}
  - version: 0.84.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.4.2, alertmanager: v0.28.1, thanos: v0.39.1}
  - version: 0.85.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.5.0, alertmanager: v0.28.1, thanos: v0.39.2}
  - version: 0.86.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.6.0, alertmanager: v0.28.1, thanos: v0.39.2}
  - version: 0.86.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.6.0, alertmanager: v0.28.1, thanos: v0.39.2}
  - version: 0.86.2
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.6.0, alertmanager: v0.28.1, thanos: v0.39.2}
  - version: 0.87.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.7.3, alertmanager: v0.29.0, thanos: v0.39.2}
  - version: 0.87.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.7.3, alertmanager: v0.29.0, thanos: v0.39.2}
  - version: 0.88.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.9.1, alertmanager: v0.30.0, thanos: v0.40.1}
  - version: 0.88.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.9.1, alertmanager: v0.30.0, thanos: v0.40.1}
  - version: 0.89.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.9.1, alertmanager: v0.31.0, thanos: v0.40.1}
  - version: 0.90.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.10.0, alertmanager: v0.31.1, thanos: v0.41.0}
  - version: 0.90.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.10.0, alertmanager: v0.31.1, thanos: v0.41.0}
  - version: 0.91.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.11.3, alertmanager: v0.32.1, thanos: v0.41.0}
  - version: 0.92.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.12.0, alertmanager: v0.33.0, thanos: v0.41.0}
  - version: 0.92.1
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.12.0, alertmanager: v0.33.0, thanos: v0.41.0}
  - version: 0.93.0
    certifies: {prometheus: ['2', '3'], alertmanager: ['0']}
    defaults: {prometheus: v3.13.1, alertmanager: v0.33.1, thanos: v0.42.2}

# From the tags of https://github.com/prometheus-community/helm-charts. The stand-in is the operator alone, so the
# chart's own Prometheus and Alertmanager stay unread.
charts:
  - name: kube-prometheus-stack
    versions:
      {45.26.0..46.6.0: 0.65.1, 46.7.0..46.8.0: 0.65.2, 47.0.0..48.6.0: 0.66.0, 49.0.0..50.3.1: 0.67.1,
       51.0.0..52.1.0: 0.68.0, 53.0.0..54.2.2: 0.69.1, 55.0.0..55.11.0: 0.70.0, 56.0.0..56.0.4: 0.71.0,
       56.0.5..56.21.4: 0.71.2, 57.0.0..57.2.1: 0.72.0, 58.0.0..58.1.0: 0.73.0, 58.1.1..58.2.0: 0.73.1,
       58.2.1..58.7.2: 0.73.2, 59.0.0..60.5.0: 0.74.0, 61.0.0..61.3.0: 0.75.0, 61.3.1..61.3.3: 0.75.1,
       61.4.0..61.9.0: 0.75.2, 62.0.0..62.4.0: 0.76.0, 62.5.0..64.0.0: 0.76.1, 65.0.0..65.4.0: 0.77.1,
       65.5.0..65.8.1: 0.77.2, 66.0.0..66.2.1: 0.78.1, 66.2.2..66.6.0: 0.78.2, 66.7.0..67.2.0: 0.79.0,
       67.2.1..67.3.0: 0.79.1, 67.3.1..68.5.0: 0.79.2, 69.0.0..69.4.1: 0.80.0, 69.5.0..69.8.2: 0.80.1,
       70.0.0..70.10.0: 0.81.0, 71.0.0..72.3.1: 0.82.0, 72.4.0..73.2.3: 0.82.2, 74.0.0..75.18.1: 0.83.0,
       76.0.0..76.5.1: 0.84.1, 77.0.0..77.14.0: 0.85.0, 78.0.0..78.3.1: 0.86.0, 78.3.2..79.2.1: 0.86.1,
       79.3.0..79.12.0: 0.86.2, 80.0.0..80.2.0: 0.87.0, 80.2.1..80.14.4: 0.87.1, 81.0.0..81.2.2: 0.88.0,
       81.2.5..81.6.9: 0.88.1, 82.0.0..82.18.0: 0.89.0, 83.0.0..85.4.0: 0.90.1, 86.0.0..86.3.2: 0.91.0,
       87.0.0..87.3.0: 0.92.0, 87.4.0..87.21.0: 0.92.1, 88.0.0..88.3.0: 0.93.0}
    let:
      own: values.prometheusOperator
      reloader: own.prometheusConfigReloader
      home: coalesce(values.namespaceOverride, ns)
      watched: "(own.namespaces.releaseNamespace ? [home] : []) + own.namespaces.additional"
    namespace: home
    replicas: "own.enabled == false ? 0 : 1"
    image: >-
      coalesce(values.global.imageRegistry, own.image.registry, 'quay.io') + '/'
      + coalesce(own.image.repository, 'prometheus-operator/prometheus-operator') + ':'
      + string(coalesce(own.image.tag, 'v' + version))
    args: >-
      ['--prometheus-config-reloader=' + coalesce(values.global.imageRegistry, reloader.image.registry, 'quay.io') + '/'
       + coalesce(reloader.image.repository, 'prometheus-operator/prometheus-config-reloader') + ':'
       + string(coalesce(reloader.image.tag, 'v' + version))]
      + (empty(watched) ? [] : ['--namespaces=' + watched.join(',')])
      + (empty(own.prometheusInstanceNamespaces) ? []
         : ['--prometheus-instance-namespaces=' + own.prometheusInstanceNamespaces.join(',')])
      + own.extraArgs

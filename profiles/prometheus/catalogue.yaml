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

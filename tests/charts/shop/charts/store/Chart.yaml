apiVersion: v2
name: store
version: 2.0.0
appVersion: 4.1.0
dependencies:
  - {name: cache, version: 0.3.0, condition: cache.enabled}

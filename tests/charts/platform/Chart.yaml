apiVersion: v2
name: platform
version: 1.0.0
dependencies:
  - {name: storage, version: 1.0.0, alias: event-store, condition: global.eventStore.enabled}

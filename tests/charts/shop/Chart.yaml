apiVersion: v2
name: shop
version: 1.0.0
dependencies:
  - {name: store, version: 2.0.0, alias: orders, condition: orders.enabled}
  - {name: store, version: 2.0.0, alias: archive, tags: [extras]}

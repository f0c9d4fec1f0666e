global:
  registry: registry.example
tags:
  extras: false
orders:
  enabled: true
  members: 3

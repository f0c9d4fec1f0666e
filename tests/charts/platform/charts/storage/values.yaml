operator:
  enabled: true

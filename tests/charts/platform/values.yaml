global:
  eventStore:
    enabled: false

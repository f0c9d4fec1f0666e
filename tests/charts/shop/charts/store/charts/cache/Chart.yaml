apiVersion: v2
name: cache
version: 0.3.0

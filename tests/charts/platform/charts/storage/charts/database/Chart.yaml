apiVersion: v2
name: database
version: 1.21.1

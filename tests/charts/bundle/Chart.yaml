apiVersion: v2
name: bundle
description: An application that bundles its database and the operator, for the planner's tests
version: 1.0.0
dependencies:
  - {name: operator, version: 1.21.1, repository: ""}
  - {name: database, version: 1.21.1, repository: ""}

apiVersion: v2
name: deployment
description: A game server with Defilade as its sidecar, in a Deployment
version: 0.2.0
dependencies:
  - {name: defilade, version: 0.2.0, repository: "file://../.."}

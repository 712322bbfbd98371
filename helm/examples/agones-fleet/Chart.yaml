apiVersion: v2
name: agones-fleet
description: A game server with Defilade as its sidecar, in an Agones Fleet
version: 0.2.0
dependencies:
  - {name: defilade, version: 0.2.0, repository: "file://../.."}

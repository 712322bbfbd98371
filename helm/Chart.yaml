apiVersion: v2
name: defilade
description: Runs the rules of a cover shooter, as a shared service or as a game server's sidecar
type: application
version: 0.2.0
appVersion: 0.2.0
# For native sidecars, and a preStop hook that needs no shell.
kubeVersion: ">=1.30.0-0"

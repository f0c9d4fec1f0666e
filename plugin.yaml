# Makes a clone of this repository a plugin for Helm 3 and 4. scripts/package derives the built plugin from this file.
name: belay
version: 0.2.0
usage: Judge, plan and climb upgrades of databases
description: Says what a release will do to the databases you run on Kubernetes, finds the safe way there, and climbs it.
command: $HELM_PLUGIN_DIR/build/belay
hooks:
  install: '"$HELM_PLUGIN_DIR/scripts/build"'
  update: '"$HELM_PLUGIN_DIR/scripts/build"'

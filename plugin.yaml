# Makes a clone of this repository a plugin for Helm 3 and 4. scripts/package derives the built plugin from this file.
name: belay
version: 0.2.0
usage: Judge, plan and apply upgrades of databases
description: Says what a release will do to the databases you run on Kubernetes, plans a safe upgrade, and applies it.
command: $HELM_PLUGIN_DIR/build/belay
hooks:
  install: '"$HELM_PLUGIN_DIR/scripts/build"'
  update: '"$HELM_PLUGIN_DIR/scripts/build"'

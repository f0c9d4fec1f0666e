# What belay knows of the files and settings of deployment tools. src/source reads it.

# The inputs of tools that belay cannot run, or that nothing in the repository gives to Helm or helmfile. A change to one
# is not judged. `name` is a glob, and `content` a regular expression that the file must hold. The first match counts.
foreignInputs:
  - {tool: Jsonnet, name: "*.jsonnet"}
  - {tool: Jsonnet, name: "*.libsonnet"}
  - {tool: Jsonnet, name: "jsonnetfile*.json"}
  - {tool: CUE, name: "*.cue"}
  - {tool: KCL, name: "*.k"}
  - {tool: Pkl, name: "*.pkl"}
  - {tool: Dhall, name: "*.dhall"}
  - {tool: Fleet, name: "fleet.y*ml"}
  - {tool: ytt, name: "*.y*ml", content: '(?m)^#@'}
  - tool: Jinja
    name: "*.j2"
    content: '(?m)^kind: (StatefulSet|PersistentVolumeClaim|HelmRelease|Application|Cluster)\s'
  - tool: Terraform
    name: "*.tf"
    content: 'resource "(helm_release|kube(rnetes|ctl)_manifest|kubernetes_(stateful_set|persistent_volume)\w*)"'
  - {tool: Helm, name: "*values*.y*ml"}
  - {tool: helmfile, name: "*.gotmpl"}

# Where a kustomization, or the configuration of a built-in plugin, names a file.
kustomizeFileFields:
  - crds[]
  - configurations[]
  - openapi.path
  - patches[].path
  - patchesJson6902[].path
  - patchesStrategicMerge[]
  - replacements[].path
  - configMapGenerator[].files[]
  - configMapGenerator[].envs[]
  - configMapGenerator[].env
  - secretGenerator[].files[]
  - secretGenerator[].envs[]
  - secretGenerator[].env
  - path
  - paths[]
  - files[]
  - envs[]
  - env
  - targetFilePath
  - patches[]

# The generators of an Argo CD ApplicationSet that belay cannot run, each with what it needs.
generatorNeeds:
  clusters: the clusters that Argo CD knows
  clusterDecisionResource: a resource in Argo CD's cluster
  plugin: the plugin's service
  pullRequest: the git host's list of pull requests
  scmProvider: the git host's list of repositories

format: 1
name: etcd
source: https://etcd.io/docs/latest/upgrades/
images:
  - {names: [etcd]}
  - {names: ["bitnami*/etcd", "etcd:*-debian-*-r*"], data: /bitnami/etcd/data, releases: []}
releases: {"3.2.32": "2021-03-28", "3.3.27": "2021-10-15", "3.4.45": "2026-06-01", "3.5.33": "2027-07-08",
           "3.6.14": open, "3.7.1": open}
stops:
  - {to: "3.2", from: "3.1"}
  - {to: "3.3", from: "3.2"}
  - {to: "3.4", from: "3.3"}
  - {to: "3.5", from: "3.4"}
  - {to: "3.6", from: 3.5.32}
  - {to: "3.7", from: 3.6.11}
  - {to: "3.8", from: "3.7"}
downgrade: until-finalized
finalize:
  optional: true
  check: etcdctl endpoint status, whose storage version etcdctl downgrade enable lowers
envPrefix: ^etcd_
dataSettings: [data_dir]
removed:
  - {since: "3.6", settings: [enable_v2=true, "enable_v2=", experimental_enable_v2v3]}
  - {since: "3.7", settings: ["experimental_*"], fix: Use the feature gate or flag that replaces it}
majority: true
leader: [{run: [etcdctl, endpoint, status], leads: "*B, true, *", follows: "*B, false, *"}]

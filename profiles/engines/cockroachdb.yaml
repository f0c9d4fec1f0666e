format: 1
name: CockroachDB
source: https://www.cockroachlabs.com/docs/stable/upgrade-cockroach-version
images:
  - {names: [cockroach], data: /cockroach/cockroach-data}
releases: {"21.1.21": "2022-11-18", "21.2.17": "2023-05-16", "22.1.22": "2023-11-24", "22.2.19": "2024-06-05",
           "23.1.30": "2024-11-15", "23.2.31": "2025-08-05", "24.1.32": "2025-11-20", "24.2.10": "2025-02-12",
           "24.3.34": "2026-05-18", "25.1.10": open, "25.2.22": "2026-11-12", "25.3.7": "2026-02-04",
           "25.4.14": "2027-05-03", "26.1.8": "2026-08-02", "26.2.5": "2027-10-27"}
stops:
  - {to: "21.2", from: "21.1"}
  - {to: "22.1", from: "21.2"}
  - {to: "22.2", from: "22.1"}
  - {to: "23.1", from: "22.2"}
  - {to: "23.2", from: "23.1"}
  - {to: "24.1", from: "23.2"}
  - {to: "24.2", from: "24.1"}
  - {to: "25.1", from: "24.3"}
  - {to: "25.3", from: "25.2"}
  - {to: "26.1", from: "25.4"}
  - {to: "26.3", from: "26.2"}
downgrade: until-finalized
finalize:
  check: SHOW CLUSTER SETTING version
  action: "Wait until SHOW CLUSTER SETTING version gives {series}; if it does not, RESET CLUSTER SETTING cluster.preserve_downgrade_option"
keptPasswords: [COCKROACH_PASSWORD]
majority: true
leaving: {action: Run cockroach node decommission for each node that goes}

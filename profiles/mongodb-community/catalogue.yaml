# From the tags of both operators, with the helper images that each one's chart sets. The vendor has no matrix.
format: 1
releases:
  - {version: 0.7.0, agent: 10.29.0.6830-1, probe: 1.0.4, hook: 1.0.2}
  - {version: 0.7.1, agent: 11.0.5.6963-1, probe: 1.0.4, hook: 1.0.2}
  - {version: 0.7.2, agent: 11.0.5.6963-1, probe: 1.0.6, hook: 1.0.3}
  - {version: 0.7.3, agent: 11.12.0.7388-1, probe: 1.0.8, hook: 1.0.4}
  - {version: 0.7.4, agent: 11.12.0.7388-1, probe: 1.0.9, hook: 1.0.4}
  - {version: 0.7.5, agent: 11.12.0.7388-1, probe: 1.0.9, hook: 1.0.4}
  - {version: 0.7.6, agent: 12.0.10.7591-1, probe: 1.0.11, hook: 1.0.5}
  - {version: 0.7.7, agent: 12.0.15.7646-1, probe: 1.0.12, hook: 1.0.6}
  - {version: 0.7.8, agent: 12.0.15.7646-1, probe: 1.0.12, hook: 1.0.6}
  - {version: 0.7.9, agent: 12.0.15.7646-1, probe: 1.0.13, hook: 1.0.6}
  - {version: 0.8.0, agent: 12.0.21.7698-1, probe: 1.0.14, hook: 1.0.7}
  - {version: 0.8.1, agent: 12.0.24.7719-1, probe: 1.0.15, hook: 1.0.7}
  - {version: 0.8.2, agent: 12.0.25.7724-1, probe: 1.0.15, hook: 1.0.7}
  - {version: 0.8.3, agent: 12.0.25.7724-1, probe: 1.0.17, hook: 1.0.8}
  - {version: 0.9.0, agent: 107.0.0.8465-1, probe: 1.0.17, hook: 1.0.8}
  - {version: 0.10.0, agent: 107.0.1.8507-1, probe: 1.0.19, hook: 1.0.8}
  - {version: 0.11.0, agent: 107.0.7.8596-1, probe: 1.0.20, hook: 1.0.9}
  - {version: 0.12.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 0.13.0, agent: 108.0.6.8796-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.0.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.0.1, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.1.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.2.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.3.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.4.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.5.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.6.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.6.1, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.7.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.8.0, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.8.1, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.9.0, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.9.1, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.10.0, agent: 108.0.25.9029-1, probe: 1.0.24, hook: 1.0.10}
builds:
  # The first build of each series without CVE-2025-14847; 4.2 has none.
  mongod: [4.2.24, 4.4.30, 5.0.32, 6.0.27, 7.0.28, 8.0.17]
data:
  # Releases whose own code changes every pod, whatever images it is given.
  podChanges: [0.7.1, 0.7.3, 0.7.6, 0.7.9, 0.8.3, 0.10.0, 1.0.0, 1.1.0, 1.3.0]

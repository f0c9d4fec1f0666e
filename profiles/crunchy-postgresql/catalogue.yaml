format: 1
date: "2026-08-22"
# A release certifies the majors that its CRD takes. `images` are the defaults of its chart.
releases:
  - version: 5.1.0
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.2-1', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.2-3.1-1',
       postgres_13: 'crunchy-postgres:ubi8-13.6-1', postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.6-3.1-1',
       pgadmin: 'crunchy-pgadmin4:ubi8-4.30-0', pgbackrest: 'crunchy-pgbackrest:ubi8-2.38-0',
       pgbouncer: 'crunchy-pgbouncer:ubi8-1.16-2', pgexporter: 'crunchy-postgres-exporter:ubi8-5.1.0-0',
       pgupgrade: 'crunchy-upgrade:ubi8-5.1.0-0'}
  - version: 5.1.1
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.3-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.3-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.3-3.2-0', postgres_13: 'crunchy-postgres:ubi8-13.7-0',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.7-3.0-0',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.7-3.1-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-1',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.38-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.16-3',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.1.1-0', pgupgrade: 'crunchy-upgrade:ubi8-5.1.1-0'}
  - version: 5.1.2
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.4-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.4-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.4-3.2-0', postgres_13: 'crunchy-postgres:ubi8-13.7-1',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.7-3.0-1',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.7-3.1-1', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-2',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.38-2', pgbouncer: 'crunchy-pgbouncer:ubi8-1.16-4',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.1.2-0', pgupgrade: 'crunchy-upgrade:ubi8-5.1.2-0'}
  - version: 5.1.3
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.5-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.5-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.5-3.2-0', postgres_13: 'crunchy-postgres:ubi8-13.8-0',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.8-3.0-0',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.8-3.1-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-3',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.40-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.17-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.1.3-0', pgupgrade: 'crunchy-upgrade:ubi8-5.1.3-0'}
  - version: 5.2.0
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.5-1', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.5-3.1-1',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.5-3.2-1', postgres_13: 'crunchy-postgres:ubi8-13.8-1',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.8-3.0-1',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.8-3.1-1', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-4',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.40-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.17-1',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.2.0-0', pgupgrade: 'crunchy-upgrade:ubi8-5.2.0-0'}
  - version: 5.2.1
    certifies: {postgres: ['10', '11', '12', '13', '14'], postgresVersion: ['10', '11', '12', '13', '14']}
    images: {postgres_14: 'crunchy-postgres:ubi8-14.6-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.6-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.6-3.2-0', postgres_13: 'crunchy-postgres:ubi8-13.9-0',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.9-3.0-0',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.9-3.1-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-6',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.41-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.17-3',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.2.1-0', pgupgrade: 'crunchy-upgrade:ubi8-5.2.1-0'}
  - version: 5.3.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.1-0', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.1-3.3-0',
       postgres_14: 'crunchy-postgres:ubi8-14.6-2', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.6-3.1-2',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.6-3.2-2',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.6-3.3-2', postgres_13: 'crunchy-postgres:ubi8-13.9-2',
       postgres_13_gis_3.0: 'crunchy-postgres-gis:ubi8-13.9-3.0-2',
       postgres_13_gis_3.1: 'crunchy-postgres-gis:ubi8-13.9-3.1-2', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-8',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.41-2', pgbouncer: 'crunchy-pgbouncer:ubi8-1.17-5',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.3.0-0', pgupgrade: 'crunchy-upgrade:ubi8-5.3.0-0'}
  - version: 5.3.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.2-0', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.2-3.3-0',
       postgres_14: 'crunchy-postgres:ubi8-14.7-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.7-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.7-3.2-0',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.7-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-10',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.41-4', pgbouncer: 'crunchy-pgbouncer:ubi8-1.18-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.3.1-0', pgupgrade: 'crunchy-upgrade:ubi8-5.3.1-0'}
  - version: 5.3.2
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.3-0', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.3-3.3-0',
       postgres_14: 'crunchy-postgres:ubi8-14.8-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.8-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.8-3.2-0',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.8-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-13',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.45-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.19-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.3.2-0', pgupgrade: 'crunchy-upgrade:ubi8-5.3.2-0'}
  - version: 5.4.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.3-2', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.3-3.3-2',
       postgres_14: 'crunchy-postgres:ubi8-14.8-2', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.8-3.1-2',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.8-3.2-2',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.8-3.3-2', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-15',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.45-2', pgbouncer: 'crunchy-pgbouncer:ubi8-1.19-2',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.4.0-0', pgupgrade: 'crunchy-upgrade:ubi8-5.4.0-0'}
  - version: 5.4.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.3-3', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.3-3.3-3',
       postgres_14: 'crunchy-postgres:ubi8-14.8-3', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.8-3.1-3',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.8-3.2-3',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.8-3.3-3', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-16',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.45-3', pgbouncer: 'crunchy-pgbouncer:ubi8-1.19-3',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.4.1-0', pgupgrade: 'crunchy-upgrade:ubi8-5.4.1-0'}
  - version: 5.4.2
    certifies: {postgres: ['10', '11', '12', '13', '14', '15'], postgresVersion: ['10', '11', '12', '13', '14', '15']}
    images: {postgres_15: 'crunchy-postgres:ubi8-15.4-0', postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.4-3.3-0',
       postgres_14: 'crunchy-postgres:ubi8-14.9-0', postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.9-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.9-3.2-0',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.9-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-17',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.47-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.19-4',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.4.2-0', pgupgrade: 'crunchy-upgrade:ubi8-5.4.2-0'}
  - version: 5.4.3
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.0-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.0-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.0-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.4-1',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.4-3.3-1', postgres_14: 'crunchy-postgres:ubi8-14.9-1',
       postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.9-3.1-1',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.9-3.2-1',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.9-3.3-1', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-18',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.47-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.19-5',
       pgexporter: 'crunchy-postgres-exporter:ubi8-5.4.3-0', pgupgrade: 'crunchy-upgrade:ubi8-5.4.3-0'}
  - version: 5.5.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.1-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.1-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.1-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.5-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.5-3.3-0', postgres_14: 'crunchy-postgres:ubi8-14.10-0',
       postgres_14_gis_3.1: 'crunchy-postgres-gis:ubi8-14.10-3.1-0',
       postgres_14_gis_3.2: 'crunchy-postgres-gis:ubi8-14.10-3.2-0',
       postgres_14_gis_3.3: 'crunchy-postgres-gis:ubi8-14.10-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-19',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.47-2', pgbouncer: 'crunchy-pgbouncer:ubi8-1.21-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-0', pgupgrade: 'crunchy-upgrade:ubi8-5.5.0-0'}
  - version: 5.5.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.2-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.2-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.2-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.6-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.6-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-22',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.49-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.21-3',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-3', pgupgrade: 'crunchy-upgrade:ubi8-5.5.1-0'}
  - version: 5.5.2
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.3-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.3-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.3-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.7-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.7-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-25',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.51-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.22-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-6', pgupgrade: 'crunchy-upgrade:ubi8-5.5.2-0'}
  - version: 5.6.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.3-1', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.3-3.4-1',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.3-3.3-1', postgres_15: 'crunchy-postgres:ubi8-15.7-1',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.7-3.3-1', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-26',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.51-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.22-1',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-7', pgupgrade: 'crunchy-upgrade:ubi8-5.6.0-0'}
  - version: 5.6.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16'], postgresVersion: ['10', '11', '12', '13', '14',
       '15', '16']}
    images: {postgres_16: 'crunchy-postgres:ubi8-16.4-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.4-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.4-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.8-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.8-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-29',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.52.1-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.22-4',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-10', pgupgrade: 'crunchy-upgrade:ubi8-5.6.1-0'}
  - version: 5.7.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi8-17.0-0', postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi8-17.0-3.4-0',
       postgres_16: 'crunchy-postgres:ubi8-16.4-2', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.4-3.4-2',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.4-3.3-2', postgres_15: 'crunchy-postgres:ubi8-15.8-2',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.8-3.3-2', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-31',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.53.1-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.23-0',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-12', pgupgrade: 'crunchy-upgrade:ubi8-5.7.0-0'}
  - version: 5.7.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi8-17.2-0', postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi8-17.2-3.4-0',
       postgres_16: 'crunchy-postgres:ubi8-16.6-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.6-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.6-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.10-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.10-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-32',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.53.1-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.23-1',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-13', pgupgrade: 'crunchy-upgrade:ubi8-5.7.1-0'}
  - version: 5.7.2
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi8-17.2-1', postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi8-17.2-3.4-1',
       postgres_16: 'crunchy-postgres:ubi8-16.6-1', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.6-3.4-1',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.6-3.3-1', postgres_15: 'crunchy-postgres:ubi8-15.10-1',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.10-3.3-1', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-33',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.54.0-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.23-2',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.15.0-14', pgupgrade: 'crunchy-upgrade:ubi8-5.7.2-0'}
  - version: 5.7.3
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi8-17.2-2', postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi8-17.2-3.4-2',
       postgres_16: 'crunchy-postgres:ubi8-16.6-2', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.6-3.4-2',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.6-3.3-2', postgres_15: 'crunchy-postgres:ubi8-15.10-2',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.10-3.3-2', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-34',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.54.1-0', pgbouncer: 'crunchy-pgbouncer:ubi8-1.23-3',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.16.0-0', pgupgrade: 'crunchy-upgrade:ubi8-5.7.3-0'}
  - version: 5.7.4
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi8-17.4-0', postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi8-17.4-3.4-0',
       postgres_16: 'crunchy-postgres:ubi8-16.8-0', postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi8-16.8-3.4-0',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi8-16.8-3.3-0', postgres_15: 'crunchy-postgres:ubi8-15.12-0',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi8-15.12-3.3-0', pgadmin: 'crunchy-pgadmin4:ubi8-4.30-35',
       pgbackrest: 'crunchy-pgbackrest:ubi8-2.54.1-1', pgbouncer: 'crunchy-pgbouncer:ubi8-1.23-4',
       pgexporter: 'crunchy-postgres-exporter:ubi8-0.16.0-1', pgupgrade: 'crunchy-upgrade:ubi8-5.7.4-0'}
  - version: 5.7.9
    certifies: {postgres: ['10', '11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['10', '11', '12', '13',
       '14', '15', '16', '17']}
  - version: 5.8.0
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['11', '12', '13', '14', '15',
       '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi9-17.4-2513',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.4-3.5-2513',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.4-3.4-2513', postgres_16: 'crunchy-postgres:ubi9-16.8-2513',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.8-3.4-2513',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.8-3.3-2513',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.54.2-2513', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2513',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.16.0-2513', pgupgrade: 'crunchy-upgrade:ubi9-17.4-2513',
       collector: 'postgres-operator:ubi9-5.8.0-0'}
  - version: 5.8.1
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['11', '12', '13', '14', '15',
       '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi9-17.4-2516',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.4-3.5-2516',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.4-3.4-2516', postgres_16: 'crunchy-postgres:ubi9-16.8-2516',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.8-3.4-2516',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.8-3.3-2516',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.54.2-2516', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2516',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.17.1-2516', pgupgrade: 'crunchy-upgrade:ubi9-17.4-2516',
       collector: 'postgres-operator:ubi9-5.8.1-0'}
  - version: 5.8.2
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['11', '12', '13', '14', '15',
       '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi9-17.5-2520',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.5-3.5-2520',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.5-3.4-2520', postgres_16: 'crunchy-postgres:ubi9-16.9-2520',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.9-3.4-2520',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.9-3.3-2520',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.54.2-2520', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2520',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.17.1-2520', pgupgrade: 'crunchy-upgrade:ubi9-17.5-2520',
       collector: 'postgres-operator:ubi9-5.8.2-0'}
  - version: 5.8.3
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17'], postgresVersion: ['11', '12', '13', '14', '15',
       '16', '17']}
    images: {postgres_17: 'crunchy-postgres:ubi9-17.6-2534',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.6-3.5-2534',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.6-3.4-2534', postgres_16: 'crunchy-postgres:ubi9-16.10-2534',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.10-3.4-2534',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.10-3.3-2534',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.56.0-2534', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2534',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.17.1-2534', pgupgrade: 'crunchy-upgrade:ubi9-17.6-2534',
       collector: 'postgres-operator:ubi9-5.8.3-0'}
  - version: 5.8.4
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
    images: {postgres_18: 'crunchy-postgres:ubi9-18.0-2542',
       postgres_18_gis_3.6: 'crunchy-postgres-gis:ubi9-18.0-3.6-2542', postgres_17: 'crunchy-postgres:ubi9-17.6-2542',
       postgres_17_gis_3.6: 'crunchy-postgres-gis:ubi9-17.6-3.6-2542',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.6-3.5-2542',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.6-3.4-2542', postgres_16: 'crunchy-postgres:ubi9-16.10-2542',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.10-3.4-2542',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.10-3.3-2542',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.56.0-2542', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2542',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.17.1-2542', pgupgrade: 'crunchy-upgrade:ubi9-18.0-2542',
       collector: 'postgres-operator:ubi9-5.8.4-0'}
  - version: 5.8.5
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
    images: {postgres_18: 'crunchy-postgres:ubi9-18.1-2547',
       postgres_18_gis_3.6: 'crunchy-postgres-gis:ubi9-18.1-3.6-2547', postgres_17: 'crunchy-postgres:ubi9-17.7-2547',
       postgres_17_gis_3.6: 'crunchy-postgres-gis:ubi9-17.7-3.6-2547',
       postgres_17_gis_3.5: 'crunchy-postgres-gis:ubi9-17.7-3.5-2547',
       postgres_17_gis_3.4: 'crunchy-postgres-gis:ubi9-17.7-3.4-2547', postgres_16: 'crunchy-postgres:ubi9-16.11-2547',
       postgres_16_gis_3.4: 'crunchy-postgres-gis:ubi9-16.11-3.4-2547',
       postgres_16_gis_3.3: 'crunchy-postgres-gis:ubi9-16.11-3.3-2547', postgres_15: 'crunchy-postgres:ubi9-15.15-2547',
       postgres_15_gis_3.3: 'crunchy-postgres-gis:ubi9-15.15-3.3-2547',
       pgbackrest: 'crunchy-pgbackrest:ubi9-2.56.0-2547', pgbouncer: 'crunchy-pgbouncer:ubi9-1.24-2547',
       pgexporter: 'crunchy-postgres-exporter:ubi9-0.18.1-2547', pgupgrade: 'crunchy-upgrade:ubi9-18.1-2547',
       collector: 'postgres-operator:ubi9-5.8.5-0'}
  - version: 5.8.6
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 5.8.7
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 5.8.8
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 5.8.9
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 6.0.0
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 6.0.1
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 6.0.2
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
  - version: 6.0.3
    certifies: {postgres: ['11', '12', '13', '14', '15', '16', '17', '18'], postgresVersion: ['11', '12', '13', '14',
       '15', '16', '17', '18']}
builds:
  operator:
    - {version: 5.1.0, tag: ubi8-5.1.0-0}
    - {version: 5.1.1, tag: ubi8-5.1.1-0}
    - {version: 5.1.2, tag: ubi8-5.1.2-0}
    - {version: 5.1.3, tag: ubi8-5.1.3-0}
    - {version: 5.2.0, tag: ubi8-5.2.0-0}
    - {version: 5.2.1, tag: ubi8-5.2.1-0}
    - {version: 5.3.0, tag: ubi8-5.3.0-0}
    - {version: 5.3.1, tag: ubi8-5.3.1-0}
    - {version: 5.3.2, tag: ubi8-5.3.2-0}
    - {version: 5.4.0, tag: ubi8-5.4.0-0}
    - {version: 5.4.1, tag: ubi8-5.4.1-0}
    - {version: 5.4.2, tag: ubi8-5.4.2-0}
    - {version: 5.4.3, tag: ubi8-5.4.3-0}
    - {version: 5.5.0, tag: ubi8-5.5.0-0}
    - {version: 5.5.1, tag: ubi8-5.5.1-0}
    - {version: 5.5.2, tag: ubi8-5.5.2-0}
    - {version: 5.6.0, tag: ubi8-5.6.0-0}
    - {version: 5.6.1, tag: ubi8-5.6.1-0}
    - {version: 5.7.0, tag: ubi8-5.7.0-0}
    - {version: 5.7.1, tag: ubi8-5.7.1-0}
    - {version: 5.7.2, tag: ubi8-5.7.2-0}
    - {version: 5.7.3, tag: ubi8-5.7.3-0}
    - {version: 5.7.4, tag: ubi8-5.7.4-0}
    - {version: 5.7.9, tag: ubi8-5.7.9-0}
    - {version: 5.8.0, tag: ubi9-5.8.0-0}
    - {version: 5.8.1, tag: ubi9-5.8.1-0}
    - {version: 5.8.2, tag: ubi9-5.8.2-0}
    - {version: 5.8.3, tag: ubi9-5.8.3-0}
    - {version: 5.8.4, tag: ubi9-5.8.4-0}
    - {version: 5.8.5, tag: ubi9-5.8.5-0}
    - {version: 5.8.6, tag: ubi9-5.8.6-0}
    - {version: 5.8.7, tag: ubi9-5.8.7-0}
    - {version: 5.8.8, tag: ubi9-5.8.8-0}
    - {version: 5.8.9, tag: ubi9-5.8.9-0}
    - {version: 6.0.0, tag: ubi9-6.0.0-0}
    - {version: 6.0.1, tag: ubi9-6.0.1-0}
    - {version: 6.0.2, tag: ubi9-6.0.2-0}
    - {version: 6.0.3, tag: ubi9-6.0.3-0}
  postgres:
    - {version: "13.6", tag: ubi8-13.6-1}
    - {version: "13.7", tag: ubi8-13.7-1}
    - {version: "13.8", tag: ubi8-13.8-1}
    - {version: "13.9", tag: ubi8-13.9-2}
    - {version: "14.2", tag: ubi8-14.2-1}
    - {version: "14.3", tag: ubi8-14.3-0}
    - {version: "14.4", tag: ubi8-14.4-0}
    - {version: "14.5", tag: ubi8-14.5-1}
    - {version: "14.6", tag: ubi8-14.6-2}
    - {version: "14.7", tag: ubi8-14.7-0}
    - {version: "14.8", tag: ubi8-14.8-3}
    - {version: "14.9", tag: ubi8-14.9-1}
    - {version: "14.10", tag: ubi8-14.10-0}
    - {version: "15.1", tag: ubi8-15.1-0}
    - {version: "15.2", tag: ubi8-15.2-0}
    - {version: "15.3", tag: ubi8-15.3-3}
    - {version: "15.4", tag: ubi8-15.4-1}
    - {version: "15.5", tag: ubi8-15.5-0}
    - {version: "15.6", tag: ubi8-15.6-0}
    - {version: "15.7", tag: ubi8-15.7-1}
    - {version: "15.8", tag: ubi8-15.8-2}
    - {version: "15.10", tag: ubi8-15.10-2}
    - {version: "15.12", tag: ubi8-15.12-0}
    - {version: "15.14", tag: ubi8-15.14-2534}
    - {version: "15.15", tag: ubi9-15.15-2550}
    - {version: "15.17", tag: ubi9-15.17-2610}
    - {version: "15.18", tag: ubi9-15.18-2621}
    - {version: "15.19", tag: ubi9-15.19-2633}
    - {version: "16.0", tag: ubi8-16.0-0}
    - {version: "16.1", tag: ubi8-16.1-0}
    - {version: "16.2", tag: ubi8-16.2-0}
    - {version: "16.3", tag: ubi8-16.3-1}
    - {version: "16.4", tag: ubi8-16.4-2}
    - {version: "16.6", tag: ubi8-16.6-2}
    - {version: "16.8", tag: ubi9-16.8-2516}
    - {version: "16.9", tag: ubi9-16.9-2520}
    - {version: "16.10", tag: ubi9-16.10-2542}
    - {version: "16.11", tag: ubi9-16.11-2550}
    - {version: "16.13", tag: ubi9-16.13-2610}
    - {version: "16.14", tag: ubi9-16.14-2621}
    - {version: "16.15", tag: ubi9-16.15-2633}
    - {version: "17.0", tag: ubi8-17.0-0}
    - {version: "17.2", tag: ubi8-17.2-2}
    - {version: "17.4", tag: ubi9-17.4-2516}
    - {version: "17.5", tag: ubi9-17.5-2520}
    - {version: "17.6", tag: ubi9-17.6-2542}
    - {version: "17.7", tag: ubi9-17.7-2550}
    - {version: "17.9", tag: ubi9-17.9-2610}
    - {version: "17.10", tag: ubi9-17.10-2621}
    - {version: "17.11", tag: ubi9-17.11-2633}
    - {version: "18.0", tag: ubi9-18.0-2542}
    - {version: "18.1", tag: ubi9-18.1-2550}
    - {version: "18.3", tag: ubi9-18.3-2610}
    - {version: "18.4", tag: ubi9-18.4-2621}
    - {version: "18.6", tag: ubi9-18.6-2633}

data:
  hbaMethods: [trust, reject, scram-sha-256, md5, password, gss, sspi, ident, peer, ldap, radius, cert, pam, bsd, oauth]
  # The feature gates that the profile reads, each with the release from which it is on by default.
  alphaGates: {AppendCustomQueries: null, InstanceSidecars: "5.8", OpenTelemetryLogs: null, OpenTelemetryMetrics: null,
     PGBouncerSidecars: null, TablespaceVolumes: null, VolumeSnapshots: null}
  # The CRD refuses these under spec.config.parameters.
  reservedParameters: [archive_command, archive_mode, cluster_name, config_file, data_directory, external_pid_file,
     hba_file, hot_standby, ident_file, listen_addresses, log_file_mode, logging_collector, port, primary_conninfo,
     primary_slot_name, recovery_min_apply_delay, recovery_target, recovery_target_*, restore_command, ssl, ssl_*,
     synchronous_standby_names, unix_socket_*, wal_log_hints]

# From https://github.com/CrunchyData/postgres-operator-examples, which held the chart up to 5.8.5.
charts:
  - name: pgo
    versions: [{0.3.0: 5.1.0}, {0.3.1: 5.1.1}, {0.3.2: 5.1.2}, {0.3.3: 5.1.3}, {0.6.0: 5.2.0}, 5.2.1, 5.3.0, 5.3.1,
       5.3.2, 5.4.0, 5.4.1, 5.4.2, 5.4.3, 5.5.0, 5.5.1, 5.5.2, 5.6.0, 5.6.1, 5.7.0, 5.7.1, 5.7.2, 5.7.3, 5.7.4, 5.8.0,
       5.8.1, 5.8.2, 5.8.3, 5.8.4, 5.8.5]
    let:
      registry: "'registry.developers.crunchydata.com/crunchydata/'"
      related: merge(release.images.transformMap(key, ref, {'image':registry + ref}), values.relatedImages)
    image: >-
      coalesce(values.controllerImages.cluster,
               registry + 'postgres-operator:' + (version.below('5.8') ? 'ubi8-' : 'ubi9-') + version + '-0')
    replicas: values.replicas
    env:
      PGO_NAMESPACE: ns
      PGO_TARGET_NAMESPACE: "values.singleNamespace ? ns : null"
      PGO_FEATURE_GATES: values.features.transformList(gate, state, gate + '=' + string(state)).join(',')
    extraEnv: >-
      (empty(values.envOverride)
        ? related.transformList(key, entry, {'name': 'RELATED_IMAGE_' + key.upperAscii(), 'value': entry.image})
        : values.envOverride) + values.extraEnv

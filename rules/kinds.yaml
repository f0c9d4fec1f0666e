# What belay knows of the kinds and operators that no profile covers. src/judge/account reads it, and docs/judging.md
# explains it. A profile always outranks this file.
#
# A kind is written KIND.GROUP, or KIND alone in the core group. Kinds, groups and images are globs.

# Families of rules cover these, or profiles look them up.
judged:
  - ConfigMap
  - Secret
  - Service
  - ServiceAccount
  - PersistentVolumeClaim
  - Namespace
  - NetworkPolicy.networking.k8s.io
  - CustomResourceDefinition.apiextensions.k8s.io
  - "*ImageCatalog.postgresql.cnpg.io"

# These can neither lose a datastore's data nor stop its pods, whatever they point at.
harmless:
  # Monitoring and dashboards.
  - "*.monitoring.coreos.com"
  - "*.monitoring.googleapis.com"
  - "*.monitoring.grafana.com"
  - "*.integreatly.org"
  - "*.opentelemetry.io"
  - "*.datadoghq.com"
  - "*.perses.dev"
  - "*.logging.banzaicloud.io"
  - VM*Scrape.operator.victoriametrics.com
  - VMRule.operator.victoriametrics.com
  - VMProbe.operator.victoriametrics.com
  # Routes from outside the cluster.
  - Ingress.*
  - HTTPRoute.gateway.networking.k8s.io
  - GRPCRoute.gateway.networking.k8s.io
  - Route.route.openshift.io
  - DNSEndpoint.externaldns.k8s.io
  # Kubernetes' own records and limits.
  - Pod
  - Event
  - Event.events.k8s.io
  - Endpoints
  - EndpointSlice.discovery.k8s.io
  - Lease.coordination.k8s.io
  - ControllerRevision.apps
  - PodDisruptionBudget.policy
  - "*.admissionregistration.k8s.io"
  - "*.metrics.k8s.io"
  # When backups are taken.
  - ScheduledBackup.*
  - "*BackupSchedule.*"
  - Schedule.velero.io
  - Schedule.k8up.io
  - RecurringJob.longhorn.io
  - ReplicationSource.volsync.backube
  # Clients and tools that keep nothing themselves.
  - "*.kibana.k8s.elastic.co"
  - "*.beat.k8s.elastic.co"
  - "*.agent.k8s.elastic.co"
  - "*.apm.k8s.elastic.co"
  - KafkaBridge.kafka.strimzi.io
  - KafkaConnect.kafka.strimzi.io
  - KafkaConnector.kafka.strimzi.io
  - PGAdmin.postgres-operator.crunchydata.com
  - TidbMonitor.pingcap.com
  - TidbDashboard.pingcap.com
  - ScyllaDBMonitoring.scylla.scylladb.com

# A new one of these adds to a datastore, and takes nothing from it.
harmlessWhenAdded:
  - "*Backup.*"
  - "*User.*"
  - "*Role.*"
  - "*Topic.*"
  - Database.*
  - Grant.*
  - Connection.*
  - Publication.postgresql.cnpg.io
  - Queue.rabbitmq.com
  - Exchange.rabbitmq.com
  - Binding.rabbitmq.com
  - Vhost.rabbitmq.com
  - "*Permission.rabbitmq.com"
  - "*.snapshot.storage.k8s.io"
  - "*.storage.k8s.io"
  - "*.cert-manager.io"
  - PersistentVolume
  - PriorityClass.scheduling.k8s.io

# A new one of these overwrites data, even if the datastore that it names is not in sight.
restores: ["*Restore.*", "*RestoreJob.*", "RestoreSession.*"]

# Fields whose edit does nothing to a datastore.
harmlessFields:
  ExternalSecret.external-secrets.io: [spec.refreshInterval]
  Certificate.cert-manager.io: [spec.duration, spec.renewBefore, spec.renewBeforePercentage, spec.revisionHistoryLimit, spec.secretTemplate]
  PhysicalBackup.k8s.mariadb.com: [spec.schedule]
  StorageClass.storage.k8s.io: [allowVolumeExpansion]
  PriorityClass.scheduling.k8s.io: [description]
  PersistentVolume: [spec.capacity, spec.persistentVolumeReclaimPolicy]
  HelmRelease.helm.toolkit.fluxcd.io: &flux-timing [spec.interval, spec.retryInterval, spec.timeout, spec.dependsOn]
  "*.source.toolkit.fluxcd.io": *flux-timing
  Kustomization.kustomize.toolkit.fluxcd.io: *flux-timing
  Application.argoproj.io: [spec.info, spec.revisionHistoryLimit, spec.syncPolicy.retry]

# Kinds that a controller turns into a Secret, and where they name it. Without that field it has the object's name.
makeSecrets:
  ExternalSecret.external-secrets.io: spec.target.name
  SealedSecret.bitnami.com: spec.template.metadata.name
  Certificate.cert-manager.io: spec.secretName
  Vault*Secret.secrets.hashicorp.com: spec.destination.name
  OnePasswordItem.onepassword.com: metadata.name
  InfisicalSecret.secrets.infisical.com: spec.managedSecretReference.secretName

# Kinds that install a package which belay does not render, and where they name it.
installers:
  HelmChart.helm.cattle.io: spec.chart
  HelmChartConfig.helm.cattle.io: metadata.name
  Subscription.operators.coreos.com: spec.name
  ClusterExtension.olm.operatorframework.io: spec.source.catalog.packageName
  Release.helm.crossplane.io: spec.forProvider.chart.name

# The packages among those that hold data.
dataPackages: [
  "*postgres*", "*cloudnative-pg*", "*cnpg*", "*mysql*", "*mariadb*", "*mongo*", "*percona*", "*psmdb*", "*pxc*", "*redis*",
  "*valkey*", "*kafka*", "*strimzi*", "*amq-streams*", "*rabbitmq*", "*elastic*", "*opensearch*", "*clickhouse*",
  "*cassandra*", "*k8ssandra*", "*scylla*", "*cockroach*", "*tidb*", "*vitess*", "*zookeeper*", "*etcd*", "*minio*",
  "*rook*", "*longhorn*", "*stackgres*", "*kubedb*", "*couch*", "*influx*", "*neo4j*"]

# API groups whose resources hold data, or decide what happens to it.
dataGroups:
  # Storage.
  - "*.rook.io"
  - objectbucket.io
  - longhorn.io
  - "*.min.io"
  - "*openebs.io"
  - piraeus.io
  - "*.libopenstorage.org"
  - seaweed.seaweedfs.com
  # PostgreSQL.
  - "*.cnpg.io"
  - postgresql.k8s.enterprisedb.io
  - acid.zalan.do
  - postgres-operator.crunchydata.com
  - stackgres.io
  - kubegres.reactive-tech.io
  # MySQL.
  - "*.percona.com"
  - "*.mariadb.com"
  - mariadb.mmontes.io
  - moco.cybozu.com
  - mysql.oracle.com
  - mysql.presslabs.org
  - planetscale.com
  - "*pingcap.com"
  # Other databases.
  - database.oracle.com
  - crdb.cockroachlabs.com
  - "*yugabyte.*"
  - "*kubedb.com"
  - "*.kubeblocks.io"
  - "*mongodb.com"
  - "*k8ssandra.io"
  - cassandra.datastax.com
  - scylla.scylladb.com
  - couchbase.com
  - "*.arangodb.com"
  - apps.foundationdb.org
  - asdb.aerospike.com
  - "*.altinity.com"
  - clickhouse.com
  - druid.apache.org
  - starrocks.com
  - milvus.io
  - "etcd.*"
  - zookeeper.pravega.io
  # Caches.
  - databases.spotahome.com
  - "*.opstreelabs.in"
  - app.redislabs.com
  - dragonflydb.io
  - hazelcast.com
  - infinispan.org
  # Search and messaging.
  - elasticsearch.k8s.elastic.co
  - opensearch.opster.io
  - opensearch.org
  - solr.apache.org
  - kafka.strimzi.io
  - kafka.banzaicloud.io
  - platform.confluent.io
  - cluster.redpanda.com
  - rabbitmq.com
  - jetstream.nats.io
  - apps.emqx.io
  - broker.amq.io
  # Crossplane, and AWS Controllers for Kubernetes.
  - "*.sql.*crossplane.io"
  - database.*.crossplane.io
  - cache.*.crossplane.io
  - storage.*.crossplane.io
  - rds.*
  - docdb.*
  - dynamodb.*
  - elasticache.*
  - memorydb.*
  - neptune.*
  - redshift.*
  - keyspaces.*
  - opensearch*.aws*
  - kafka.aws.*
  - kafka.services.k8s.aws
  - s3.*
  - efs.*
  # Google Cloud: Crossplane and Config Connector.
  - sql.gcp.*
  - sql.cnrm.cloud.google.com
  - alloydb*
  - spanner.*
  - bigtable.*
  - bigquery.*
  - firestore.*
  - filestore.*
  - redis.gcp.*
  - redis.cnrm.cloud.google.com
  - storage.gcp.*
  - storage.cnrm.cloud.google.com
  # Azure: Crossplane and Azure Service Operator.
  - dbfor*.azure.*
  - sql.azure.*
  - cosmosdb.azure.*
  - documentdb.azure.*
  - cache.azure.*
  - storage.azure.*
  # Other hosted databases.
  - aiven.io

# The operators of such resources, by the end of the image's repository.
dataOperators:
  - rook/ceph
  - "*longhorn-manager"
  - minio/operator
  - piraeus-operator
  - "*postgres-operator"
  - spilo-operator
  - stackgres/operator
  - kubegres
  - mariadb-operator*
  - cybozu-go/moco
  - mysql/community-operator
  - mysql/enterprise-operator
  - "*mysql-operator"
  - vitess-operator
  - tidb-operator
  - cockroach*-operator*
  - yugabyte*-operator
  - kubedb/operator
  - kubedb-provisioner
  - kubedb-ops-manager
  - kubeblocks
  - mongodb-enterprise-operator*
  - k8ssandra-operator
  - cass-operator
  - scylla-operator
  - couchbase/operator
  - kube-arangodb
  - fdb-kubernetes-operator
  - aerospike-kubernetes-operator
  - druid-operator
  - milvus-operator
  - etcd-operator
  - redis-operator
  - valkey-operator
  - redislabs/operator
  - dragonflydb/operator
  - hazelcast-platform-operator
  - infinispan/operator
  - opensearch-operator
  - solr-operator
  - kafka-operator
  - confluent-operator
  - redpanda-operator
  - emqx-operator*

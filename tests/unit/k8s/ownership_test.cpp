#include "k8s/ownership.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"

namespace belay {
namespace {

Object live_claim(const std::string& metadata) {
  return Object(read_document(
      "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {uid: u, namespace: db, " + metadata + "}}", "f"));
}

TEST(Ownership, AClaimWithADeployersMarkIsTheDeployers) {
  for (const std::string mark :
       {"labels: {kustomize.toolkit.fluxcd.io/name: apps}", "annotations: {argocd.argoproj.io/tracking-id: 'shop:/x'}",
        "annotations: {meta.helm.sh/release-name: shop}", "managedFields: [{manager: argocd-controller}]"}) {
    EXPECT_FALSE(is_controlled(live_claim("name: data-pg-16, " + mark))) << mark;
    EXPECT_FALSE(is_controlled(live_claim("name: data, ownerReferences: [{name: o}], " + mark))) << mark;
    EXPECT_TRUE(is_controlled(live_claim("name: data, ownerReferences: [{controller: true}], " + mark))) << mark;
  }
}

TEST(Ownership, AStatefulSetsClaimIsNamedForTemplateSetAndOrdinal) {
  EXPECT_TRUE(is_controlled(live_claim("name: data-pg-0, labels: {app.kubernetes.io/instance: pg}")));
  EXPECT_FALSE(is_controlled(live_claim("name: pgdata-16")));
  EXPECT_FALSE(is_controlled(live_claim("name: data-pg-old")));
}

TEST(Ownership, ABoundVolumeIsItsProvisionersUnlessADeployerMarkedIt) {
  const auto volume = [](const std::string& metadata) {
    return Object(read_document(
        "{apiVersion: v1, kind: PersistentVolume, spec: {claimRef: {name: data}}, metadata: {" + metadata + "}}", "f"));
  };
  EXPECT_TRUE(is_controlled(volume("name: pv, uid: u")));
  EXPECT_FALSE(is_controlled(volume("name: pv, uid: u, annotations: {meta.helm.sh/release-name: shop}")));
  EXPECT_FALSE(is_controlled(volume("name: pv")));
}

TEST(Ownership, AMarkIsInheritedOnlyFromATemplateThatHasIt) {
  const Inventory inventory(Manifests{.objects = {Object(read_document(R"(
    {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: pg, namespace: db}, spec: {volumeClaimTemplates: [
      {metadata: {name: data, labels: {argocd.argoproj.io/instance: shop}}}, {metadata: {name: wal}}]}})",
                                                                       "f"))}});
  EXPECT_TRUE(inherits_deployer_mark(live_claim("name: data-pg-0"), inventory));
  EXPECT_FALSE(inherits_deployer_mark(live_claim("name: wal-pg-0"), inventory));
  EXPECT_FALSE(inherits_deployer_mark(live_claim("name: data-other-0"), inventory));
}

TEST(Inventory, ACustomKindWithABuiltInNameKeepsItsNamespace) {
  const auto node_of = [](const std::string& api_version) {
    return Object(
        read_document("{apiVersion: " + api_version + ", kind: Node, metadata: {name: n1, namespace: db}}", "f"));
  };
  const Inventory inventory(Manifests{.objects = {node_of("v1"), node_of("example.com/v1")}});
  EXPECT_EQ(inventory.objects()[0].ns(), "");
  EXPECT_EQ(inventory.objects()[1].ns(), "db");
}

}  // namespace
}  // namespace belay

#include "base/redact.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Redact, KnowsASecretByItsKey) {
  for (const auto* key : {"POSTGRES_PASSWORD", "apiKey", "tls.key", "KEY_ID", "spec.keys[0]", "keyfile", "auth"}) {
    EXPECT_TRUE(is_secret_key(key)) << key;
  }
  for (const auto* key : {"replicas", "keycloak", "image.tag"}) {
    EXPECT_FALSE(is_secret_key(key)) << key;
  }
}

TEST(Redact, MasksTheLoginAndQueryOfAUrl) {
  EXPECT_TRUE(may_hold_secret("url: postgres://app:hunter2@db/shop"));
  EXPECT_EQ(without_passwords("https://app:hunter2@example.com/a?sig=1"), "https://***@example.com/a?***");
}

TEST(Redact, MasksASecretButNotAPathThatHasTheSameWord) {
  EXPECT_EQ(without_secret("at (shop/templates/shop.yaml:3:4): <.Values.shop.user>: bad shop", "shop"),
            "at (shop/templates/shop.yaml:3:4): <.Values.shop.user>: bad ***");
  EXPECT_EQ(without_secret("- at '/auth/password': 'password' is short", "password"),
            "- at '/auth/password': '***' is short");
  EXPECT_EQ(without_secret("bad a/templates/b", "a/templates/b"), "bad ***");
}

}  // namespace
}  // namespace belay

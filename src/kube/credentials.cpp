#include "kube/credentials.hpp"

#include <unistd.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "kube/request.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::kube {
namespace {

// The kubelet replaces a mounted token well before it expires.
constexpr std::chrono::minutes token_file_life{1};

std::string header(std::string_view name, std::string_view value) {
  if (value.find_first_of("\r\n") != std::string_view::npos) {
    throw Error("the credentials for the {} header hold a line break", name);
  }
  return fmt::format("{}: {}", name, value);
}

std::string bearer(std::string_view token) { return header("Authorization", fmt::format("Bearer {}", trim(token))); }

system::Command plugin_command(const Config& config) {
  const Node& exec = config.user["exec"];
  const bool interactive = exec["interactiveMode"].text() != "Never" && ::isatty(STDIN_FILENO) == 1;
  if (exec["interactiveMode"].text() == "Always" && !interactive) {
    throw Error("it needs a terminal (interactiveMode: Always)");
  }
  Node spec = Node::map({{"interactive", interactive}});
  if (exec["provideClusterInfo"].is_true()) {
    spec = spec.with("cluster", Node::map({{"server", config.server},
                                           {"tls-server-name", config.server_name},
                                           {"insecure-skip-tls-verify", config.insecure},
                                           {"certificate-authority-data", encode_base64(config.authority)},
                                           {"proxy-url", config.proxy},
                                           {"config", config.exec_extension}}));
  }
  system::Command command{.arguments = {exec["command"].spelling()}, .shares_terminal = interactive};
  if (!interactive) {
    command.timeout = std::chrono::minutes(5);
  }
  for (const Node& argument : exec["args"].items()) {
    command.arguments.push_back(argument.spelling());
  }
  for (const Node& setting : exec["env"].items()) {
    command.environment.emplace_back(setting["name"].spelling(), setting["value"].spelling());
  }
  const Node info = Node::map({{"apiVersion", exec["apiVersion"]}, {"kind", "ExecCredential"}, {"spec", spec}});
  command.environment.emplace_back("KUBERNETES_EXEC_INFO", to_json(info));
  return command;
}

Node plugin_status(const Config& config) {
  const Node& exec = config.user["exec"];
  std::string output;
  try {
    output = system::output_of(plugin_command(config));
  } catch (const Error& error) {
    throw Error("the credential plugin {} failed: {}", exec["command"].text(),
                trim(fmt::format("{}\n{}", error.what(), exec["installHint"].text())));
  }
  try {
    return read_document(output, "")["status"];
  } catch (const Error&) {
    return {};  // the parser's message would quote the credential
  }
}

Identity plugin_identity(const Config& config) {
  const Node status = plugin_status(config);
  Identity identity{.certificate = status["clientCertificateData"].spelling(),
                    .key = status["clientKeyData"].spelling(),
                    .expires = parse_time(status["expirationTimestamp"].text())};
  if (!status["token"].is_empty()) {
    identity.headers.push_back(bearer(status["token"].text()));
  } else if (identity.certificate.empty()) {
    throw Error("the credential plugin {} printed no ExecCredential with a token or a certificate",
                config.user["exec"]["command"].text());
  }
  return identity;
}

Identity own_identity(const Config& config) {
  const Node& user = config.user;
  Identity identity{.certificate = inline_or_file(user, "client-certificate"),
                    .key = inline_or_file(user, "client-key")};
  if (!user["tokenFile"].is_empty()) {
    identity.headers.push_back(bearer(system::read_file(user["tokenFile"].text())));
    identity.expires = std::chrono::system_clock::now() + token_file_life;
  } else if (!user["token"].is_empty()) {
    identity.headers.push_back(bearer(user["token"].spelling()));
  } else if (!user["username"].is_empty()) {
    const auto login = encode_base64(user["username"].spelling() + ":" + user["password"].spelling());
    identity.headers.push_back(header("Authorization", "Basic " + login));
  } else if (const Node& provider = user["auth-provider"]; provider.is_map()) {
    if (provider["config"]["id-token"].is_empty()) {
      throw Error("the kubeconfig's auth-provider \"{}\" is not supported: use its exec plugin",
                  provider["name"].text());
    }
    identity.headers.push_back(bearer(provider["config"]["id-token"].text()));
  } else if (identity.certificate.empty() && user["exec"].is_map()) {
    return plugin_identity(config);
  }
  return identity;
}

std::shared_ptr<const Identity> read_identity(const Config& config) {
  Identity identity = own_identity(config);
  const auto impersonate = [&](std::string_view what, const Node& value) {
    if (!value.is_empty()) {
      identity.headers.push_back(header(fmt::format("Impersonate-{}", what), value.spelling()));
    }
  };
  impersonate("User", config.user["as"]);
  impersonate("Uid", config.user["as-uid"]);
  for (const Node& group : config.user["as-groups"].items()) {
    impersonate("Group", group);
  }
  for (const auto& [key, values] : config.user["as-user-extra"].entries()) {
    for (const Node& value : values.items()) {
      impersonate("Extra-" + percent_encoded(key), value);
    }
  }
  return std::make_shared<const Identity>(std::move(identity));
}

}  // namespace

std::shared_ptr<const Identity> Credentials::current() {
  const std::scoped_lock lock(mutex_);
  if (!identity_ || (identity_->expires && *identity_->expires <= std::chrono::system_clock::now())) {
    identity_ = read_identity(config_);
  }
  return identity_;
}

bool Credentials::replace(const Identity& identity) {
  const std::scoped_lock lock(mutex_);
  if (identity_.get() == &identity) {
    identity_ = read_identity(config_);
  }
  return identity_->headers != identity.headers || identity_->certificate != identity.certificate;
}

}  // namespace belay::kube

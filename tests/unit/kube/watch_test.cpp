#include "kube/watch.hpp"

#include <gtest/gtest.h>
#include <netinet/in.h>

#include <array>
#include <thread>

#include "system/descriptor.hpp"

namespace belay::kube {
namespace {

// Gives each connection on a loopback port the next of its answers, and keeps what it was asked.
class ScriptedServer {
public:
  explicit ScriptedServer(std::vector<Response> answers) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(listener_.number(), generic, size) != 0 || ::listen(listener_.number(), 8) != 0 ||
        ::getsockname(listener_.number(), generic, &size) != 0) {
      throw Error("cannot listen: {}", system::system_reason());
    }
    url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::jthread([this, answers = std::move(answers)] { serve(answers); });
  }
  ~ScriptedServer() { ::shutdown(listener_.number(), SHUT_RDWR); }

  const std::string& url() const { return url_; }
  // Once every answer is given.
  const std::vector<std::string>& requests() {
    thread_.join();
    return requests_;
  }

private:
  void serve(const std::vector<Response>& answers) {
    for (const auto& [status, body] : answers) {
      const system::Descriptor client(::accept(listener_.number(), nullptr, nullptr));
      std::array<char, 4096> request{};
      ::recv(client.number(), request.data(), request.size() - 1, 0);
      requests_.emplace_back(request.data());
      const auto answer = fmt::format("HTTP/1.1 {} \r\nConnection: close\r\n\r\n{}", status, body);
      ::send(client.number(), answer.data(), answer.size(), MSG_NOSIGNAL);
    }
  }

  system::Descriptor listener_{::socket(AF_INET, SOCK_STREAM, 0)};
  std::string url_;
  std::vector<std::string> requests_;
  std::jthread thread_;
};

std::string pod(std::string_view name, int version) {
  return fmt::format(R"({{"metadata": {{"name": "{}", "resourceVersion": "{}"}}}})", name, version);
}

Response pod_list(std::string_view name, int version) {
  return {200,
          fmt::format(R"({{"metadata": {{"resourceVersion": "{}"}}, "items": [{}]}})", version, pod(name, version))};
}

std::string event(std::string_view type, const std::string& object) {
  return fmt::format("{{\"type\": \"{}\", \"object\": {}}}\n", type, object);
}

TEST(Watch, ResumesListsAgainAndGivesUpOnADenial) {
  ScriptedServer server({pod_list("a", 1),
                         {200, event("ADDED", pod("b", 2)) + event("BOOKMARK", pod("", 3)) + R"({"type": "cut)"},
                         {200, event("DELETED", pod("a", 4))},
                         {200, event("ERROR", R"({"code": 410})")},
                         pod_list("c", 9),
                         {403, R"({"message": "nobody cannot watch"})"}});
  Client client(Config{.server = server.url()});
  Watch watch(client, {"", "v1", "Pod", "pods"}, "db");
  std::string seen;
  for (int change = 0; change < 3 && watch.wait(std::chrono::minutes(1)); ++change) {
    for (const Object& object : watch.objects()) {
      seen += object.name();
    }
    seen += ' ';
  }
  EXPECT_EQ(seen, "ab b c ");
  ASSERT_THROW(watch.wait(std::chrono::minutes(1)), ApiError);
  const auto& requests = server.requests();
  for (const auto& [index, version] : {std::pair{1, 1}, {2, 3}, {3, 4}, {5, 9}}) {
    EXPECT_TRUE(requests.at(index).contains(fmt::format("resourceVersion={}&", version))) << requests.at(index);
  }
}

}  // namespace
}  // namespace belay::kube

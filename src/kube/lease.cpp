#include "kube/lease.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <random>

#include "base/text.hpp"
#include "kube/time.hpp"
#include "system/files.hpp"

namespace belay::kube {
namespace {

constexpr std::chrono::seconds lease_duration{15};
constexpr std::chrono::seconds renewal_period{2};
constexpr std::chrono::minutes greatest_clock_skew{10};
constexpr std::string_view process_annotation = "belay/process";

std::string holder_name() {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  // Processes of two containers can agree in both host name and id.
  return fmt::format("{}_{}_{:08x}", host.data(), ::getpid(), std::random_device{}());
}

// Names the space in which this process's id means something; empty if the system does not tell.
std::string process_space() {
  std::error_code failure;
  const auto space = std::filesystem::read_symlink("/proc/self/ns/pid", failure);
  try {
    return failure ? ""
                   : fmt::format("{} {} ", trim(system::read_file("/proc/sys/kernel/random/boot_id")), space.string());
  } catch (const Error&) {
    return {};
  }
}

bool died_on_this_machine(const Object& lease) {
  const std::string space = process_space();
  const auto process = lease.annotation(process_annotation);
  if (space.empty() || !process.starts_with(space)) {
    return false;
  }
  // Signal 0 only asks whether the process exists.
  const auto id = static_cast<pid_t>(parse_integer(process.substr(space.size())).value_or(0));
  return id > 0 && ::kill(id, 0) != 0 && errno == ESRCH;
}

std::string_view holder_of(const Object& lease) { return lease["spec"]["holderIdentity"].text(); }

Node claim_by(std::string_view holder) {
  const std::string now = format_time(std::chrono::system_clock::now());
  const Node annotations = Node::map({{process_annotation, process_space() + std::to_string(::getpid())}});
  return Node::map({{"metadata", Node::map({{"annotations", annotations}})},
                    {"spec", Node::map({{"holderIdentity", holder},
                                        {"leaseDurationSeconds", lease_duration.count()},
                                        {"acquireTime", now},
                                        {"renewTime", now}})}});
}

Object new_lease(std::string_view ns, std::string_view name, std::string_view holder) {
  const Node claim = claim_by(holder);
  return Object(claim.with("apiVersion", "coordination.k8s.io/v1")
                    .with("kind", "Lease")
                    .with("metadata", claim["metadata"].with("namespace", ns).with("name", name)));
}

}  // namespace

Lease::Lease(const Client& client, std::string_view ns, std::string_view name)
    : client_(client.reconnected()),
      holder_(holder_name()),
      lease_(new_lease(ns.empty() ? client.ns() : ns, name, holder_)),
      on_interrupt_([this, config = client.config(), lease = lease_] { release_on_interrupt(config, lease); }) {
  for (int tries = 1; !try_to_acquire(); ++tries) {
    if (tries == 5) {
      throw Error("cannot take the Lease {}: others keep changing it", lease_.display_name());
    }
  }
  renewer_ = std::jthread([this](const std::stop_token& stop) { keep_renewing(stop); });
}

Lease::~Lease() {
  renewer_ = {};
  release(client_, lease_.id());
}

// Other threads may be in the middle of a request, so this has a connection of its own.
void Lease::release_on_interrupt(Config config, const Object& lease) {
  lost_ = true;
  config.timeout = renewal_period;
  Client client(std::move(config));
  release(client, lease.id());
}

void Lease::release(Client& client, const ObjectId& id) const {
  try {
    retry_on_conflict([&] {
      if (const auto current = client.get(id, "v1"); current && holder_of(*current) == holder_) {
        client.remove(*current);
      }
    });
  } catch (const std::exception&) {
    system::write_standard_error("belay: its Lease could not be released, and will run out by itself\n");
  }
}

std::optional<Object> Lease::read() { return client_.get(lease_.id(), "v1"); }

bool Lease::try_to_acquire() {
  const auto seen = read();
  if (seen && holder_of(*seen) != holder_ && !is_abandoned(*seen)) {
    return false;
  }
  try {
    renewed_ = Clock::now();
    lease_ = seen ? client_.patch(*seen, claim_by(holder_)) : client_.create(lease_);
    return true;
  } catch (const ApiError& error) {
    // Another runner was quicker, or the answer was lost: reading again tells which.
    if (error.is_conflict() || error.status() == 0 || error.status() >= 500 || (seen && error.status() == 404)) {
      return false;
    }
    throw;
  }
}

// False if it was released meanwhile. Clocks differ, so the proof of life is a renewal seen from here.
bool Lease::is_abandoned(const Object& seen) {
  const std::chrono::seconds duration{seen["spec"]["leaseDurationSeconds"].integer().value_or(lease_duration.count())};
  const Time renewed = parse_time(seen["spec"]["renewTime"].text()).value_or(Time{});
  if (holder_of(seen).empty() || died_on_this_machine(seen) ||
      renewed + duration + greatest_clock_skew < std::chrono::system_clock::now()) {
    return true;
  }
  std::optional<Object> current = seen;
  if (duration > lease_duration) {
    // That is too long to watch, so the holder's clock is trusted.
    if (renewed + duration < std::chrono::system_clock::now()) {
      return true;
    }
  } else {
    for (const auto deadline = Clock::now() + duration; current && (*current)["spec"] == seen["spec"];
         current = read()) {
      if (Clock::now() >= deadline) {
        return true;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
  }
  if (!current) {
    return false;
  }
  throw Error("another runner is at work: {} holds the Lease {}; wait until it ends", printable(holder_of(*current)),
              seen.display_name());
}

void Lease::renew() {
  const std::scoped_lock lock(mutex_);
  const auto started = Clock::now();
  const Node spec = Node::map({{"renewTime", format_time(std::chrono::system_clock::now())}});
  try {
    lease_ = client_.patch(lease_, Node::map({{"spec", spec}}));
    renewed_ = started;
  } catch (const ApiError&) {
    // A renewal whose answer was lost leaves a conflict behind, though the Lease is still ours.
    const auto current = read();
    lost_ = !current || holder_of(*current) != holder_;
    if (!lost_) {
      lease_ = *current;
      throw;
    }
  }
}

void Lease::keep_renewing(const std::stop_token& stop) {
  std::mutex idle;
  std::unique_lock lock(idle);
  std::condition_variable_any alarm;
  while (!lost_ && !alarm.wait_for(lock, stop, renewal_period, [&] { return stop.stop_requested(); })) {
    try {
      renew();
    } catch (const std::exception&) {
      continue;  // check() reports it if it lasts
    }
  }
}

void Lease::check() {
  if (!lost_ && Clock::now() - renewed_.load() > lease_duration * 2 / 3) {
    renew();
  }
  if (lost_) {
    const std::scoped_lock lock(mutex_);
    throw Error("the Lease {} was deleted or has passed to another runner, so this one stops", lease_.display_name());
  }
}

}  // namespace belay::kube

#include "cel/builtin.hpp"

namespace belay::cel {
namespace {

// A number counts as it was written, so an unquoted 1.20 is still 1.20.
std::optional<Version> version_in(const Node& node) {
  return node.is_string() ? Version::parse(node.text()) : Version::parse(node.spelling());
}

Value unreadable(const Node& node) { return Value::unknown(UnknownReason::version, node.spelling()); }

template <auto read>
Value of_version(const Call& call) {
  const auto version = version_in(call[0]);
  return version ? Value(read(*version)) : unreadable(call[0]);
}

template <auto relate>
Value of_versions(const Call& call) {
  const auto left = version_in(call[0]);
  const auto right = call.term.version ? call.term.version : version_in(call[1]);
  return left && right ? Value(relate(*left, *right, call)) : unreadable(call[left ? 1 : 0]);
}

Node at_least(const Version& left, const Version& right, const Call& /*call*/) { return left >= right; }
Node below(const Version& left, const Version& right, const Call& /*call*/) { return left < right; }
Node within(const Version& left, const Version& right, const Call& /*call*/) { return left.is_in(right); }
Node lowest(const Version& left, const Version& right, const Call& call) { return call[right < left ? 1 : 0]; }

Node major_of(const Version& version) { return version.major(); }
Node minor_of(const Version& version) { return version.minor(); }
Node patch_of(const Version& version) { return version.patch(); }
Node series_of(const Version& version) { return version.series().text(); }

Value normalised(const Call& call) {
  const auto version = version_in(call[0]);
  return version ? Node(version->text()) : Node();
}

constexpr auto version_table = std::to_array<Builtin>({
    {"atLeast", 2, 2, of_versions<at_least>, Builtin::In::profile, Builtin::Second::version},
    {"below", 2, 2, of_versions<below>, Builtin::In::profile, Builtin::Second::version},
    {"within", 2, 2, of_versions<within>, Builtin::In::profile, Builtin::Second::version},
    {"lowest", 2, 2, of_versions<lowest>, Builtin::In::profile, Builtin::Second::version},
    {"major", 1, 1, of_version<major_of>, Builtin::In::profile},
    {"minor", 1, 1, of_version<minor_of>, Builtin::In::profile},
    {"patch", 1, 1, of_version<patch_of>, Builtin::In::profile},
    {"series", 1, 1, of_version<series_of>, Builtin::In::profile},
    {"version", 1, 1, normalised, Builtin::In::profile},
});

}  // namespace

std::span<const Builtin> version_builtins() { return version_table; }

Value is_at_least(const Node& version, const Node& bound) {
  const auto left = version_in(version);
  const auto right = version_in(bound);
  return left && right ? Node(*left >= *right) : unreadable(left ? bound : version);
}

}  // namespace belay::cel

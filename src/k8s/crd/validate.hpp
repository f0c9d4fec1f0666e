#pragma once

#include <string>
#include <vector>

#include "document/path.hpp"
#include "k8s/crd/schema.hpp"

namespace belay::inline k8s {

// What the API server would hold against one field of a custom resource.
struct Violation {
  enum class Kind {
    unknown_field,  // dropped, or refused under strict validation
    null_field,     // dropped
    wrong_type,
    invalid,
    unchecked,  // a rule outside the subset
  };

  Kind kind = Kind::invalid;
  Path path;
  std::string message;  // goes after the path: "must be at least 1"
  Node value;
  std::string fix;
  // The update leaves the value as it was, and a server that ratchets lets that pass.
  bool is_ratcheted = false;
};

// A value under validation.
struct Examined {
  const Node& value;
  const Node* old;    // what it replaces, where the server can tell
  bool is_unchanged;  // it, or something that holds it, equals what it replaces
  const Path& path;
};

// Validates a resource as written. `old` is the stored one for an update, else null.
std::vector<Violation> validate_resource(const Node& resource, const Node* old, const Schema& schema, bool has_status);

// What every resource's metadata must meet, whatever the schema.
void check_metadata(const Node& metadata, const Path& path, std::vector<Violation>& violations);

// The parts of validation that look at one value alone.
void check_limits(const Examined& examined, const Schema& schema, std::vector<Violation>& violations);
void check_rules(const Examined& examined, const Schema& schema, std::vector<Violation>& violations);
Violation wrong_type(const Node& value, const Path& path, std::string_view wanted);

// False only if the server checks that format and would refuse the text.
bool fits_format(std::string_view text, std::string_view format);

// Whether a path's name suggests a credential, whose value no message may show.
bool is_sensitive(const Path& path);

}  // namespace belay::inline k8s

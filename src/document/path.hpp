#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace belay::inline document {

// A place in a document: `spec.replsets[0].size`, `metadata.annotations["helm.sh/hook"]`.
// As a pattern it may also hold `[]` for every item of a list and `*` for every key of a map.
class Path {
public:
  struct Step {
    enum class Kind { key, index, any_key, any_index };

    Kind kind = Kind::key;
    std::string key;
    std::size_t index = 0;

    bool operator==(const Step&) const = default;
    // Whether this step of a pattern takes in a step of a path.
    bool covers(const Step& other) const;
  };

  Path() = default;
  explicit Path(std::span<const Step> steps) : steps_(steps.begin(), steps.end()) {}
  // Throws an Error if the text is not a path. The empty text is the root.
  static Path parse(std::string_view text);

  Path key(std::string_view key) const;
  Path index(std::size_t index) const;
  Path operator/(const Path& rest) const;
  void push(Step step) { steps_.push_back(std::move(step)); }
  void pop() { steps_.pop_back(); }

  std::span<const Step> steps() const { return steps_; }
  std::size_t size() const { return steps_.size(); }
  bool empty() const { return steps_.empty(); }
  Path first(std::size_t count) const { return Path(steps().first(count)); }
  Path after(std::size_t count) const { return Path(steps().subspan(count)); }
  bool is_pattern() const;
  std::string text() const;

  // Whether `path` is at or under a place that this pattern names.
  bool covers(const Path& path) const;

  bool operator==(const Path&) const = default;

private:
  std::vector<Step> steps_;
};

// Null if nothing is there.
const Node& get(const Node& root, const Path& path);
const Node& get(const Node& root, std::span<const Path::Step> steps);

// Makes the maps on the way.
Node with_value(const Node& root, const Path& path, Node value);
Node erase(const Node& root, const Path& path);

// The places in `root` that a pattern names and that are not null.
std::vector<Path> expand(const Node& root, const Path& pattern);

// Where the path is written or, if it is absent, its nearest ancestor.
Position locate(const Node& root, const Path& path);

}  // namespace belay::inline document

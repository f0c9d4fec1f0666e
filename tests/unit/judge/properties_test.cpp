#include <algorithm>
#include <random>

#include "document/read.hpp"
#include "document/write.hpp"
#include "judge/judge.hpp"
#include "support/property.hpp"

namespace belay::judge {
namespace {

const profile::Profiles& built_in_profiles() {
  static const auto profiles = profile::Profiles::built_in();
  return profiles;
}

// Every file of cases that the built-in profiles bring: their objects, and a wealth of edits to them.
const std::vector<Node>& case_files() {
  static const auto files = [] {
    std::vector<Node> found;
    for (const auto& [path, file] : built_in_profiles().files()) {
      if (path.contains("/cases/")) {
        found.push_back(read_document(file.text, path));
      }
    }
    return found;
  }();
  return files;
}

template <typename Items>
const auto& any_of_these(const Items& items) {
  return items[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, items.size()))];
}

// The objects with the edits of a few cases piled on, faults and all.
std::vector<Node> edited_at_random(std::vector<Node> objects, const Node& file) {
  for (auto count = *rc::gen::resize(100, rc::gen::inRange(0, 4)); count > 0; --count) {
    const auto& edits = any_of_these(file["cases"].items())[*rc::gen::arbitrary<bool>() ? "to" : "from"];
    for (auto& object : objects) {
      for (const auto& [path, value] : edits[object["kind"].text()].entries()) {
        object = with_value(object, Path::parse(path), value);
      }
    }
  }
  return objects;
}

state::State state_of_nodes(const std::vector<Node>& documents) {
  Manifests manifests;
  for (const auto& document : documents) {
    manifests.objects.emplace_back(document);
  }
  return {std::move(manifests), built_in_profiles()};
}

Node with_shuffled_keys(const Node& node, std::mt19937& random) {
  std::vector<Node> items;
  for (const auto& item : node.items()) {
    items.push_back(with_shuffled_keys(item, random));
  }
  std::vector<Entry> entries;
  for (const auto& [key, value] : node.entries()) {
    entries.push_back({key, with_shuffled_keys(value, random)});
  }
  std::ranges::shuffle(entries, random);
  if (node.is_list()) {
    return Node::list(items);
  }
  return node.is_map() ? Node::map(entries) : node;
}

// The same objects as another person would have saved them: in another order, and each in block or flow style.
std::vector<Node> saved_otherwise(std::vector<Node> documents) {
  std::mt19937 random(*rc::gen::arbitrary<std::uint32_t>());
  std::ranges::shuffle(documents, random);
  std::string text = "# saved\n";
  for (const auto& document : documents) {
    const auto shuffled = with_shuffled_keys(document, random);
    text += "---\n" + (random() % 2 == 0 ? to_yaml(shuffled) : to_json(shuffled) + "\n");
  }
  documents.clear();
  for (const auto& document : read_documents(text, "saved.yaml")) {
    documents.push_back(document.root);
  }
  return documents;
}

std::vector<std::string> gist_of(const Report& report) {
  std::vector<std::string> gist{std::string(name_of(report.verdict()))};
  for (const auto& finding : report.findings) {
    gist.push_back(finding.rule + " " + finding.object + (finding.counts() ? " counts" : ""));
  }
  for (const auto& restart : report.restarts) {
    gist.push_back(restart.workload);
  }
  std::ranges::sort(gist);
  return gist;
}

std::vector<Node> objects_of_file(const Node& file) {
  return {file["objects"].items().begin(), file["objects"].items().end()};
}

TEST(JudgeProperties, AStateAgainstItselfIsSafe) {
  expect_always([] {
    const auto& file = any_of_these(case_files());
    const auto objects = edited_at_random(objects_of_file(file), file);
    const auto report = diff(state_of_nodes(objects), state_of_nodes(saved_otherwise(objects)), {});
    const auto counting = std::ranges::find_if(report.findings, &Finding::counts);
    RC_ASSERT((counting == report.findings.end() ? "" : counting->rule + ": " + counting->message) == std::string());
    RC_ASSERT(report.restarts.empty());
  });
}

TEST(JudgeProperties, KeyOrderDocumentOrderAndStyleChangeNothing) {
  expect_always([] {
    const auto& file = any_of_these(case_files());
    const auto before = edited_at_random(objects_of_file(file), file);
    const auto after = edited_at_random(before, file);
    RC_ASSERT(gist_of(diff(state_of_nodes(before), state_of_nodes(after), {})) ==
              gist_of(diff(state_of_nodes(saved_otherwise(before)), state_of_nodes(saved_otherwise(after)), {})));
  });
}

}  // namespace
}  // namespace belay::judge

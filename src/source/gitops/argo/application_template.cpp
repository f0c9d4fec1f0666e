#include "source/gitops/argo/application_template.hpp"

#include <algorithm>
#include <functional>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/path.hpp"
#include "document/read.hpp"

namespace belay::source {
namespace {

// Replaces each key and string that holds a tag. Nodes keep their positions, so that findings point into the set.
Node replace_templates(const Node& node, const std::function<std::string(const std::string&)>& replace) {
  const auto replaced = [&](std::string_view text) {
    return text.contains("{{") ? replace(std::string(text)) : std::string(text);
  };
  return with_keys_and_texts(node, replaced, replaced);
}

// A tag that names no parameter stays as it is.
std::string fill_plain_tags(std::string_view text, const Node& parameters) {
  std::string filled;
  while (true) {
    const auto open = text.find("{{");
    const auto close = text.find("}}", open);
    if (close == std::string_view::npos) {
      return filled.append(text);
    }
    const auto& value = parameters[trim(text.substr(open + 2, close - open - 2))];
    filled += text.substr(0, open);
    filled += value.is_string() ? value.text() : text.substr(open, close + 2 - open);
    text.remove_prefix(close + 2);
  }
}

// What a generator's own template leaves empty or false comes from the set's.
Node complete_template(const Node& own, const Node& shared) {
  if (!own.is_map() || !shared.is_map()) {
    return (own.is_empty() || own == false) && !shared.is_null() ? shared : own;
  }
  auto completed = shared;
  for (const auto& [key, value] : own.entries()) {
    completed = completed.with(key, complete_template(value, shared[key]));
  }
  return completed;
}

Node apply_merge_patch(const Node& node, const Node& patch) {
  if (!patch.is_map()) {
    return patch;
  }
  auto patched = node.is_map() ? node : Node::map();
  for (const auto& [key, value] : patch.entries()) {
    patched = value.is_null() ? patched.without(key) : patched.with(key, apply_merge_patch(node[key], value));
  }
  return patched.at(node.position());
}

// The text was computed, so its lines are those of no file.
Node at_position(const Node& node, Position position) {
  const auto move = [&](std::string_view /*key*/, const Node& child) { return at_position(child, position); };
  return with_children(node, move).at(position);
}

// A strategic merge patch. Of an Application's lists only the finalizers merge, and the project cannot be patched.
Node apply_template_patch(const Node& application, const Node& text) {
  const auto patch = at_position(read_document(text.text(), "templatePatch"), text.position());
  if (patch.is_null()) {
    return application;
  }
  if (!patch.is_map()) {
    throw Error("templatePatch gives {}, not a map", describe(patch.kind()));
  }
  auto patched = apply_merge_patch(application, patch);
  if (const auto path = Path::parse("metadata.finalizers"); get(patch, path).is_list()) {
    std::vector<Node> finalizers;
    for (const auto& root : {patch, application}) {
      for (const auto& finalizer : get(root, path).items()) {
        add_once(finalizers, finalizer);
      }
    }
    patched = with_value(patched, path, Node::list(finalizers));
  }
  return with_value(patched, Path::parse("spec.project"), application["spec"]["project"]);
}

}  // namespace

std::vector<Node> fill_template(const Node& pattern, std::span<const Node> parameter_sets, const Node& spec,
                                RenderTools& tools) {
  std::vector<std::string> templates;
  replace_templates(pattern, [&](const std::string& text) {
    add_once(templates, text);
    return text;
  });
  if (!spec["goTemplate"].is_true() || templates.empty() || parameter_sets.empty()) {
    return mapped(parameter_sets, [&](const Node& parameters) {
      return replace_templates(pattern, [&](const std::string& text) { return fill_plain_tags(text, parameters); });
    });
  }
  const auto results = run_go_templates(templates, parameter_sets, spec["goTemplateOptions"], tools);
  return mapped(results, [&](const std::vector<std::string>& texts) {
    return replace_templates(pattern, [&](const std::string& text) {
      return texts.at(static_cast<std::size_t>(std::ranges::find(templates, text) - templates.begin()));
    });
  });
}

std::vector<Node> fill_applications(const Node& application_set, const Node& own_template,
                                    std::span<const Node> parameter_sets, RenderTools& tools) {
  const auto& spec = application_set["spec"];
  const auto pattern = Node::list({complete_template(own_template, spec["template"]), spec["templatePatch"]});
  return mapped(fill_template(pattern, parameter_sets, spec, tools), [&](const Node& filled) {
    auto metadata = filled.item(0)["metadata"];
    if (metadata["finalizers"].is_empty() && !spec["syncPolicy"]["preserveResourcesOnDeletion"].is_true()) {
      metadata = metadata.with("finalizers", Node::list({"resources-finalizer.argocd.argoproj.io"}));
    }
    auto application = Node::map({{"apiVersion", "argoproj.io/v1alpha1"},
                                  {"kind", "Application"},
                                  {"metadata", metadata},
                                  {"spec", filled.item(0)["spec"]}});
    application = apply_template_patch(application, filled.item(1));
    const auto path = Path::parse("metadata.namespace");
    const auto& ns = get(application_set, path);
    return (ns.is_null() ? erase(application, path) : with_value(application, path, ns))
        .at(spec["template"].position());
  });
}

}  // namespace belay::source

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/app.hpp"
#include "source/manifest_files.hpp"
#include "system/files.hpp"

namespace belay {
namespace {

std::string first_spelled(const Node& map, std::initializer_list<std::string_view> keys) {
  const auto* found = std::ranges::find_if(keys, [&](std::string_view key) { return !map[key].is_empty(); });
  return found == keys.end() ? "" : map[*found].spelling();
}

class FluxRelease {
public:
  FluxRelease(const App& app, const std::vector<Object>& beside)
      : app_(&app), beside_(&beside), options_(&app.options), spec_(app.object["spec"]) {}

  SourcePart load() const {
    if (!spec_["postRenderers"].is_empty()) {
      app_->refuse(Path::parse("spec.postRenderers"), "belay does not run post-renderers; give it their output");
    }
    auto installation =
        spec_["chartRef"].is_map() ? open_referred_chart() : open_described_chart(spec_["chart"]["spec"]);
    const auto target = spec_["targetNamespace"].spelling();
    installation.ns = target.empty() ? app_->object.ns() : target;
    installation.release = spec_["releaseName"].is_empty()
                               ? fmt::format("{}{}{}", target, target.empty() ? "" : "-", app_->object.name())
                               : spec_["releaseName"].spelling();
    if (spec_["upgrade"]["crds"].text() == "CreateReplace") {
      installation.crds = Installation::Crds::upgraded;
    }
    add_referred_values(installation.values, false);
    if (spec_["values"].is_map()) {
      installation.values.add(spec_["values"]);
    }
    add_referred_values(installation.values, true);
    return {.installation = std::move(installation), .deployer = "flux"};
  }

private:
  // Looks beside the release, then in each folder above it as far as the top of the repository.
  std::optional<Object> find(const Node& reference) const {
    const auto name = reference["name"].text();
    const auto ns = reference["namespace"].is_empty() ? app_->object.ns() : reference["namespace"].text();
    const auto pick = [&](std::vector<Object> objects) {
      std::erase_if(objects, [&](const Object& object) {
        return object.kind() != reference["kind"].text() || object.name() != name ||
               (!ns.empty() && !object.ns().empty() && object.ns() != ns);
      });
      for (const auto& other : objects) {
        if (other.root().without("metadata") != objects[0].root().without("metadata")) {
          app_->refuse({}, fmt::format("both {} and {} define the {} {}", objects[0].origin().file, other.origin().file,
                                       other.kind(), name));
        }
      }
      return objects.empty() ? std::nullopt : std::optional(objects[0]);
    };
    auto found = pick(*beside_);
    const auto top = app_->place.repository();
    const auto is_top = [&](const Place& folder) {
      return top && std::filesystem::equivalent(folder.local(), top->local());
    };
    for (auto folder = app_->place; !found && !is_top(folder);) {
      folder = folder.parent();
      found = pick(search_objects(folder.local(), folder.label(), name));
      if (!top || !folder.repository()) {
        break;
      }
    }
    return found;
  }

  Object require(const Node& reference, std::string_view field) const {
    auto found = find(reference);
    if (!found) {
      app_->refuse(Path::parse(field), fmt::format("its {} {} is neither beside it nor in its repository",
                                                   reference["kind"].text(), reference["name"].text()));
    }
    return *found;
  }

  Installation open_referred_chart() const {
    const auto source = require(spec_["chartRef"], "spec.chartRef");
    if (source.kind() == "HelmChart") {
      return open_described_chart(source["spec"]);
    }
    const auto url = source["spec"]["url"].spelling();
    const auto& ref = source["spec"]["ref"];
    return {.chart = ref["digest"].is_empty() ? pull_chart(url, first_spelled(ref, {"semver", "tag"}))
                                              : pull_chart(url + "@" + ref["digest"].spelling(), "")};
  }

  Installation open_described_chart(const Node& described) const {
    const auto field = Path::parse("spec.chart");
    const auto name = described["chart"].spelling();
    if (name.empty()) {
      app_->refuse(field, "it names no chart");
    }
    const auto source = require(described["sourceRef"], "spec.chart.spec.sourceRef");
    const auto url = source["spec"]["url"].spelling();
    const auto version = described["version"].spelling();
    std::optional<Place> checkout;
    Installation installation;
    if (source.kind() == "GitRepository") {
      checkout = app_->checkout(
          field, url, first_spelled(source["spec"]["ref"], {"commit", "name", "semver", "tag", "branch"}), name);
      installation.chart = (*checkout / name).open_chart();
    } else if (source.kind() != "HelmRepository") {
      app_->refuse(field, fmt::format("belay cannot fetch a chart from a {}", source.kind()));
    } else if (url.starts_with("oci://")) {
      installation.chart = pull_chart(fmt::format("{}{}{}", url, url.ends_with('/') ? "" : "/", name), version);
    } else {
      installation.chart = pull_chart(name, version, url);
    }
    for (const auto& file : described["valuesFiles"].items()) {
      const auto content =
          checkout ? app_->read_values(*checkout / file.text()) : file_in_chart(installation.chart, file.text());
      if (!content && !described["ignoreMissingValuesFiles"].is_true()) {
        app_->refuse(field, fmt::format("the file {} is not at hand", file.text()));
      }
      installation.values.add_file(content.value_or(""), file.text());
    }
    return installation;
  }

  // Nothing if the object is not at hand, lacks the key or is encrypted.
  std::optional<std::string> referred_text(const Node& reference) const {
    const auto object = find(reference);
    const auto key = reference["valuesKey"].is_empty() ? "values.yaml" : reference["valuesKey"].text();
    if (!object || object->root().find("sops")) {
      return std::nullopt;
    }
    if (const auto* plain = (*object)[object->kind() == "Secret" ? "stringData" : "data"].find(key)) {
      return plain->spelling();
    }
    const auto* encoded = (*object)["data"].find(key);
    return encoded ? decode_base64(encoded->text()) : std::nullopt;
  }

  // Whole files go under the inline values, and single values over them.
  void add_referred_values(Values& values, bool single) const {
    for (const auto& reference : spec_["valuesFrom"].items()) {
      if (reference["targetPath"].is_empty() == single) {
        continue;
      }
      const auto label = fmt::format("{} {}", reference["kind"].text(), reference["name"].text());
      const auto text = referred_text(reference);
      if (text && single) {
        const bool is_quoted = text->size() > 1 && text->front() == text->back() && text->find_first_of("'\"") == 0;
        values.add_assignment(reference["targetPath"].text(), is_quoted ? text->substr(1, text->size() - 2) : *text,
                              is_quoted);
      } else if (text) {
        add_referred_file(values, *text, label, reference["kind"].text() == "Secret");
      } else if (reference["optional"].is_true() || !options_->values_files.empty() || !options_->set_values.empty()) {
        write_standard_error(fmt::format("belay: rendering without the values of the {}\n", printable(label)));
      } else {
        app_->refuse(Path::parse("spec.valuesFrom"),
                     fmt::format("the values of the {} are not at hand; give what stands for them with -f or --set, "
                                 "or -f /dev/null if they do not matter",
                                 label));
      }
    }
  }

  void add_referred_file(Values& values, std::string_view text, const std::string& label, bool is_secret) const {
    try {
      values.add_file(text, label);
    } catch (const Error& error) {
      // The first line has the place and the cause; those after it quote the text.
      const std::string_view message = error.what();
      app_->refuse(Path::parse("spec.valuesFrom"), is_secret ? message.substr(0, message.find('\n')) : message);
    }
  }

  const App* app_;
  const std::vector<Object>* beside_;
  const SourceOptions* options_;
  Node spec_;
};

}  // namespace

SourcePart load_helm_release(const App& app, const std::vector<Object>& beside) {
  return FluxRelease(app, beside).load();
}

}  // namespace belay

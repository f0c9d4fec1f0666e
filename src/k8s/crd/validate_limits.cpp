#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "k8s/crd/validate.hpp"

namespace belay::inline k8s {
namespace {

// Each of these gives what the value must be, or nothing if it is.
using Demand = std::optional<std::string>;

std::string instead_of(const Examined& examined) {
  const auto text = examined.value.spelling();
  return text.empty() || text.size() > 60 || is_sensitive(examined.path) ? "" : fmt::format(", not `{}`", text);
}

Demand demand_of_enum(const Examined& examined, const Schema& schema) {
  const auto allowed = schema.source["enum"].items();
  if (allowed.empty() || contains(allowed, examined.value)) {
    return std::nullopt;
  }
  const auto names = mapped(allowed, [](const Node& each) { return fmt::format("`{}`", each.spelling()); });
  return fmt::format("must be one of {}{}", join(names, ", "), instead_of(examined));
}

Demand demand_of_number(const Examined& examined, const Schema& schema) {
  const auto number = *examined.value.number();
  const auto& low = schema.source["minimum"];
  const auto& high = schema.source["maximum"];
  const auto& step = schema.source["multipleOf"];
  const bool above = schema.source["exclusiveMinimum"].is_true();
  const bool below = schema.source["exclusiveMaximum"].is_true();
  if (low.number() && (above ? number <= *low.number() : number < *low.number())) {
    return fmt::format("must be {} {}{}", above ? "above" : "at least", low.spelling(), instead_of(examined));
  }
  if (high.number() && (below ? number >= *high.number() : number > *high.number())) {
    return fmt::format("must be {} {}{}", below ? "below" : "at most", high.spelling(), instead_of(examined));
  }
  if (step.number() > 0 && std::abs(std::remainder(number / *step.number(), 1)) > 1e-9) {
    return fmt::format("must be a multiple of {}{}", step.spelling(), instead_of(examined));
  }
  return std::nullopt;
}

Demand demand_of_count(std::size_t count, const Node& fewest, const Node& most, std::string_view noun) {
  if (fewest.integer() && std::cmp_less(count, *fewest.integer())) {
    return fmt::format("must have at least {}, not {}", count_of(*fewest.integer(), noun), count);
  }
  if (most.integer() && std::cmp_greater(count, *most.integer())) {
    return fmt::format("must have at most {}, not {}", count_of(*most.integer(), noun), count);
  }
  return std::nullopt;
}

Demand demand_of_size(const Examined& examined, const Schema& schema) {
  const auto& value = examined.value;
  const auto& limits = schema.source;
  if (value.is_string()) {
    return demand_of_count(count_characters(value.text()), limits["minLength"], limits["maxLength"], "character");
  }
  if (value.is_list()) {
    return demand_of_count(value.items().size(), limits["minItems"], limits["maxItems"], "item");
  }
  if (value.is_map()) {
    return demand_of_count(value.entries().size(), limits["minProperties"], limits["maxProperties"], "field");
  }
  return value.number() ? demand_of_number(examined, schema) : std::nullopt;
}

Demand demand_of_form(const Node& value, const Schema& schema) {
  if (!value.is_string()) {
    return std::nullopt;
  }
  if (schema.pattern && schema.pattern->ok() && !RE2::PartialMatch(value.text(), *schema.pattern)) {
    return fmt::format("must match `{}`", schema.pattern->pattern());
  }
  if (!schema.format.empty() && !fits_format(value.text(), schema.format)) {
    return fmt::format("must be in the format {}", schema.format);
  }
  return std::nullopt;
}

}  // namespace

void check_limits(const Examined& examined, const Schema& schema, std::vector<Violation>& violations) {
  const auto note = [&](Demand demand) {
    if (demand) {
      violations.push_back(
          {Violation::Kind::invalid, examined.path, std::move(*demand), examined.value, {}, examined.is_unchanged});
    }
  };
  if (schema.has_limits) {
    note(demand_of_enum(examined, schema));
    note(demand_of_size(examined, schema));
  }
  note(demand_of_form(examined.value, schema));
}

Violation wrong_type(const Node& value, const Path& path, std::string_view wanted) {
  Violation violation{Violation::Kind::wrong_type, path,
                      fmt::format("must be {}, not {}", wanted, describe(value.kind())), value};
  const bool is_shown = !is_sensitive(path);
  if (wanted.ends_with("a string") && value.number()) {
    const auto read = fmt::format("{}", *value.number());
    const bool is_altered = value.kind() == Node::Kind::real && read != value.spelling();
    violation.message += is_shown ? fmt::format(": without quotes, YAML reads {} as {}", value.spelling(),
                                                is_altered ? "the number " + read : "a number")
                                  : "";
    violation.fix = is_shown ? fmt::format("Quote it: \"{}\".", value.spelling()) : "Quote it.";
  } else if (wanted.ends_with("a string") && value.boolean()) {
    violation.message += ": without quotes, YAML reads true, false, yes, no, on and off as booleans";
    violation.fix = "Quote it.";
  } else if (value.is_string() && (parse_integer(value.text()) || value.text() == "true" || value.text() == "false")) {
    violation.fix = wanted == "a map" || wanted == "a list" ? "" : "Remove the quotes.";
  }
  return violation;
}

bool is_sensitive(const Path& path) {
  const auto text = path.text();
  return is_secret_key(text) || text.contains("].value");  // as in env[0].value
}

}  // namespace belay::inline k8s

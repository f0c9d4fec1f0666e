#ifdef BELAY_MIMALLOC
#include <mimalloc.h>
#endif

#include <csignal>
#include <new>
#include <system_error>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/help/help.hpp"
#include "cli/help/suggest.hpp"
#include "cli/plugin.hpp"
#include "cli/terminal.hpp"
#include "cli/verb.hpp"
#include "report/findings/rules_page.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h" || word == "help"; }

int answer_with(std::string_view text) {
  system::write_standard_output(text);
  return 0;
}

int run_verb(const Verb& verb, std::span<const std::string> words) {
  const auto arguments = parse_arguments(verb, words);
  return arguments.has("--help") ? answer_with(verb_help(verb, output_style())) : verb.run(arguments);
}

[[noreturn]] void refuse_first_word(std::string_view word) {
  if (word.starts_with('-')) {
    throw Error("a command comes first, and flags such as {} after it; run '{} --help'", split(word, '=').front(),
                program_name());
  }
  const auto known = mapped(verbs(), [](const Verb& verb) { return split(verb.name, ' ').front(); });
  throw Error("there is no command '{}'{}; run '{} --help'", word, suggestion(word, known), program_name());
}

// `words` are those after the first.
int run_family(std::string_view first, std::span<const std::string> words) {
  const auto family = verbs_under(first);
  if (family.empty()) {
    refuse_first_word(first);
  }
  const std::string_view second = words.empty() ? std::string_view{} : words.front();
  const Verb* alone = nullptr;
  std::vector<std::string_view> seconds;
  for (const auto* verb : family) {
    if (verb->name == first) {
      alone = verb;
    } else if (seconds.emplace_back(verb->name.substr(first.size() + 1)) == second) {
      return run_verb(*verb, words.subspan(1));
    }
  }
  if (alone) {
    return run_verb(*alone, words);
  }
  if (asks_for_help(second)) {
    return answer_with(family_help(family, output_style()));
  }
  throw Error("{0} needs one of {1}{2}; run '{3} {0} --help'", first, join(seconds, ", "), suggestion(second, seconds),
              program_name());
}

int dispatch(std::vector<std::string> words) {
  if (words.empty()) {
    system::write_standard_error(general_help({}));
    return 1;
  }
  if (words.front() == "--version" || words.front() == "version") {
    return answer_with("belay " BELAY_VERSION "\n");
  }
  // These are for shells and for the build, so help leaves them out.
  if (words.front() == "__complete") {
    return answer_with(completions(std::span(words).subspan(1)));
  }
  if (words.front() == "__rules") {
    return answer_with(report::rules_page());
  }
  if (words.front() == "__man" || words.front() == "__commands") {
    return answer_with(words.front() == "__man" ? manual_page() : manual_markdown());
  }
  if (asks_for_help(words.front())) {
    if (words.size() == 1) {
      return answer_with(general_help(output_style()));
    }
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  return run_family(words.front(), std::span(words).subspan(1));
}

}  // namespace
}  // namespace belay::cli

#ifdef BELAY_MIMALLOC
// mimalloc's own aborts when memory runs out, and calls no new-handler.
void* operator new(std::size_t size) {
  void* block = mi_malloc(size);
  if (!block) {
    throw std::bad_alloc();
  }
  return block;
}
void operator delete(void* block) noexcept { mi_free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { mi_free(block); }
#endif

int main(int count, char** words) {
#ifdef BELAY_MIMALLOC
  mi_option_enable(mi_option_large_os_pages);  // page faults are otherwise a tenth of reading a large source
#endif
  // A file-size limit then fails the write, which is reported, instead of ending the program silently.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return belay::cli::dispatch({words + 1, words + count});
  } catch (const std::bad_alloc&) {
    belay::system::write_standard_error("belay: out of memory\n");
  } catch (const std::system_error& error) {
    const bool lacks_thread = error.code() == std::errc::resource_unavailable_try_again;
    belay::cli::tell(std::string("belay: ") + (lacks_thread ? "out of memory or threads" : error.what()));
  } catch (const std::exception& error) {
    belay::cli::tell(std::string("belay: ") + error.what());
  }
  return 1;
}

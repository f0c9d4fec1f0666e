// The libFuzzer program. BELAY_FUZZ_TARGET chooses what it runs.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>

#include "document/path.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "targets/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace belay::fuzz {
namespace {

const Target& chosen_target() {
  static const auto* const target = [] {
    const char* name = std::getenv("BELAY_FUZZ_TARGET");
    const auto* found = std::ranges::find(targets, name ? name : "", &Target::name);
    require(found != targets.end(), "BELAY_FUZZ_TARGET names a target");
    return found;
  }();
  return *target;
}

std::string mutated_text(std::string text) {
  const auto size = text.size();
  text.resize(size + 32);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

Path some_place(const Node& root, std::minstd_rand& random) {
  Path path;
  for (const Node* node = &root; path.empty() || random() % 12 != 0; node = &get(root, path)) {
    if (const auto entries = node->entries(); !entries.empty()) {
      // Lists and maps are preferred, so that the bulk of a document gets its share.
      const auto& one = entries[random() % entries.size()];
      const auto& other = entries[random() % entries.size()];
      path = path.key((one.value.is_map() || one.value.is_list() ? one : other).key);
    } else if (!node->items().empty()) {
      path = path.index(random() % node->items().size());
    } else {
      break;
    }
  }
  return path;
}

Node mutated_tree(const Node& root, std::minstd_rand& random) {
  static const auto oddities = read_document(
      "[null, true, false, 0, -1, 1, 2, 9223372036854775807, -9223372036854775808, 1e300, '', {}, [], [null], [{}], "
      "0.0.0, 999999999999.0.0, 1.999999999999.0]",
      "oddities");
  const auto place = some_place(root, random);
  const auto& other = get(root, some_place(root, random));
  switch (random() % 8) {
    case 0:
      return erase(root, place);
    case 1:
      return with_value(root, place, other);
    case 2:
      return with_value(root, place, oddities.item(random() % oddities.items().size()));
    case 3:
      return with_value(root, place.first(place.size() - 1).key(mutated_text("")), other);
    case 4:
      return with_value(root, place.first(place.size() - 1).index(SIZE_MAX), get(root, place));
    default:
      return with_value(root, place, mutated_text(get(root, place).spelling()));
  }
}

// Changes one node of one document, so that the text stays valid.
std::string mutated_documents(std::string_view input, std::minstd_rand& random) {
  const auto read = read_documents(input, "input");
  const auto chosen = random() % std::max<std::size_t>(read.size(), 1);
  std::string text;
  for (std::size_t i = 0; i < read.size(); ++i) {
    const bool changes = i == chosen && (!read[i].root.entries().empty() || !read[i].root.items().empty());
    text += to_json(changes ? mutated_tree(read[i].root, random) : read[i].root) + "\n";
  }
  return text;
}

}  // namespace
}  // namespace belay::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  belay::fuzz::chosen_target().run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  using namespace belay::fuzz;
  std::minstd_rand random(seed);
  if (chosen_target().takes_trees && random() % 8 != 0) {
    const auto text = unless_refused([&] { return mutated_documents({reinterpret_cast<char*>(data), size}, random); });
    if (text && !text->empty() && text->size() <= room) {
      std::ranges::copy(*text, data);
      return text->size();
    }
  }
  return LLVMFuzzerMutate(data, size, room);
}

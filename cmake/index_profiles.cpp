// index-profiles OUTPUT FOLDER FILE...: writes the source of built_in_index() (profile/index.hpp) for the files.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "document/read.hpp"
#include "document/write.hpp"
#include "profile/index.hpp"

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments, arguments + count);
  auto index = belay::Node::map();
  for (const auto& file : std::span(words).subspan(3)) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    index = index.with(std::filesystem::path(file).lexically_relative(words[2]).string(),
                       belay::profile::index_of(belay::read_document(text.str(), file)));
  }
  std::ofstream output(words[1]);
  output << "#include \"profile/index.hpp\"\n\nstd::string_view belay::profile::built_in_index() {\n  return R\"index("
         << belay::to_json(index) << ")index\";\n}\n";
  return output.flush() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

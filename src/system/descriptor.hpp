#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

namespace belay::system {

// Owns a file descriptor; a negative one is none.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) {
      ::close(number_);
    }
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  void close() { *this = Descriptor(); }

private:
  int number_;
};

// A text that starts with room for one block, and doubles, never takes more than limits::source_bytes.
inline constexpr std::size_t read_block = 65536;

// On failure errno says why.
bool write_all(int descriptor, std::string_view content);

// Why the last system call failed, in words.
inline std::string system_reason(int code = errno) { return std::generic_category().message(code); }

}  // namespace belay::system

#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

namespace belay::inline document {

// An immutable array and its hash in one allocation, shared by reference count. Its holder knows the type of its
// elements. A pointer to one keeps a parsed document near the size of its text; a shared_ptr to a vector would treble
// it.
class SharedBlock {
public:
  // Moves the elements in, unless they are const. The caller is the one owner.
  template <typename T>
  static SharedBlock* of(std::span<T> elements, std::uint64_t hash) {
    auto* block = new (::operator new(sizeof(SharedBlock) + elements.size_bytes())) SharedBlock(elements.size(), hash);
    std::uninitialized_move_n(elements.data(), elements.size(), block->data<std::remove_const_t<T>>());
    return block;
  }

  void share() { owners_.fetch_add(1, std::memory_order_relaxed); }
  // The last owner to leave must call `destroy`.
  bool leave() { return owners_.fetch_sub(1, std::memory_order_acq_rel) == 1; }

  template <typename T>
  [[gnu::noinline]] void destroy() {
    std::destroy_n(data<T>(), size_);
    ::operator delete(this);
  }

  template <typename T>
  std::span<const T> view() {
    return {data<T>(), size_};
  }
  std::uint64_t hash() const { return hash_; }

private:
  SharedBlock(std::size_t size, std::uint64_t hash) : size_(static_cast<std::uint32_t>(size)), hash_(hash) {}

  template <typename T>
  T* data() {
    return reinterpret_cast<T*>(this + 1);
  }

  std::atomic<std::uint32_t> owners_ = 1;
  std::uint32_t size_;
  std::uint64_t hash_;
};

}  // namespace belay::inline document

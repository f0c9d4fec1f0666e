#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace belay {

// An immutable array and its hash, shared by reference count. It is one pointer wide and one allocation, which keeps a
// parsed document at about twice the size of its text; a shared_ptr to a vector would double that.
template <typename T>
class SharedArray {
public:
  SharedArray() = default;

  template <typename Iterator>
  SharedArray(Iterator first, std::size_t size, std::uint64_t hash)
      : header_(new(::operator new(sizeof(Header) + size * sizeof(T)))
                    Header{1, static_cast<std::uint32_t>(size), hash}) {
    std::uninitialized_copy_n(first, size, data());
  }

  SharedArray(const SharedArray& other) noexcept : header_(other.header_) {
    if (header_) {
      header_->owners.fetch_add(1, std::memory_order_relaxed);
    }
  }
  SharedArray(SharedArray&& other) noexcept : header_(std::exchange(other.header_, nullptr)) {}
  SharedArray& operator=(SharedArray other) noexcept {
    std::swap(header_, other.header_);
    return *this;
  }
  ~SharedArray() {
    if (header_ && header_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      release();
    }
  }

  std::span<const T> view() const { return header_ ? std::span<const T>(data(), header_->size) : std::span<const T>(); }
  std::uint64_t hash() const { return header_ ? header_->hash : 0; }
  bool is(const SharedArray& other) const { return header_ == other.header_; }

private:
  struct Header {
    std::atomic<std::uint32_t> owners;
    std::uint32_t size;
    std::uint64_t hash;
  };

  T* data() const { return reinterpret_cast<T*>(header_ + 1); }

  [[gnu::noinline]] void release() {
    std::destroy_n(data(), header_->size);
    ::operator delete(header_);
  }

  Header* header_ = nullptr;
};

}  // namespace belay

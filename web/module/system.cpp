// What the C and C++ libraries ask of a system. Their own versions, with stdio and a general
// allocator, would make the module a fifth larger.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the libraries' names.
extern "C" unsigned char __heap_base[];

namespace {

/// Sizes are powers of two, each with a list of its free blocks. Sounds are made again and again
/// in much the same sizes, and the pages of a block that are never written cost nothing.
struct Block {
  Block* nextFree;
  int sizeBits;
};

/// Also the alignment, which is the most that the runtime asks for.
constexpr std::size_t kHeader = 64;
constexpr std::size_t kPage = 65536;

std::array<Block*, 32> freeBlocks;
std::uint64_t heapUsed;

}  // namespace

void* operator new(std::size_t size) {
  const auto sizeBits = static_cast<int>(std::bit_width(std::uint64_t{size} + kHeader - 1));
  if (sizeBits > 31) __builtin_trap();
  Block* block = freeBlocks[sizeBits];
  if (block == nullptr) {
    const auto base = reinterpret_cast<std::uintptr_t>(__heap_base);
    block = reinterpret_cast<Block*>(__heap_base + (kHeader - base % kHeader) + heapUsed);
    heapUsed += std::uint64_t{1} << sizeBits;
    const auto pages = static_cast<std::size_t>((base + kHeader + heapUsed) / kPage + 1);
    const std::size_t held = __builtin_wasm_memory_size(0);
    if (pages > held && __builtin_wasm_memory_grow(0, pages - held) == SIZE_MAX) __builtin_trap();
    block->sizeBits = sizeBits;
  }
  freeBlocks[sizeBits] = block->nextFree;
  return reinterpret_cast<unsigned char*>(block) + kHeader;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  auto* block = reinterpret_cast<Block*>(static_cast<unsigned char*>(memory) - kHeader);
  block->nextFree = freeBlocks[block->sizeBits];
  freeBlocks[block->sizeBits] = block;
}

void* operator new(std::size_t size, std::align_val_t /*alignment*/) { return operator new(size); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  operator delete(memory);
}

extern "C" {

// Each of these three becomes one instruction.
void* memcpy(void* __dst, const void* __src, std::size_t __n) {
  return __builtin_memcpy(__dst, __src, __n);
}
void* memmove(void* __dst, const void* __src, std::size_t __n) {
  return __builtin_memmove(__dst, __src, __n);
}
void* memset(void* __dst, int __c, std::size_t __n) { return __builtin_memset(__dst, __c, __n); }

void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
void __cxa_pure_virtual() { __builtin_trap(); }
}

namespace std {
inline namespace __2 {
void __libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
}  // namespace __2
}  // namespace std
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

#pragma once

#include <bit>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "bytes.hpp"
#include "format.hpp"
#include "recording.hpp"
#include "seed_writer.hpp"

namespace uisfx::bank {

/// The content of a section whose entries are stored once each, in the order of their first use.
class EntryTable {
 public:
  std::size_t indexOf(Bytes entry) {
    const auto [slot, fresh] = indices_.try_emplace(std::move(entry), indices_.size());
    if (fresh) bytes_ += slot->first;
    return slot->second;
  }
  const Bytes& bytes() const { return bytes_; }

 private:
  std::map<Bytes, std::size_t> indices_;
  Bytes bytes_;
};

/// Writes any value that the lists of fields describe. What it is given must outlive it.
class ValueWriter {
 public:
  EntryTable numbers;
  EntryTable recordings;
  EntryTable instruments;

  void put(Bytes& out, double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    for (std::size_t kind = 0; kind < kDivisors.size() && std::abs(value) < 1e9; ++kind) {
      const std::int64_t digits = std::llround(value * kDivisors[kind]);
      if (std::bit_cast<std::uint64_t>(static_cast<double>(digits) / kDivisors[kind]) == bits) {
        return putVarint(out, zigzag(digits) << kNumberKindBits | kind);
      }
    }
    Bytes entry;
    putFixed(entry, bits, sizeof bits);
    putVarint(out, numbers.indexOf(entry) << kNumberKindBits | kFromTable);
  }

  static void put(Bytes& out, int value) { putVarint(out, zigzag(value)); }
  static void put(Bytes& out, std::uint64_t seed) { putSeed(out, seed); }
  static void put(Bytes& out, bool flag) { putVarint(out, flag ? 1 : 0); }

  static void put(Bytes& out, const std::string& name) {
    putVarint(out, name.size());
    out += name;
  }

  void put(Bytes& out, const std::shared_ptr<const Audio>& audio) {
    refer(out, recordings, audio.get(), [&](Bytes& entry) {
      putRecording(entry, audio != nullptr ? synth::excerptOf(*audio) : synth::Excerpt{});
    });
  }

  void put(Bytes& out, const Shared<synth::Instrument>& instrument) {
    refer(out, instruments, &*instrument, [&](Bytes& entry) { put(entry, *instrument); });
  }

  template <class Unit>
  void put(Bytes& out, Quantity<Unit> quantity) {
    put(out, quantity.value);
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  void put(Bytes& out, Enum value) { putVarint(out, static_cast<std::uint64_t>(value)); }

  template <class T>
  void put(Bytes& out, const std::optional<T>& value) {
    if (value) put(out, *value);
  }

  template <class T>
  void put(Bytes& out, const std::vector<T>& list) {
    putVarint(out, list.size());
    for (const T& entry : list) put(out, entry);
  }

  template <class T>
  void put(Bytes& out, const std::map<std::string, T>& map) {
    putVarint(out, map.size());
    for (const auto& [name, value] : map) {
      put(out, name);
      put(out, value);
    }
  }

  template <class... Kinds>
  void put(Bytes& out, const std::variant<Kinds...>& value) {
    putVarint(out, value.index());
    std::visit([&](const auto& chosen) { this->put(out, chosen); }, value);
  }

  /// A field is left out if it has its default's bytes, which unlike == tells 0 from -0.
  template <HasFields Record>
  void put(Bytes& out, const Record& record) {
    static_assert(std::tuple_size_v<decltype(kFields<Record>)> <= 64);
    static const std::vector<Bytes> defaults = defaultsOf<Record>();
    std::uint64_t present = 0;
    std::size_t place = 0;
    Bytes values;
    forEachField<Record>([&](const auto& field) {
      Bytes value;
      put(value, record.*field.member);
      if (field.isRequired || value != defaults[place]) {
        present |= std::uint64_t{1} << place;
        values += value;
      }
      ++place;
    });
    putVarint(out, present);
    out += values;
  }

 private:
  /// A default must be a short decimal, whose bytes do not depend on the table of numbers.
  template <class Record>
  static std::vector<Bytes> defaultsOf() {
    const Record record{};
    ValueWriter writer;
    std::vector<Bytes> defaults;
    forEachField<Record>(
        [&](const auto& field) { writer.put(defaults.emplace_back(), record.*field.member); });
    return defaults;
  }

  template <class PutEntry>
  void refer(Bytes& out, EntryTable& table, const void* object, PutEntry putEntry) {
    if (!known_.contains(object)) {
      Bytes entry;
      putEntry(entry);
      known_[object] = table.indexOf(std::move(entry));
    }
    putVarint(out, known_[object]);
  }

  std::map<const void*, std::size_t> known_;
};

}  // namespace uisfx::bank

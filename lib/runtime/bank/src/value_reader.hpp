#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "bytes.hpp"
#include "format.hpp"

namespace uisfx::bank {

/// Reads any value that the lists of fields describe, and checks it against its range.
class ValueReader : public ByteReader {
 public:
  // The tables that values refer to.
  ByteSpan numbers;
  std::vector<std::shared_ptr<const Audio>> recordings;
  std::vector<Shared<synth::Instrument>> instruments;

  void read(double& value, const FieldSpec& spec);
  void read(int& value, const FieldSpec& spec);
  void read(std::uint64_t& seed, const FieldSpec& spec);
  void read(std::string& name, const FieldSpec& spec);
  void read(bool& flag, const FieldSpec& spec) { flag = bounded(spec.key, kFlag) == 1; }
  void read(std::shared_ptr<const Audio>& audio, const FieldSpec& spec) {
    pick(audio, recordings, spec);
  }
  void read(Shared<synth::Instrument>& instrument, const FieldSpec& spec) {
    pick(instrument, instruments, spec);
  }

  template <class Unit>
  void read(Quantity<Unit>& quantity, const FieldSpec& spec) {
    read(quantity.value, spec);
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  void read(Enum& value, const FieldSpec& spec) {
    value = static_cast<Enum>(bounded(spec.key, spec.compiled));
  }

  template <class T>
  void read(std::optional<T>& value, const FieldSpec& spec) {
    read(value.emplace(), spec);
  }

  /// Grows entry by entry, so that memory follows the bytes that are really there.
  template <class T>
  void read(std::vector<T>& list, const FieldSpec& spec) {
    list.clear();
    for (std::size_t left = count(spec.key, spec.compiled); left > 0 && !failed(); --left) {
      read(list.emplace_back(), spec);
    }
  }

  template <class T>
  void read(std::map<std::string, T>& map, const FieldSpec& spec) {
    for (std::size_t left = count(spec.key, spec.compiled); left > 0 && !failed(); --left) {
      std::string name;
      read(name, spec);
      if (map.contains(name)) invalid(name, "is listed twice");
      read(map[name], spec);
    }
  }

  template <class... Kinds>
  void read(std::variant<Kinds...>& value, const FieldSpec& spec) {
    const std::uint64_t kind = varint();
    if (kind >= sizeof...(Kinds)) unknown(spec.key, "has an unknown kind");
    std::uint64_t each = 0;
    const auto readIfChosen = [&]<class Kind>(std::type_identity<Kind>) {
      if (kind == each++) read(value.template emplace<Kind>(), spec);
    };
    (readIfChosen(std::type_identity<Kinds>{}), ...);
  }

  template <HasFields Record>
  void read(Record& record, const FieldSpec& spec) {
    std::uint64_t present = varint();
    forEachField<Record>([&](const auto& field) {
      if (has(present, field)) read(record.*field.member, field);
    });
    if (present != 0) unknown(spec.key, "has an unknown field");
    if constexpr (requires { check(record); }) check(record);
  }

 private:
  /// Takes the next field's bit from the mask.
  bool has(std::uint64_t& present, const FieldSpec& spec);

  // Rules that span fields.
  void check(const DistanceRange& range);
  void check(const MixRules& mix);
  void check(const synth::Modal& modal);

  template <class T>
  void pick(T& value, const std::vector<T>& table, const FieldSpec& spec) {
    const std::uint64_t index = varint();
    if (index >= table.size()) return invalid(spec.key, "refers to nothing");
    value = table[static_cast<std::size_t>(index)];
  }
};

}  // namespace uisfx::bank

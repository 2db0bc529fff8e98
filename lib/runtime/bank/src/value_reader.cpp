#include "value_reader.hpp"

#include <uisfx/core/buses.hpp>
#include <uisfx/core/names.hpp>

#include <bit>

namespace uisfx::bank {

void ValueReader::read(double& value, const FieldSpec& spec) {
  const std::uint64_t code = varint();
  const auto kind = static_cast<std::size_t>(code & kFromTable);
  const std::uint64_t digits = code >> kNumberKindBits;
  if (kind != kFromTable) {
    value = static_cast<double>(fromZigzag(digits)) / kDivisors[kind];
  } else if (digits < numbers.size() / sizeof(double)) {
    ByteReader table;
    table.rest = numbers.subspan(static_cast<std::size_t>(digits) * sizeof(double));
    value = std::bit_cast<double>(table.fixed(sizeof(double)));
  } else {
    invalid(spec.key, "refers to nothing");
  }
  if (!spec.compiled.holds(value)) outOfRange(spec.key);
}

void ValueReader::read(int& value, const FieldSpec& spec) {
  const std::int64_t stored = fromZigzag(varint());
  if (!spec.compiled.holds(static_cast<double>(stored))) outOfRange(spec.key);
  value = static_cast<int>(stored);
}

void ValueReader::read(std::uint64_t& seed, const FieldSpec& spec) {
  std::size_t steps = count(spec.key, {0, 64});
  seed = steps == 0 ? fixed(sizeof seed) : 0;
  for (; steps > 0; --steps) seed = deriveSeed(seed, varint());
}

void ValueReader::read(std::string& name, const FieldSpec& spec) {
  const ByteSpan letters = take(varint());
  const std::string_view text(reinterpret_cast<const char*>(letters.data()), letters.size());
  if (!isValidName(text)) return invalid(spec.key, "is not a valid name");
  name = text;
}

bool ValueReader::has(std::uint64_t& present, const FieldSpec& spec) {
  const bool stored = (present & 1) == 1;
  present >>= 1;
  if (!stored && spec.isRequired) invalid(spec.key, "is missing");
  return stored;
}

void ValueReader::check(const DistanceRange& range) {
  if (range.min >= range.max || (range.min == 0 && range.rolloff == Rolloff::Logarithmic)) {
    outOfRange("distance");
  }
}

void ValueReader::check(const MixRules& mix) {
  if (!chainsOf(mix).cycle.empty()) invalid("buses", "feed each other in a circle");
  if (!outputsOfBus(mix, kMasterBus).empty()) invalid(kMasterBus, "has outputs");
  for (const auto& [name, bus] : mix.buses) {
    for (const Duck& duck : bus.ducks) {
      if (duck.by == name) invalid(name, "ducks itself");
    }
  }
}

void ValueReader::check(const synth::Modal& modal) {
  for (const synth::Partial& mode : modal.modes) {
    if (!mode.decay) invalid("decay", "is missing");
  }
}

}  // namespace uisfx::bank

#include <uisfx/core/random.hpp>
#include <uisfx/document/units.hpp>

#include <cmath>
#include <string>
#include <tuple>

#include "support/catch.hpp"

using namespace uisfx;
using document::parseQuantity;
using document::Unit;

TEST_CASE("Every spelling of a value gives the same bits") {
  for (const auto& [text, unit, value] : {std::tuple{"120ms", Unit::Time, 0.12},
                                          {"0.12 s", Unit::Time, 0.12},
                                          {"0.3MS", Unit::Time, 0.0003},
                                          {".5s", Unit::Time, 0.5},
                                          {"1e3ms", Unit::Time, 1},
                                          {"5\u00A0ms", Unit::Time, 0.005},
                                          {"0", Unit::Time, 0},
                                          {"1.2kHz", Unit::Frequency, 1200},
                                          {"440 hz", Unit::Pitch, 440},
                                          {"A4", Unit::Pitch, 440},
                                          {"a5", Unit::Pitch, 880},
                                          {"-6dB", Unit::Gain, -6},
                                          {"\u22126 DB", Unit::Gain, -6},
                                          {"+7st", Unit::Interval, 7},
                                          {"-15ct", Unit::Interval, -0.15},
                                          {"-24 LUFS", Unit::Loudness, -24},
                                          {"60%", Unit::Share, 0.6},
                                          {"010", Unit::Plain, 10}}) {
    CAPTURE(text);
    CHECK(parseQuantity(text, unit) == value);
  }
}

TEST_CASE("Note names follow equal temperament") {
  for (const auto& [text, midi] : {std::pair{"C4", 60},
                                   {"F#4", 66},
                                   {"Bb3", 58},
                                   {"bb3", 58},
                                   {"Cb4", 59},
                                   {"E\u266D0", 15}}) {
    CHECK_THAT(parseQuantity(text, Unit::Pitch).value_or(0),
               WithinRel(440 * std::pow(2, (midi - 69) / 12.0), 1e-12));
  }
  CHECK(document::noteName(261.6256) == "C4");
  CHECK(document::noteName(445) == "A4 +20ct");
}

TEST_CASE("What is not a finite value with the right unit is refused") {
  for (const char* text : {"", "5", "5dB", "ms", "1,5ms", "1.2.3ms", "--5ms", ".nan", "infs",
                           "1e999s", "0x10ms", "5ms later", "A4"}) {
    CAPTURE(text);
    CHECK_FALSE(parseQuantity(text, Unit::Time));
  }
  CHECK_FALSE(parseQuantity("H4", Unit::Pitch));
  CHECK_FALSE(parseQuantity("A4", Unit::Frequency));
}

TEST_CASE("A formatted value reads back") {
  Random random(1);
  for (int count = 0; count < 400; ++count) {
    const auto unit = static_cast<Unit>(count % 8);
    const double value = random.between(-1, 1) * std::pow(10, random.between(-6, 7));
    CHECK_THAT(parseQuantity(formatQuantity(value, unit), unit).value_or(0),
               WithinRel(value, 1e-5));
  }
}

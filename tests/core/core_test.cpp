#include <uisfx/core/audio.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/parallel.hpp>

#include <algorithm>

#include "support/catch.hpp"

using namespace uisfx;

TEST_CASE("a typo finds the nearest name, and nonsense finds none") {
  const std::vector<std::string> names{"minimal", "mechanical", "glass", "zen"};
  CHECK(nearestName("minmal", names) == "minimal");
  CHECK(nearestName("galss", names) == "glass");
  CHECK(nearestName("ZEN", names) == "zen");
  CHECK(nearestName("mech", names) == "mechanical");
  CHECK_FALSE(nearestName("orchestra", names));
}

TEST_CASE("names are safe as file names") {
  CHECK(isValidName("add-to_cart2"));
  for (const char* name : {"", "..", "a/b", "Hover", "a b"}) CHECK_FALSE(isValidName(name));
}

TEST_CASE("times round to the nearest frame") {
  CHECK(toFrames(Seconds{0.018}, 48000) == 864);
  CHECK(toFrames(Seconds{0.005}, 44100) == 221);
}

TEST_CASE("PCM reads as signed little-endian samples") {
  CHECK(toAudio({48000, 2, 16, {0x00, 0x80, 0x00, 0x40}}).channels ==
        std::vector<std::vector<float>>{{-1.0F}, {0.5F}});
  CHECK(Pcm{48000, 1, 24, {0xFE, 0xFF, 0xFF}}.sample(0) == -2);
}

TEST_CASE("parallel work visits each index once and reports the first failure") {
  std::vector<int> visits(1000);
  parallelFor(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
  CHECK(std::count(visits.begin(), visits.end(), 1) == 1000);

  const auto failFromSeven = [](std::size_t index) {
    if (index >= 7) throw Error(std::to_string(index));
  };
  CHECK_THROWS_WITH(parallelFor(100, 4, failFromSeven), "7");
}

TEST_CASE("names that Windows or macOS cannot hold are told from those that they can") {
  for (const char* path : {"aux", "soft/aux.wav", "nul/press.wav", "COM1.json", "lpt9.tar.gz",
                           "con .txt", "com².wav", "a./b", "a /b", "a:b", "a\\b", "a?", "a\tb"}) {
    INFO(path);
    CHECK(uisfx::whyUnportable(path));
  }
  for (const char* path : {"aux-2.wav", "auxiliary", "com10.wav", "com.wav", "uisfx_soft_aux.caf",
                           "soft.aux", ".uisfx/soft.web", "../a/./b", "café/ü.wav"}) {
    INFO(path);
    CHECK_FALSE(uisfx::whyUnportable(path));
  }
  CHECK(uisfx::whyUnportable(std::string(256, 'a')));

  uisfx::PortablePaths paths;
  CHECK_FALSE(paths.add("kotlin/UisfxAB.kt"));
  CHECK_FALSE(paths.add("kotlin/UisfxAB.kt"));
  CHECK_FALSE(paths.add("other/UisfxAb.kt"));
  CHECK(paths.add("kotlin/UisfxAb.kt"));
  CHECK(paths.add("Kotlin/new.kt"));
}

#include <uisfx/core/version.hpp>

#include <cmath>
#include <functional>

#include "banks.hpp"
#include "sealing.hpp"

using namespace uisfx;
using namespace uisfx::test;
using namespace std::string_literals;

namespace {

std::string sectionOf(char kind, const std::string& content) {
  REQUIRE(content.size() < 128);
  return std::string{kind, static_cast<char>(content.size())} + content;
}

BankBytes bankOfSections(const std::string& sections) {
  BankBytes bytes = bytesOf("\x89UISFX\r\n\x1A\nCRC.SIZE\1\0\2\0"s + sections);
  reseal(bytes);
  return bytes;
}

/// Written from docs/banks.md: the pack `p` has the cue `q`, of the category `c`, with one note.
BankBytes smallBank(const std::string& layer = "\0"s, const std::string& note = "\0"s,
                    const std::string& before = "", const std::string& after = "") {
  return bankOfSections(before + sectionOf(6, "\1\1" + layer) +
                        sectionOf(8, "\3\1p\1\7\1q\1c\1\1\1\3\0\1"s + note) + after);
}

/// What the reader, which the writer runs, says of the small bank once it is changed.
std::string refusalAfter(const std::function<void(bank::Bank&, synth::Plan&)>& change) {
  bank::Bank bank = orThrow(bank::readBank(smallBank()));
  change(bank, bank.takes[0][0]);
  const auto written = bank::writeBank(bank);
  return written ? "accepted" : written.failure().message;
}

}  // namespace

TEST_CASE("Bytes written from the format's page are read as it says") {
  // The note's pitch is number 0 of the table, 500.0, and its length is 25 / 10^2.
  const bank::Bank bank = orThrow(bank::readBank(
      smallBank("\1\5\1\1", "\x0C\7\x92\3", sectionOf(2, "\0\0\0\0\0\x40\x7F\x40"s))));
  CHECK(bank.info.name + bank.info.cues.at(0).name + bank.info.cues.at(0).category == "pqc");
  const synth::Part& part = bank.takes.at(0).at(0).parts.at(0);
  CHECK(part.instrument->layers ==
        std::vector<synth::Layer>{{synth::Noise{synth::NoiseColor::Pink}}});
  CHECK(part.notes.at(0).pitch.value == 500);
  CHECK(part.notes.at(0).length.value == 0.25);
}

TEST_CASE("What is not a bank is told for what it is") {
  const Sandbox sandbox;
  sandbox.write("bank", textOf(storedSampleBank()));
  const auto after = [&](const std::string& command) {
    return refusalOf(bytesOf(sandbox.run(command).out));
  };
  CHECK_THAT(after("true"), ContainsSubstring("it is empty"));
  CHECK_THAT(after("cat $SOURCE/packs/glass.yaml"), ContainsSubstring("--target bank"));
  CHECK_THAT(after("gzip <bank"), ContainsSubstring("gzip"));
  CHECK_THAT(after("echo version https://git-lfs.github.com/spec/v1"),
             ContainsSubstring("git lfs pull"));
  CHECK_THAT(after("echo '<!doctype html>'"), ContainsSubstring("web page"));
  CHECK_THAT(after("head -c 99 /dev/zero"), ContainsSubstring("not a bank"));
  CHECK_THAT(after("cat bank bank"), ContainsSubstring("damaged"));
  for (const char* conversion : {R"(LC_ALL=C sed 's/\r$//')", R"(LC_ALL=C sed 's/$/\r/')",
                                 R"(LC_ALL=C sed 's/\r\?$/\r/')", "iconv -f latin1 -t utf8"}) {
    CHECK_THAT(after(conversion + " <bank"s), ContainsSubstring("line endings or its encoding"));
  }
}

TEST_CASE("Damage at any byte, and a cut at any length, is refused") {
  const BankBytes whole = storedSampleBank();
  for (std::size_t at = 0; at < whole.size(); ++at) {
    CAPTURE(at);
    BankBytes damaged = whole;
    damaged[at] ^= 1 << at % 8;
    REQUIRE_THAT(refusalOf(damaged),
                 ContainsSubstring("damaged") || ContainsSubstring("cut short"));
    damaged = whole;
    damaged.resize(at);
    REQUIRE_THAT(refusalOf(damaged), ContainsSubstring(at == 0 ? "empty" : "cut short"));
  }
}

TEST_CASE("Damage under a right checksum is refused, or gives a bank within the limits") {
  const BankBytes whole = storedSampleBank();
  std::size_t refused = 0;
  for (std::size_t at = kBankHeaderSize; at < whole.size(); ++at) {
    BankBytes damaged = whole;
    damaged[at] ^= 1 << at % 8;
    reseal(damaged);
    const Result<bank::Bank> read = bank::readBank(damaged);
    refused += read ? 0 : 1;
    if (!read) continue;
    for (const auto& takes : read->takes) REQUIRE(durationOf(takes.at(0)) <= synth::kLongestSound);
  }
  CHECK(refused > whole.size() / 4);
}

TEST_CASE("What a later release adds is refused as newer, unless it can be skipped") {
  const auto withByte = [](std::size_t at, int value) {
    BankBytes bytes = smallBank();
    bytes[at] = static_cast<std::uint8_t>(value);
    reseal(bytes);
    return refusalOf(bytes);
  };
  const auto newer = ContainsSubstring("needs a newer uisfx");
  CHECK_THAT(withByte(kFormatAt, 2), newer && ContainsSubstring("version 2"));
  CHECK_THAT(withByte(kRevisionAt, kSynthRevision + 1), newer && ContainsSubstring("revision"));
  CHECK(withByte(kRevisionAt, kSynthRevision - 1) == "accepted");
  CHECK_THAT(refusalOf(smallBank("\1\x70")),
             newer && ContainsSubstring("`source` has an unknown kind"));
  CHECK_THAT(refusalOf(smallBank("\2\x80\x80\1")),
             newer && ContainsSubstring("`envelope` has an unknown field"));
  CHECK_THAT(refusalOf(smallBank("\0"s, "\0"s, "", sectionOf(100, "new"))), newer);
  CHECK(refusalOf(smallBank("\0"s, "\0"s, sectionOf(1, "new"), sectionOf(101, "new"))) ==
        "accepted");
}

TEST_CASE("A bank's structure is checked") {
  CHECK_THAT(refusalOf(bankOfSections("")), ContainsSubstring("`cues` is missing"));
  CHECK_THAT(refusalOf(smallBank("\0"s, "\0"s, "", sectionOf(8, ""))),
             ContainsSubstring("out of order"));
  CHECK_THAT(refusalOf(smallBank("\0"s, "\0\0"s)), ContainsSubstring("bytes to spare"));
  CHECK_THAT(refusalOf(smallBank("\0"s, "\4\7")), ContainsSubstring("`pitch` refers to nothing"));
  CHECK_THAT(refusalOf(smallBank("\1\7\1\0"s)), ContainsSubstring("`file` refers to nothing"));
  CHECK_THAT(refusalOf(smallBank("\1\7\0"s)), ContainsSubstring("`file` is missing"));
  CHECK_THAT(refusalOf(smallBank(repeated("\xFF", 11))), ContainsSubstring("more than 64 bits"));
  CHECK_THAT(refusalOf(bankOfSections(sectionOf(8, "\3\1p\xC0\x84\x3D"))),
             ContainsSubstring("`cues` has more entries than bytes"));
  // 2^28 frames of stereo at 768 kHz, in no bytes.
  CHECK_THAT(refusalOf(bankOfSections(sectionOf(4, "\x80\xF0\x2E\2\x10\x80\x80\x80\x80\1"))),
             ContainsSubstring("more samples than its bytes"));
}

TEST_CASE("A bank's values are held to their ranges") {
  using bank::Bank;
  using synth::Plan;
  CHECK_THAT(refusalAfter([](Bank&, Plan& plan) { plan.effects = {synth::Crush{0}}; }),
             ContainsSubstring("`bits` is out of range"));
  CHECK_THAT(refusalAfter([](Bank&, Plan& plan) { plan.parts[0].notes[0].pitch = {NAN}; }),
             ContainsSubstring("`pitch` is out of range"));
  CHECK_THAT(refusalAfter([](Bank&, Plan& plan) { plan.effects = {synth::Eq{synth::EqType{9}}}; }),
             ContainsSubstring("`type` is out of range"));
  CHECK_THAT(refusalAfter([](Bank&, Plan& plan) {
               plan.parts[0].instrument = synth::Instrument{{{synth::Sample{}}}};
             }),
             ContainsSubstring("`channels` is out of range"));
  CHECK_THAT(refusalAfter([](Bank& bank, Plan&) {
               bank.info.cues[0].rules.distance = {5, 5};
             }),
             ContainsSubstring("`distance` is out of range"));
  CHECK_THAT(refusalAfter([](Bank& bank, Plan&) {
               bank.info.mix.buses["a"].ducks = {{"b", {1}}};
             }),
             ContainsSubstring("`gain` is out of range"));
  CHECK_THAT(refusalAfter([](Bank& bank, Plan&) { bank.info.cues[0].name = "../q"; }),
             ContainsSubstring("not a valid name"));
  CHECK_THAT(refusalAfter([](Bank& bank, Plan&) {
               bank.info.cues.push_back(bank.info.cues[0]);
               bank.takes.push_back(bank.takes[0]);
             }),
             ContainsSubstring("`q` is listed twice"));
}

TEST_CASE("A bank's mix is one that the engine can play") {
  const auto withBus = [](const std::string& name, const BusRules& rules) {
    return refusalAfter([&](bank::Bank& bank, synth::Plan&) { bank.info.mix.buses[name] = rules; });
  };
  CHECK(withBus("a", {.outputs = {"c"}, .ducks = {{"c"}}}) == "accepted");
  CHECK_THAT(withBus("a", {.outputs = {"a"}}), ContainsSubstring("in a circle"));
  CHECK_THAT(withBus("master", {.outputs = {"a"}}), ContainsSubstring("in a circle"));
  CHECK_THAT(withBus("a", {.ducks = {{"a"}}}), ContainsSubstring("`a` ducks itself"));
}

TEST_CASE("A bank's length and work are held to the limits, however much it shares") {
  using bank::Bank;
  using synth::Plan;
  const synth::Layer heavy{synth::Additive{std::vector<synth::Partial>(128)}};
  const Shared<synth::Instrument> large = synth::Instrument{std::vector(32, heavy)};
  const auto withNotes = [&](std::size_t notes, Seconds length) {
    return refusalAfter([&](Bank&, Plan& plan) {
      plan.parts = {{large, std::vector(notes, synth::Note{.length = length})}};
    });
  };
  CHECK(withNotes(1, {40}) == "accepted");
  CHECK_THAT(withNotes(1, {60}), ContainsSubstring("`q` sounds for longer than the limit"));
  CHECK_THAT(withNotes(2, {40}), ContainsSubstring("`q` takes more work than the limit"));
  CHECK_THAT(withNotes(7200, {0}), ContainsSubstring("past its limit of notes"));
}

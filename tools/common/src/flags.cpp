#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/project/project.hpp>
#include <uisfx/recipe/lint_rules.hpp>

#include <fmt/format.h>

#include <charconv>

namespace uisfx::cli {
namespace {

constexpr const char* kPackHelp = "A pack's name or recipe file";

CLI::Option* addChoice(CLI::App& command, const std::string& flag, const std::string& choices,
                       const std::string& help, int& value) {
  const auto check = [choices](const std::string& text) {
    const bool listed = text.find('|') == std::string::npos &&
                        ('|' + choices + '|').find('|' + text + '|') != std::string::npos;
    return listed ? std::string() : fmt::format("'{}' is not one of {}", text, choices);
  };
  const auto store = [&value](const std::string& text) {
    value = text == "auto" ? 0 : std::stoi(text);
  };
  return command.add_option_function<std::string>(flag, store, help)
      ->type_name(choices)
      ->check(check);
}

std::optional<Hertz> cutoffNamed(const std::string& speaker) {
  if (speaker == "phone") return kPhoneSpeaker;
  // Other flags take their hertz with no unit.
  const bool bare = speaker.find_first_not_of("0123456789") == std::string::npos;
  const Hertz cutoff{
      document::parseQuantity(bare ? speaker + "Hz" : speaker, document::Unit::Frequency)
          .value_or(0)};
  if (cutoff < kLowestSpeaker || cutoff > kHighestSpeaker) return std::nullopt;
  return cutoff;
}

}  // namespace

CLI::Validator wholeNumber(int low, int high) {
  const auto check = [=](std::string& text) {
    int value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
      return fmt::format("'{}' is not a whole number from {} to {}", text, low, high);
    }
    text = std::to_string(value);
    return std::string();
  };
  return {check, ""};
}

CLI::Option* addPackFlag(CLI::App& command, std::vector<std::string>& packs) {
  return command.add_option("-p,--pack", packs, std::string(kPackHelp) + "; repeatable")
      ->type_name("NAME|FILE")
      ->allow_extra_args(false);
}

CLI::Option* addPackFlag(CLI::App& command, std::string& pack) {
  return command.add_option("-p,--pack", pack, kPackHelp)->type_name("NAME|FILE");
}

CLI::Option* addPacksFolderFlag(CLI::App& command, std::filesystem::path& folder) {
  const auto check = [](const std::string& text) {
    std::error_code ignored;
    return std::filesystem::is_directory(text, ignored) ? "" : "'" + text + "' is not a folder";
  };
  beforeRun(command, [&folder] {
    if (!folder.empty()) return;
    if (const auto project = project::findProject()) folder = project->packsFolder;
  });
  return command
      .add_option_function<std::string>(
          "--packs", [&folder](const std::string& text) { folder = text; },
          "Where to look for packs first (default: the project's folder, or ./packs)")
      ->type_name("DIR")
      ->check(check);
}

CLI::Option* addCueFlag(CLI::App& command, std::vector<std::string>& globs) {
  return command.add_option("--cue", globs, "Only cues that match, such as 'toggle-*'; repeatable")
      ->type_name("GLOB")
      ->delimiter(',')
      ->allow_extra_args(false);
}

CLI::Option* addJobsFlag(CLI::App& command, int& jobs) {
  return command.add_option("-j,--jobs", jobs, "Threads to use (default: one a core)")
      ->type_name("N")
      ->transform(wholeNumber(0, 1024));
}

CLI::Option* addJsonFlag(CLI::App& command, bool& json) {
  return command.add_flag("--json", json, "Print the result as JSON");
}

CLI::Option* addRateFlag(CLI::App& command, int& sampleRate) {
  return command.add_option("--rate", sampleRate, "Sample rate, 8000 to 192000 (default 48000)")
      ->type_name("HZ")
      ->transform(wholeNumber(8000, 192000));
}

CLI::Option* addSpeakerFlag(CLI::App& command, std::optional<Hertz>& cutoff, bool orFull) {
  const auto check = [orFull](const std::string& text) {
    if (cutoffNamed(text) || (orFull && text == "full")) return std::string();
    return fmt::format("{} is not {}phone or a cutoff from {}Hz to {}Hz", document::quote(text),
                       orFull ? "full, " : "", kLowestSpeaker.value, kHighestSpeaker.value);
  };
  return command
      .add_option_function<std::string>(
          "--speaker", [&cutoff](const std::string& text) { cutoff = cutoffNamed(text); })
      ->type_name(orFull ? "full|phone|HZ" : "phone|HZ")
      ->check(check);
}

void addRenderFlags(CLI::App& command, synth::RenderSettings& settings) {
  addRateFlag(command, settings.sampleRate);
  addChoice(command, "--bits", "16|24", "Bits a sample (default 16)", settings.bits);
  addChoice(command, "--channels", "auto|1|2", "auto (default) is mono unless the channels differ",
            settings.channels);
}

}  // namespace uisfx::cli

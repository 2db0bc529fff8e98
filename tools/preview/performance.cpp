#include "performance.hpp"

#include <uisfx/audition/live.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/files.hpp>

#include <fmt/format.h>

#include <chrono>
#include <deque>
#include <optional>
#include <thread>
#include <utility>

#include "output_kinds.hpp"
#include "summary.hpp"

namespace uisfx::preview {
namespace {

constexpr int kMixdownRate = 48000;

/// Names each cue on stderr as it sounds, once for a run of repeats.
class Captions {
 public:
  explicit Captions(std::string pack) : pack_(std::move(pack)) {}

  void note(const scenario::TraceEvent& entry) {
    const engine::Notice& notice = entry.notice;
    if (entry.event != nullptr) {
      if (const auto* set = entry.event->as<scenario::action::SetPack>()) pack_ = set->pack;
    } else if (notice.outcome == engine::Outcome::Started &&
               (notice.kind == engine::Notice::Kind::Play ||
                notice.kind == engine::Notice::Kind::Migrate)) {
      const std::string caption = fmt::format("{}: {}", pack_, notice.cue);
      if (std::exchange(last_, caption) != caption) due_.emplace_back(entry.frame, caption);
    }
  }

  void showUpTo(engine::Frame frame) {
    for (; !due_.empty() && due_.front().first <= frame; due_.pop_front()) {
      fmt::print(stderr, "{}\n", due_.front().second);
    }
  }

 private:
  std::string pack_;
  std::string last_;
  std::deque<std::pair<engine::Frame, std::string>> due_;
};

class Performance {
 public:
  Performance(const PerformanceFlags& flags, const ScenarioSource& source)
      : flags_(flags), source_(source), packs_(flags.makeOpenPacks()), file_(source.file) {}

  void once() {
    const scenario::Scenario scenario = source_.compose(packs_);
    cli::printDiagnostics(packs_.takeWarnings());
    const Outputs outputs = claimOutputs();
    const bool live = flags_.out.empty();
    if (live) scenario::checkPlayableLive(scenario);
    if (live && !output_) {
      output_.emplace(flags_.watch ? device::kResponsiveLatency : device::kSteadyLatency);
    }
    engine::Config config = scenario.config(live ? output_->sampleRate() : kMixdownRate);
    config.queue = live ? audition::kLiveQueue : 2 * (config.slots + 1);
    loader::Player player(config, packs_.cache());

    std::string trace;
    Captions captions(scenario.pack);
    scenario::Runner runner(scenario, player, [&](const scenario::TraceEvent& entry) {
      if (!flags_.trace.empty()) trace += scenario::traceLine(entry);
      if (live) captions.note(entry);
    });
    const auto length =
        live ? playOnDevice(runner, player.engine(), captions) : render(runner, outputs);
    if (!length) return;
    if (!flags_.trace.empty()) outputs.write(flags_.trace, trace);

    const Summary summary{*length, config.sampleRate, player.engine().statistics(), flags_.out};
    // A summary would spoil a WAV file that goes the same way.
    if (!live && isStandardOutput(flags_.out)) return;
    if (flags_.json) {
      cli::printJsonLine(summary.asJson());
    } else if (source_.withStatistics || !live) {
      cli::print(summary.text());
    }
  }

  void finish() {
    if (output_) output_->drain();
  }

  [[noreturn]] void watch() {
    cli::printNote("watching for saves; Ctrl-C ends");
    for (;;) {
      while (!wasSaved()) {
        if (output_) output_->check();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
      }
      saved_ = false;
      try {
        once();
      } catch (const device::Unavailable&) {
        throw;
      } catch (const Error& error) {
        cli::printFailure(error);
      }
    }
  }

 private:
  Outputs claimOutputs() const {
    packs_.refuseToOverwriteSources(flags_.out);
    packs_.refuseToOverwriteSources(flags_.trace);
    Outputs outputs;
    if (!flags_.out.empty()) outputs.claim("--out", flags_.out, mixdownOutput());
    if (!flags_.trace.empty()) outputs.claim("--trace", flags_.trace, traceOutput());
    return outputs;
  }

  std::optional<engine::Frame> render(scenario::Runner& runner, const Outputs& outputs) const {
    const Audio mix = runner.mixdown();
    outputs.write(flags_.out, encodeMixdown(mix));
    return mix.frames();
  }

  std::optional<engine::Frame> playOnDevice(scenario::Runner& runner, engine::Engine& engine,
                                            Captions& captions) {
    const int underruns = output_->underruns();
    const auto length = audition::playLive(runner, engine, *output_, [&](engine::Frame mixed) {
      captions.showUpTo(mixed);
      return !(flags_.watch && wasSaved());
    });
    if (runner.late() > 0) {
      cli::printWarning(cli::counted(static_cast<std::size_t>(runner.late()), "event") +
                        " came late; --out renders exactly");
    }
    if (output_->underruns() > underruns) {
      cli::printWarning("the device ran dry, so any gap was not in the sound");
    }
    return length;
  }

  /// A broken save is reported, and is no reason to start again.
  bool wasSaved() {
    for (const audition::Reload& reload : packs_.reloadSaved()) {
      cli::printDiagnostics(reload.diagnostics);
      cli::printNote(describeReload(reload));
      saved_ |= !reload.broken;
    }
    saved_ |= file_.saved();
    return saved_;
  }

  const PerformanceFlags& flags_;
  const ScenarioSource& source_;
  audition::OpenPacks packs_;
  FileWatch file_;
  std::optional<device::Output> output_;
  bool saved_ = false;
};

}  // namespace

void PerformanceFlags::addTo(CLI::App& command) {
  const auto wavName = [](const std::string& name) {
    return matchesGlob("*.[wW][aA][vV]", name) || isStream(name)
               ? ""
               : "a mixdown is a WAV file; end its name in .wav";
  };
  cli::addPacksFolderFlag(command, packsFolder);
  command.add_option("-o,--out", out, "Render a 48 kHz float WAV file in place of playing")
      ->type_name("FILE")
      ->check(wavName);
  command.add_option("--trace", trace, "Write what the engine decided, one JSON object a line")
      ->type_name("FILE");
  cli::addSpeakerFlag(command, speaker, true)
      ->description("Imitate a small speaker: a phone's, or one with a cutoff such as 800Hz");
  command.add_flag("-w,--watch", watch, "Play again whenever a recipe or the scenario is saved");
  cli::addJsonFlag(command, json);
}

audition::OpenPacks PerformanceFlags::makeOpenPacks() const {
  return audition::OpenPacks(pipeline::compilerOptions(packsFolder), speaker);
}

int perform(const PerformanceFlags& flags, const ScenarioSource& source) {
  if (!source.file.empty() && sameFile(flags.trace, source.file) && !isStream(flags.trace)) {
    throw Error("--trace would overwrite the scenario " + flags.trace);
  }
  try {
    Performance performance(flags, source);
    performance.once();
    if (flags.watch) performance.watch();
    performance.finish();
  } catch (const device::Unavailable& cause) {
    throw Error(std::string(cause.what()) + "; add --out mix.wav to render to a file instead");
  }
  return cli::kExitFine;
}

}  // namespace uisfx::preview

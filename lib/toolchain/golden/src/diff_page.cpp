#include "diff_page.hpp"

#include <uisfx/analysis/picture.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/export/text.hpp>
#include <uisfx/golden/diff.hpp>
#include <uisfx/golden/reports.hpp>
#include <uisfx/synth/meters.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace uisfx::golden {
namespace {

constexpr std::string_view kPageOpening = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sounds against )html";

constexpr std::string_view kStyle = R"css(
:root { color-scheme: light dark; --ground: #f4f5f7; --card: #fff; --line: #dcdfe6; --ink: #1b1e27;
  --faint: #596074; --changed: #9a5200; --new: #12703f; --vanished: #b3261e }
@media (prefers-color-scheme: dark) { :root { --ground: #0d0e13; --card: #14161d; --line: #2a2e3a;
  --ink: #e8ebf2; --faint: #98a0b2; --changed: #fca65c; --new: #6fd79b; --vanished: #ff8a80 } }
* { box-sizing: border-box }
body { max-width: 1240px; margin: 0 auto; padding: 24px; background: var(--ground);
  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 24px } h2 { margin: 0; font-size: 17px } p { margin: 4px 0 }
.faint, dt { color: var(--faint) }
input, button { padding: 5px 12px; border: 1px solid var(--line); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit }
input { width: min(100%, 340px); margin-top: 12px } button { margin-left: auto; cursor: pointer }
article { margin-top: 16px; padding: 14px 16px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--card); content-visibility: auto; contain-intrinsic-size: auto 440px }
article header { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: baseline }
.kind { font-size: 12px; font-weight: 600; letter-spacing: .06em; text-transform: uppercase }
.changed .kind { color: var(--changed) } .new .kind { color: var(--new) }
.vanished .kind { color: var(--vanished) }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; margin-top: 8px }
@media (max-width: 760px) { .sides { grid-template-columns: 1fr } }
figure { min-width: 0; margin: 0 } figcaption { margin-bottom: 4px; font-weight: 600 }
img { display: block; width: 100%; height: auto; border-radius: 6px }
audio { display: block; width: 100%; height: 34px; margin-top: 8px }
dl { display: flex; flex-wrap: wrap; gap: 2px 22px; margin: 8px 0 0; font-size: 13px }
table { margin-top: 16px; border-collapse: collapse } caption { font-weight: 600 }
caption, th, td { padding: 4px 24px 4px 0; text-align: left } tr { border-top: 1px solid var(--line) }
dd { margin: 0; font-variant-numeric: tabular-nums }
)css";

constexpr std::string_view kScript = R"js(
let next = null;
document.addEventListener("play", ({ target }) => {
  for (const other of document.querySelectorAll("audio")) if (other !== target) other.pause();
}, true);
document.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  clearTimeout(next);
  const [before, after] = target.closest("article").querySelectorAll("audio");
  const start = (audio) => { audio.currentTime = 0; audio.play(); };
  before.onended = () => { before.onended = null; next = setTimeout(start, 300, after); };
  start(before);
});
document.querySelector("input")?.addEventListener("input", ({ target }) => {
  for (const card of document.querySelectorAll("article")) {
    card.hidden = !card.firstElementChild.textContent.includes(target.value.trim().toLowerCase());
  }
});
)js";

std::string mediaHtml(const Pcm& pcm, const analysis::PlotOptions& plot, const std::string& label) {
  return fmt::format(
      R"(<img alt="Waveform and spectrogram of {0}" width="{1}" height="{2}" )"
      R"(src="data:image/png;base64,{3}">)"
      R"(<audio controls preload="none" aria-label="{0}" src="data:audio/flac;base64,{4}"></audio>)",
      label, plot.width, plot.height,
      exporting::base64(analysis::encodePng(analysis::plotSound(toAudio(pcm), plot))),
      exporting::base64(codec::encode(pcm, codec::Format::Flac)));
}

std::string figuresHtml(const Entry& entry, int sampleRate) {
  return fmt::format(
      "<dl><div><dt>Length<dd>{:.0f} ms</div><div><dt>Loudness<dd>{:.1f} LUFS</div>"
      "<div><dt>True peak<dd>{:.1f} dBTP</div><div><dt>Brightness<dd>{} Hz</div>"
      "<div><dt>Channels<dd>{}</div><div><dt>SHA-256<dd>{:.8}</div></dl>",
      1000.0 * static_cast<double>(entry.frames) / sampleRate, entry.loudness.value,
      entry.truePeak.value, entry.brightness, entry.channels, entry.pcmSha256);
}

std::string rulesHtml(const Verdict& verdict) {
  std::string rows;
  for (const PackVerdict& pack : verdict.packs) {
    for (const RuleChange& change : pack.ruleChanges) {
      rows += fmt::format("<tr><th>{}<td>{}\n",
                          exporting::markupText(pack.pack + "/" + subjectOf(change)),
                          exporting::markupText(change.description));
    }
  }
  return rows.empty() ? "" : "<table><caption>Playback rules</caption>\n" + rows + "</table>\n";
}

}  // namespace

OutputKind diffPageOutput() {
  const auto recognises = [](std::string_view start) {
    std::string text(start);
    std::erase(text, '\r');
    return text.starts_with(kPageOpening);
  };
  return {"a page of uisfx-golden diff", recognises};
}

std::string cardHtml(const Card& card, const Pcm* before, const Pcm* after) {
  Seconds duration;
  double peak = 0;
  for (const Pcm* side : {before, after}) {
    if (side == nullptr) continue;
    duration = std::max(duration, Seconds{side->seconds()});
    peak = std::max<double>(peak, synth::peakOf(toAudio(*side)));
  }
  const analysis::PlotOptions plot{.width = 572,
                                   .height = 250,
                                   .scale = 0.9,
                                   .duration = duration,
                                   .peak = peak,
                                   .loop = card.loop};

  const std::string name = card.pack + "/" + card.change.entry().name();
  const auto sideHtml = [&](const char* title, const std::optional<Entry>& entry, const Pcm* pcm) {
    if (!entry) return std::string();
    return fmt::format("<figure><figcaption>{}</figcaption>{}{}</figure>", title,
                       pcm != nullptr ? mediaHtml(*pcm, plot, name + ", " + title) : "",
                       figuresHtml(*entry, card.sampleRate));
  };
  return fmt::format(
      "<article class=\"{0}\"><header><h2>{1}</h2> <span class=\"kind\">{0}</span> "
      "<span class=\"faint\">{2}{3}</span>{4}</header><p>{5}</p>"
      "<div class=\"sides\">{6}{7}</div></article>\n",
      nameOf(card.change.kind()), name, card.loop ? "loop: " : "",
      exporting::markupText(card.about),
      before != nullptr && after != nullptr ? "<button>Play both</button>" : "",
      describe(card.change, card.sampleRate), sideHtml("Before", card.change.before, before),
      sideHtml("After", card.change.after, after));
}

std::string pageHtml(const Verdict& verdict, const std::string& against,
                     std::span<const std::string> cards, std::size_t illustrated) {
  std::string page = fmt::format(
      "{4}{0}</title>\n<style>{1}</style>\n"
      "<h1>Sounds against {0}</h1>\n<p class=\"faint\">{2}.{3}</p>\n",
      exporting::markupText(against), kStyle, tally(verdict),
      cards.size() > 1 ? " The biggest change comes first." : "", kPageOpening);
  const auto older = std::find_if(verdict.packs.begin(), verdict.packs.end(), [](const auto& pack) {
    return pack.goldenSynth != kSynthRevision;
  });
  if (older != verdict.packs.end()) {
    page += fmt::format("<p>The synthesizer revision changed from {} to {}.</p>\n",
                        older->goldenSynth, kSynthRevision);
  }
  if (illustrated < cards.size()) {
    page += fmt::format(
        "<p>The first {} have players and pictures; <code>--limit 0</code> gives them to "
        "all.</p>\n",
        illustrated);
  }
  page += rulesHtml(verdict);
  if (cards.size() > 1) {
    page += "<input type=\"search\" aria-label=\"Filter\" placeholder=\"Filter by name\">\n";
  }
  page += "<main>\n";
  for (const std::string& card : cards) page += card;
  page += fmt::format("</main>\n<script>{}</script>\n</html>\n", kScript);
  return page;
}

}  // namespace uisfx::golden

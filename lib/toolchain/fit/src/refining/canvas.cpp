#include "refining/canvas.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <numeric>

namespace uisfx::fit {
namespace {

constexpr double kWorkAFrameAndScale = 3;
constexpr double kWorkACell = 0.4;

void addExcerpt(std::vector<float>& samples, const Excerpt& excerpt, float gain) {
  dsp::kernels().addScaled(samples.data() + excerpt.start, excerpt.samples, gain);
}

double sumOver(const std::vector<float>& values, Extent extent) {
  const auto part = std::span(values).subspan(extent.begin, extent.size());
  return std::accumulate(part.begin(), part.end(), 0.0);
}

}  // namespace

Canvas::Canvas(const Loss& loss, Sketch sketch) : measure_(&loss), renderer_(target().frames) {
  kept_.samples.resize(target().frames);
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    const Grid& silence = cellSlopes_[scale] = kept_.power[scale] = Grid(scale, target().frames);
    const Extent all = columnsOver({0, target().frames}, scale, silence);
    kept_.losses[scale].resize(silence.stride);
    loss.compare(scale, all, silence, silence, 0, kept_.losses[scale]);
    kept_.loss += sumOver(kept_.losses[scale], all);
  }
  tried_ = kept_;
  keepChange(std::move(sketch), {});
}

void Canvas::analyse(std::span<const float> samples, std::size_t start, Extent frames) {
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    columns_[scale] = columnsOver(frames, scale, tried_.power[scale]);
    analysers_[scale].analyse(samples, start, columns_[scale], tried_.power[scale]);
    renderer_.work +=
        kWorkAFrameAndScale * static_cast<double>(columns_[scale].size() * melTransform(scale).hop);
  }
}

double Canvas::changeOfLoss() const {
  double change = 0;
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    change += sumOver(tried_.losses[scale], columns_[scale]) -
              sumOver(kept_.losses[scale], columns_[scale]);
  }
  return change;
}

double Canvas::tryChange(const Sketch& changed, const Scope& scope) {
  const Excerpt fresh = renderer_.wet(changed, scope);
  if (scope == Scope{}) {
    std::ranges::fill(tried_.samples, 0.0F);
  } else {
    if (replacedScope_ != scope) replaced_ = renderer_.wet(sketch_, scope);
    replacedScope_ = scope;
    tried_.samples = kept_.samples;
    addExcerpt(tried_.samples, replaced_, -1);
  }
  addExcerpt(tried_.samples, fresh, 1);
  analyse(
      tried_.samples, 0,
      scope == Scope{} ? Extent{0, target().frames} : unionOf(fresh.extent(), replaced_.extent()));
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    const Grid& power = tried_.power[scale];
    measure_->compare(scale, columns_[scale], power, power, 0, tried_.losses[scale]);
  }
  return tried_.loss =
             kept_.loss + changeOfLoss() + measure_->penaltyOf(tried_.samples) - keptPenalty_;
}

std::span<const float> Canvas::slopes() {
  frameSlopes_.assign(target().frames, 0);
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    const Grid& power = tried_.power[scale];
    measure_->compare(scale, columns_[scale], power, power, 0, tried_.losses[scale],
                      &cellSlopes_[scale]);
    analysers_[scale].backPropagate(cellSlopes_[scale], frameSlopes_);
    renderer_.work +=
        kWorkAFrameAndScale * static_cast<double>(columns_[scale].size() * melTransform(scale).hop);
  }
  measure_->penaltyOf(tried_.samples, frameSlopes_);
  return frameSlopes_;
}

void Canvas::keepChange(Sketch changed, const Scope& scope) {
  kept_.loss = tryChange(changed, scope);
  kept_.samples = tried_.samples;
  keptPenalty_ = measure_->penaltyOf(kept_.samples);
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    const std::size_t first = columns_[scale].begin;
    const std::size_t count = columns_[scale].size();
    std::copy_n(&tried_.losses[scale][first], count, &kept_.losses[scale][first]);
    for (std::size_t band = 0; band < kBands; ++band) {
      std::copy_n(&tried_.power[scale].at(band, first), count, &kept_.power[scale].at(band, first));
    }
  }
  sketch_ = std::move(changed);
  replacedScope_.reset();
}

Canvas::Estimate Canvas::estimateAddition(const Sketch& grown, const Scope& scope) {
  constexpr std::size_t kMiddle = 1;
  const Excerpt fresh = renderer_.wet(grown, scope);
  analyse(fresh.samples, fresh.start, fresh.extent());

  // The search starts from the gain that fills what is missing where the scope is strongest.
  double missing = 0;
  double offered = 0;
  for (std::size_t band = 0; band < kBands; ++band) {
    for (std::size_t column = columns_[kMiddle].begin; column < columns_[kMiddle].end; ++column) {
      const double added = tried_.power[kMiddle].at(band, column);
      const double wanted = target().power[kMiddle].at(band, column);
      missing += added * std::max(wanted - kept_.power[kMiddle].at(band, column), wanted / 10);
      offered += added * added;
    }
  }
  if (!(offered > 0 && missing > 0)) return {};

  const auto estimateAt = [&](Decibels gain) {
    for (std::size_t scale = 0; scale < kScales; ++scale) {
      measure_->compare(scale, columns_[scale], kept_.power[scale], tried_.power[scale],
                        static_cast<float>(maths::toAmplitude(gain * 2)), tried_.losses[scale]);
      renderer_.work += kWorkACell * static_cast<double>(columns_[scale].size() * kBands);
    }
    return Estimate{gain, -changeOfLoss()};
  };
  const Decibels first{decibelsOfPower(missing / offered) + 2};
  Estimate best = estimateAt(first);
  for (const double drop : {5, 10, 16, 24, 34}) {
    const Estimate next = estimateAt(first - Decibels{drop});
    if (next.saving < best.saving) break;
    best = next;
  }
  return best;
}

}  // namespace uisfx::fit

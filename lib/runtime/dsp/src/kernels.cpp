// Compiles the kernels for each instruction set, and chooses among the results.
#include <uisfx/core/elementary.hpp>
#include <uisfx/core/series.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/simd.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

#include "kernel_constants.hpp"

// Highway 1.0 does not compile when -march makes this target the baseline, unless it is asked for.
#if defined(__AVXVNNI__) && defined(__AVX512VBMI2__)
#define HWY_WANT_AVX3_DL
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace uisfx::dsp::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

#include "kernels/lanes-inl.hpp"

#include "kernels/levels-inl.hpp"

#include "kernels/filters-inl.hpp"
#include "kernels/measures-inl.hpp"
#include "kernels/resampling-inl.hpp"
#include "kernels/sources-inl.hpp"

const Kernels* compiledKernels() {
  static constexpr Kernels kAll{addPartial,   addSteadyPartial,
                                harmonics,    modulatedSine,
                                noise,        addScaled,
                                fade,         decay,
                                applyCurve,   addHump,
                                saturate,     roundToSteps,
                                toPcm16,      peak,
                                peakBetween,  dot,
                                sum,          filter,
                                addConvolved, addInterpolated,
                                readBetween,  allpass,
                                reverberate};
  return &kAll;
}

}  // namespace
}  // namespace uisfx::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#if HWY_ARCH_ARM_A64 && HWY_OS_LINUX
#include <sys/auxv.h>
#endif

namespace uisfx::dsp {
namespace {

struct SimdTarget {
  const char* name;
  const Kernels* (*kernels)();  ///< Null if this build does not have it.
  bool runs;
};

/// Best first. Highway's own detection is in its shared library, where it resets the choice of
/// target for the whole process, the host's code included.
std::vector<SimdTarget> runnableTargets() {
#if HWY_ARCH_X86
  __builtin_cpu_init();
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool avx3 = avx2 && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  std::vector<SimdTarget> targets{
      {"AVX3", HWY_CHOOSE_AVX3(compiledKernels), avx3},
      {"AVX2", HWY_CHOOSE_AVX2(compiledKernels), avx2},
      {"SSE4", HWY_CHOOSE_SSE4(compiledKernels), sse4},
      {"SSSE3", HWY_CHOOSE_SSSE3(compiledKernels), __builtin_cpu_supports("ssse3") != 0}};
#elif HWY_ARCH_ARM_A64 && HWY_OS_LINUX
  std::vector<SimdTarget> targets{
      {"SVE", HWY_CHOOSE_SVE(compiledKernels), (getauxval(AT_HWCAP) & HWCAP_SVE) != 0},
      {"NEON", HWY_CHOOSE_NEON(compiledKernels), true}};
#else
  std::vector<SimdTarget> targets;
#endif
  std::erase_if(targets, [](const SimdTarget& each) { return !each.runs || !each.kernels; });
  const auto addOnce = [&](SimdTarget target) {
    const auto same = [&](const SimdTarget& each) { return each.kernels == target.kernels; };
    if (std::none_of(targets.begin(), targets.end(), same)) targets.push_back(target);
  };
  addOnce({hwy::TargetName(HWY_STATIC_TARGET), &HWY_STATIC_DISPATCH(compiledKernels), true});
  addOnce({"SCALAR", HWY_CHOOSE_FALLBACK(compiledKernels), true});
  return targets;
}

const Kernels*& chosenKernels() {
#if HWY_ARCH_WASM
  static const Kernels* chosen = HWY_STATIC_DISPATCH(compiledKernels)();
#else
  static const Kernels* chosen = runnableTargets().front().kernels();
#endif
  return chosen;
}

}  // namespace

const Kernels& kernels() { return *chosenKernels(); }

std::vector<std::string> simdTargets() {
  std::vector<std::string> names;
  for (const SimdTarget& target : runnableTargets()) names.emplace_back(target.name);
  return names;
}

Result<> useSimdTarget(std::string_view name) {
  std::string names;
  for (const SimdTarget& target : runnableTargets()) {
    if (name.empty() || name == target.name) {
      chosenKernels() = target.kernels();
      return {};
    }
    names += names.empty() ? "" : ", ";
    names += target.name;
  }
  return Failure{"unknown SIMD target '" + std::string(name) + "'; this machine runs " + names};
}

}  // namespace uisfx::dsp
#endif

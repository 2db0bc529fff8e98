// Compiles the kernels for each instruction set, and takes the best that the synthesizer can run.
#include "spectra/kernels.hpp"

#include <uisfx/dsp/simd.hpp>

#include <cstring>
#include <numbers>

// Highway 1.0 does not compile when -march makes this target the baseline, unless it is asked for.
#if defined(__AVXVNNI__) && defined(__AVX512VBMI2__)
#define HWY_WANT_AVX3_DL
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spectra/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace uisfx::fit::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

#include "spectra/kernels-inl.hpp"

[[maybe_unused]] const SpectraKernels* compiledKernels() {
  static constexpr SpectraKernels kAll{analyse, backPropagate, compare};
  return &kAll;
}

}  // namespace
}  // namespace uisfx::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace uisfx::fit {

const SpectraKernels& spectraKernels() {
  using Getter = const SpectraKernels* (*)();
  static const SpectraKernels* const kChosen = [] {
    const std::array<std::pair<std::string_view, Getter>, 4> compiled{
        {{"AVX3", HWY_CHOOSE_AVX3(compiledKernels)},
         {"AVX2", HWY_CHOOSE_AVX2(compiledKernels)},
         {"SSE4", HWY_CHOOSE_SSE4(compiledKernels)},
         {"NEON", HWY_CHOOSE_NEON(compiledKernels)}}};
    for (const std::string& runnable : dsp::simdTargets()) {
      for (const auto& [name, getter] : compiled) {
        if (name == runnable && getter != nullptr) return getter();
      }
    }
    return HWY_STATIC_DISPATCH(compiledKernels)();
  }();
  return *kChosen;
}

}  // namespace uisfx::fit
#endif

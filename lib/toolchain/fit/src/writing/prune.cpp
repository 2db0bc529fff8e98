#include <algorithm>

#include "writing/tidy.hpp"

namespace uisfx::fit {
namespace {

template <class T>
void eraseAt(std::vector<T>& items, std::size_t index) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

void eraseInstrument(Sketch& sketch, std::size_t index) {
  eraseAt(sketch.instruments, index);
  std::erase_if(sketch.strokes, [&](const Stroke& stroke) { return stroke.instrument == index; });
  for (Stroke& stroke : sketch.strokes) stroke.instrument -= stroke.instrument > index ? 1 : 0;
}

/// Goes through each list from its end, so that a removal moves nothing that is still to be tried.
class Pruner {
 public:
  Pruner(Canvas& canvas, double price) : canvas_(canvas), price_(price) {}

  void run() {
    for (std::size_t i = sketch().effects.size(); i-- > 0;) {
      attempt({}, 60, [&](Sketch& less) { eraseAt(less.effects, i); });
    }
    for (std::size_t i = sketch().strokes.size(); i-- > 0;) pruneStroke(i);
    for (std::size_t i = sketch().instruments.size(); i-- > 0;) {
      const auto erase = [&](Sketch& less) { eraseInstrument(less, i); };
      if (sketch().instruments.size() > 1 && attempt({}, 200, erase)) continue;
      for (std::size_t j = sketch().instruments[i].layers.size(); j-- > 0;) pruneLayer({i, j});
    }
  }

 private:
  const Sketch& sketch() const { return canvas_.sketch(); }

  template <class Edit>
  bool attempt(const Scope& scope, double bytes, const Edit& edit) {
    Sketch less = sketch();
    edit(less);
    if (less == sketch() || canvas_.tryChange(less, scope) > canvas_.loss() + price_ * bytes) {
      return false;
    }
    canvas_.keepChange(std::move(less), scope);
    return true;
  }

  void pruneStroke(std::size_t index) {
    const std::size_t instrument = sketch().strokes[index].instrument;
    const auto erase = [&](Sketch& less) { eraseAt(less.strokes, index); };
    if (countStrokes(sketch(), instrument) > 1 && attempt({instrument}, 55, erase)) return;
    const Scope scope{.instrument = instrument, .stroke = index};
    attempt(scope, 20, [&](Sketch& less) { less.strokes[index].note.ring = 1; });
    attempt(scope, 20, [&](Sketch& less) { less.strokes[index].note.glide = {}; });
    attempt(scope, 15, [&](Sketch& less) { less.strokes[index].fade = {}; });
  }

  void pruneLayer(const Scope& scope) {
    const auto layersOf = [&](auto& of) -> auto& {
      return of.instruments[*scope.instrument].layers;
    };
    const auto layerOf = [&](auto& of) -> auto& { return layersOf(of)[*scope.layer]; };
    const auto erase = [&](Sketch& less) { eraseAt(layersOf(less), *scope.layer); };
    if (layersOf(sketch()).size() > 1 && attempt({scope.instrument}, 140, erase)) return;

    for (std::size_t i = layerOf(sketch()).filters.size(); i-- > 0;) {
      if (attempt(scope, 45, [&](Sketch& less) { eraseAt(layerOf(less).filters, i); })) continue;
      attempt(scope, 35, [&](Sketch& less) { layerOf(less).filters[i].bend = {}; });
    }
    attempt(scope, 40, [&](Sketch& less) { layerOf(less).bend = {}; });
    const auto pointsOf = [&](auto& of) -> auto& { return layerOf(of).envelope.points; };
    attempt(scope, 100, [&](Sketch& less) { pointsOf(less).clear(); });
    for (std::size_t i = pointsOf(sketch()).size(); i-- > 0 && pointsOf(sketch()).size() > 2;) {
      attempt(scope, 35, [&](Sketch& less) { eraseAt(pointsOf(less), i); });
    }
    if (isGated(layerOf(sketch())))
      attempt(scope, 30, [&](Sketch& less) { layerOf(less).envelope.decay.reset(); });
    attempt(scope, 20, [&](Sketch& less) { layerOf(less).delay = {}; });
    if (partialsOf(layerOf(sketch())) == nullptr) return;

    const auto partials = [&](auto& of) -> auto& { return *partialsOf(layerOf(of)); };
    for (std::size_t i = partials(sketch()).size(); i-- > 0;) {
      const auto erasePartial = [&](Sketch& less) { eraseAt(partials(less), i); };
      if (partials(sketch()).size() > 1 && attempt(scope, 50, erasePartial)) continue;
      attempt(scope, 15, [&](Sketch& less) { partials(less)[i].beat = {}; });
      if (isGated(layerOf(sketch())))
        attempt(scope, 15, [&](Sketch& less) { partials(less)[i].decay.reset(); });
    }
    const auto dies = [](const synth::Partial& partial) { return partial.decay.has_value(); };
    if (std::ranges::all_of(partials(sketch()), dies)) {
      attempt(scope, 35, [&](Sketch& less) { layerOf(less).envelope.release.reset(); });
    }
  }

  Canvas& canvas_;
  double price_;
};

}  // namespace

void prune(Canvas& canvas, double price) { Pruner(canvas, price).run(); }

}  // namespace uisfx::fit

#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <memory>
#include <string>
#include <vector>

namespace uisfx::studio {

enum class AudioRoute {
  Auto,  ///< The device while there is one, else the page.
  Device,
  Page,
};

struct Options {
  /// Names or files; none means the packs folder's. The built-in packs follow, for comparison.
  std::vector<std::string> packs;
  recipe::CompilerOptions compiler;
  int port = 0;  ///< 0 takes a free one.
  AudioRoute audio = AudioRoute::Auto;
};

struct UnsavedValue {
  std::string file;
  std::string path;
  std::string text;
};

/// Serves the designer's page on 127.0.0.1, from threads of its own, for as long as it lives.
class Studio {
 public:
  /// Throws Error for an unknown pack or a port in use. A recipe's errors are shown on the page.
  explicit Studio(const Options& options);
  ~Studio();

  /// It holds the token, without which nothing is served.
  std::string url() const;
  bool playsOnDevice() const;

  /// Follows saves and reports the engine's doings to the page. Returns within about 10 ms, and is
  /// to be called again and again by one thread.
  void tick();

  std::vector<UnsavedValue> unsaved() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace uisfx::studio

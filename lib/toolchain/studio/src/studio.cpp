#include <uisfx/studio/studio.hpp>

#include "web/api.hpp"
#include "web/server.hpp"

namespace uisfx::studio {

struct Studio::Parts {
  explicit Parts(const Options& options)
      : api(options),
        server(options.port, [this](const Request& request) { return api.answer(request); }) {}

  Api api;
  Server server;  ///< Last, so that its threads end first.
};

Studio::Studio(const Options& options) : parts_(std::make_unique<Parts>(options)) {}
Studio::~Studio() = default;

std::string Studio::url() const { return parts_->server.url(); }
bool Studio::playsOnDevice() const { return parts_->api.playsOnDevice(); }
void Studio::tick() { parts_->api.tick(); }
std::vector<UnsavedValue> Studio::unsaved() const { return parts_->api.unsaved(); }

}  // namespace uisfx::studio

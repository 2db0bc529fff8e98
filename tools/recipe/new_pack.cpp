#include "new_pack.hpp"

#include <uisfx/cli/terminal.hpp>

namespace uisfx::cli {

std::filesystem::path newPackFile(const std::string& pack, const recipe::CompilerOptions& options) {
  std::filesystem::path file = pack;
  if (!recipe::looksLikePath(pack)) {
    file = options.packsFolder / file;
    for (const recipe::PackFile& other : recipe::Compiler(options).listFolder()) {
      if (other.name != pack) continue;
      throw Error(other.path.string() + " exists already, and was left as it is");
    }
  }
  if (file.extension() != ".yaml" && file.extension() != ".yml") file += ".yaml";
  return file;
}

void reportSchema(const recipe::StartedPack& started) {
  if (started.wroteSchema) {
    print("wrote " + started.schema.string() + ", for completion in editors; commit it too\n");
  }
  if (started.staleSchema) {
    printNote(started.schema.string() +
              " is not this version's; `uisfx-recipe schema` prints the current one");
  }
}

}  // namespace uisfx::cli

#include <uisfx/platform/files.hpp>
#include <uisfx/platform/process.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace uisfx {
namespace {

std::atomic<bool> interruptCaught = false;

std::vector<std::string> environmentOf(const Subprocess& subprocess) {
  std::vector<std::string> entries;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    if (!subprocess.environment.contains(entry.substr(0, entry.find('='))))
      entries.push_back(entry);
  }
  for (const auto& [name, value] : subprocess.environment) {
    if (value) entries.push_back(name + "=" + *value);
  }
  return entries;
}

std::vector<char*> nullEndedPointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

std::filesystem::path executablePath() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

void prepareProcess() {
#ifdef __GLIBC__
  // By default each large audio buffer goes back to the kernel and is faulted in again.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
  // A file size limit then fails the write, which is reported, instead of ending the process.
  std::signal(SIGXFSZ, SIG_IGN);
}

void catchInterrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Under nohup.
    action.sa_handler = [](int) { interruptCaught = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(number, &action, nullptr);
  }
}

bool interrupted() { return interruptCaught; }

void setEnvironmentDefault(const char* name, const char* value) { setenv(name, value, 0); }

bool runToEnd(const Subprocess& subprocess) {
  std::vector<std::string> words = subprocess.words;
  std::vector<std::string> environment = environmentOf(subprocess);
  const std::string& program = subprocess.words.at(0);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  constexpr int kWrite = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, subprocess.in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, subprocess.out.c_str(), kWrite, 0600);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, subprocess.err.c_str(), kWrite, 0600);
  pid_t child = 0;
  const int problem =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, nullEndedPointersTo(words).data(),
                   nullEndedPointersTo(environment).data());
  posix_spawn_file_actions_destroy(&streams);
  if (problem != 0) throw fileError("run", program, problem);

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw fileError("wait for", program, errno);
  }
  return status == 0;
}

}  // namespace uisfx

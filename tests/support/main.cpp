#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the test, as it should
int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }

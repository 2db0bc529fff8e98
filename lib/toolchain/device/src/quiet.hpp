#pragma once

namespace uisfx::device {

/// While it lives stderr goes nowhere, if the program has called quietenAudioLibraries().
class HushedStderr {
 public:
  HushedStderr();
  ~HushedStderr();
  HushedStderr(const HushedStderr&) = delete;
  HushedStderr& operator=(const HushedStderr&) = delete;

 private:
  int saved_ = -1;
};

}  // namespace uisfx::device

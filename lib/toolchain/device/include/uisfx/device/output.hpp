#pragma once

#include <uisfx/core/error.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/engine/mixer.hpp>

#include <memory>
#include <string>

namespace uisfx::device {

/// There is no audio device, or it has gone.
class Unavailable : public Error {
 public:
  using Error::Error;
};

/// Short enough to feel immediate under the fingers.
inline constexpr Seconds kResponsiveLatency{0.02};
/// Long enough to ride out a busy machine.
inline constexpr Seconds kSteadyLatency{0.25};

/// Probing for devices makes ALSA and JACK print pages of complaints. This drops them, by changing
/// ALSA's error handler, the environment and, while an Output opens or closes, stderr. All of those
/// belong to the whole process, so it is for a program's main() to call.
void quietenAudioLibraries();

/// The system's default output, at 48 kHz if it can do that; a mono one gets the mean of the two
/// channels. It plays silence until it is fed.
class Output {
 public:
  /// Throws Unavailable.
  explicit Output(Seconds latency = kResponsiveLatency);
  ~Output();

  int sampleRate() const;
  /// From the mixer to the loudspeaker, as far as the device knows.
  Seconds latency() const;
  /// How often the device has run dry.
  int underruns() const;
  /// Throws Unavailable if the device has gone.
  void check() const;
  /// Waits until all that was mixed has been heard, and ends the stream.
  void drain();

 private:
  friend class Feed;
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

/// While it lives, the output's thread renders the mixer, whose engine must run at the output's
/// rate. At its end the sound fades out. An output takes one feed at a time.
class Feed {
 public:
  Feed(Output& output, engine::Mixer& mixer);
  ~Feed();
  Feed(const Feed&) = delete;
  Feed& operator=(const Feed&) = delete;

 private:
  Output::Stream& stream_;
};

}  // namespace uisfx::device

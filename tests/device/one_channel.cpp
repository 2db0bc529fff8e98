// Preloaded, this makes every ALSA device say that it has one channel.
// NOLINTNEXTLINE(readability-identifier-naming): the name is ALSA's
extern "C" int snd_pcm_hw_params_get_channels_max(const void*, unsigned* channels) {
  *channels = 1;
  return 0;
}

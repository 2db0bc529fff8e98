// The uisfx runtime for Unity and .NET. uisfx.h states the threads and ranges of every call, and
// docs/c-api.md is the guide.
//
// A call that sets something up throws UisfxException when it fails. One that is made while playing
// returns a Result, and allocates nothing.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Uisfx
{
    /// <summary>Negative for a failure, whose cause is in Library.LastError.</summary>
    public enum Result
    {
        Ok = 0,
        Scheduled = 1,
        Ignored = 2,
        Empty = 3,
        Disabled = 4,
        Cooldown = 5,
        OutOfRange = 6,
        AlreadyPlaying = 7,
        CueLimit = 8,
        CategoryLimit = 9,
        Outranked = 10,
        NoFreeVoice = 11,
        ErrorInvalidArgument = -1,
        ErrorInvalidBank = -2,
        ErrorUnknownPack = -3,
        ErrorUnknownCue = -4,
        ErrorNotLoaded = -5,
        ErrorInvalidOptions = -6,
        ErrorQueueFull = -7,
        ErrorUnsupported = -8,
        ErrorOutOfMemory = -9,
        ErrorInternal = -10,
        ErrorBroken = -11,
    }

    public enum Curve { Linear, EqualPower, Exponential }
    public enum Retrigger { Restart, Ignore, Overlap }
    public enum WhenFull { DiscardNew, StopOldest, FadeOldest }
    public enum Rolloff { Linear, Logarithmic }
    public enum VoiceState { Ended, Waiting, Playing, Paused, Fading }
    public enum NoticeKind { Play, Stop, Faded, End, Pause, Resume, Migrate, Schedule }
    public enum StopReason
    {
        Stopped, Restarted, CueLimit, CategoryLimit, Stolen, Disabled, OutOfRange, EmitterRemoved,
    }
    internal enum Format { Float = 1, Int16 = 2 }
    internal enum Placement { None, Position, Emitter }

    public sealed class UisfxException : Exception
    {
        internal UisfxException(Result result) : base(Library.LastError) { Result = result; }
        public Result Result { get; }
    }

    public static class Library
    {
        public static string Version => Native.Text(Native.uisfx_version());
        /// <summary>The cause of this thread's latest failure.</summary>
        public static string LastError => Native.Text(Native.uisfx_last_error());
        public static string NameOf(Result result) => Native.Text(Native.uisfx_result_name(result));
        public static string NameOf(VoiceState state) => Native.Text(Native.uisfx_state_name(state));
        public static string NameOf(StopReason reason) => Native.Text(Native.uisfx_reason_name(reason));
    }

    /// <summary>Names one voice until it ends or starts to fade out. The default names none.</summary>
    public struct Voice : IEquatable<Voice>
    {
        internal ulong Number;

        public bool IsNone => Number == 0;
        public bool Equals(Voice other) => Number == other.Number;
        public override bool Equals(object other) => other is Voice && Equals((Voice)other);
        public override int GetHashCode() => Number.GetHashCode();
        public static bool operator ==(Voice a, Voice b) => a.Equals(b);
        public static bool operator !=(Voice a, Voice b) => !a.Equals(b);
    }

    /// <summary>Right-handed, so negate the z of a Unity vector.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public struct PlayResult
    {
        public Result Outcome { get; internal set; }
        /// <summary>After Cooldown or AlreadyPlaying, the cue's live voice if it has one.</summary>
        public Voice Voice { get; internal set; }
    }

    public struct Notice
    {
        public NoticeKind Kind { get; internal set; }
        public Result Outcome { get; internal set; }
        public StopReason Reason { get; internal set; }
        public int Take { get; internal set; }
        public long Frame { get; internal set; }
        public ulong Id { get; internal set; }
        public Voice Voice { get; internal set; }
        public long Start { get; internal set; }
        public long Frames { get; internal set; }
        public long End { get; internal set; }
        public string Cue { get; internal set; }
    }

    public struct VoiceInfo
    {
        public Voice Voice { get; internal set; }
        public ulong Id { get; internal set; }
        public long Remaining { get; internal set; }
        public double Progress { get; internal set; }
        public string Cue { get; internal set; }
        public string Category { get; internal set; }
        public VoiceState State { get; internal set; }
        public bool Loop { get; internal set; }
        public int Take { get; internal set; }
    }

    public struct CueInfo
    {
        public string Name { get; internal set; }
        public string Category { get; internal set; }
        public bool Loop { get; internal set; }
        public bool Positioned { get; internal set; }
        public int Takes { get; internal set; }
        public int Priority { get; internal set; }
    }

    public sealed class Config
    {
        public int Voices { get; set; } = 8;
        public int Slots { get; set; } = 64;
        public int Queue { get; set; } = 1024;
        /// <summary>Replaces every cue's own.</summary>
        public double? Cooldown { get; set; }
        public double Volume { get; set; } = 1;
        public ulong Seed { get; set; }
        public bool Limiter { get; set; } = true;
    }

    public sealed class CueRules
    {
        public bool Loop { get; set; }
        public double Cooldown { get; set; }
        public Retrigger? Retrigger { get; set; }
        public int Priority { get; set; }
        /// <summary>0 for no limit of its own.</summary>
        public int Voices { get; set; }
        public WhenFull WhenFull { get; set; } = WhenFull.StopOldest;
        public double MinDistance { get; set; } = 1;
        /// <summary>0 for a cue that is not positioned.</summary>
        public double MaxDistance { get; set; }
        public Rolloff Rolloff { get; set; }
    }

    /// <summary>One take of a cue, as interleaved samples.</summary>
    public sealed class Pcm
    {
        internal readonly Array Samples;
        internal readonly Native.uisfx_pcm Layout;

        public Pcm(float[] samples, int channels, int sampleRate)
            : this(samples, Format.Float, channels, sampleRate) { }
        public Pcm(short[] samples, int channels, int sampleRate)
            : this(samples, Format.Int16, channels, sampleRate) { }

        Pcm(Array samples, Format format, int channels, int sampleRate)
        {
            if (samples == null) throw new ArgumentNullException(nameof(samples));
            if (channels < 1 || samples.Length % channels != 0)
                throw new ArgumentException("The samples must be a whole number of frames.", nameof(channels));
            Samples = samples;
            Layout = new Native.uisfx_pcm
            {
                format = format, channels = channels, sample_rate = sampleRate, frames = samples.Length / channels,
            };
        }
    }

    /// <summary>A compiled pack. Engines keep what they need, so it may be disposed once added.</summary>
    public sealed class Bank : IDisposable
    {
        internal readonly Native.BankHandle Handle;

        public Bank(byte[] bytes)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            Native.Check(Native.uisfx_bank_open(bytes, (UIntPtr)bytes.Length, out Handle));
            Name = Native.Text(Native.uisfx_bank_name(Handle));
            var cues = new CueInfo[Native.uisfx_bank_cue_count(Handle)];
            for (int i = 0; i < cues.Length; i++)
            {
                Native.uisfx_cue_info cue;
                Native.Check(Native.uisfx_bank_cue(Handle, i, out cue, Native.Size<Native.uisfx_cue_info>.Bytes));
                cues[i] = new CueInfo
                {
                    Name = Native.Text(cue.name), Category = Native.Text(cue.category), Loop = cue.loop != 0,
                    Positioned = cue.positioned != 0, Takes = cue.takes, Priority = cue.priority,
                };
            }
            Cues = cues;
        }

        public string Name { get; }
        public IReadOnlyList<CueInfo> Cues { get; }
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>
    /// One thread at a time controls it, and one calls Render. Any thread may call Prepare, Position
    /// and Dispose; the engine is freed when the last call on it returns.
    /// </summary>
    public sealed class Engine : IDisposable
    {
        readonly Native.EngineHandle handle;
        // Both are the control thread's, and spare it from allocating strings.
        readonly byte[] nameBuffer = new byte[256];
        readonly Dictionary<long, string> knownNames = new Dictionary<long, string>();

        public Engine(int sampleRate, Config config = null)
        {
            config = config ?? new Config();
            var given = new Native.uisfx_config
            {
                struct_size = (uint)Native.Size<Native.uisfx_config>.Bytes,
                voices = config.Voices, slots = config.Slots, queue = config.Queue,
                cooldown = CooldownOf(config.Cooldown), volume = config.Volume, seed = config.Seed,
                limiter = config.Limiter ? 1 : 0,
            };
            Native.Check(Native.uisfx_create(sampleRate, ref given, out handle));
        }

        public void Dispose() => handle.Dispose();

        /// <summary>As it was given, but held to the ranges.</summary>
        public Config GetConfig()
        {
            Native.uisfx_config held;
            Native.Check(Native.uisfx_get_config(handle, out held, Native.Size<Native.uisfx_config>.Bytes));
            return new Config
            {
                Voices = held.voices, Slots = held.slots, Queue = held.queue,
                Cooldown = held.cooldown < 0 ? (double?)null : held.cooldown,
                Volume = held.volume, Seed = held.seed, Limiter = held.limiter != 0,
            };
        }

        // The audio thread.

        /// <summary>Overwrites the interleaved samples. A disposed engine gives silence.</summary>
        public void Render(float[] samples, int channels) => Render(samples, 0, samples.Length, channels);

        /// <summary>The offset and the count are in samples.</summary>
        public void Render(float[] samples, int offset, int count, int channels)
        {
            if (offset < 0 || count < 0 || count > samples.Length - offset)
                throw new ArgumentOutOfRangeException(nameof(count));
            if (channels < 1 || count % channels != 0)
                throw new ArgumentException("The samples must be a whole number of frames.", nameof(channels));
            try
            {
                if (!handle.IsClosed)
                {
                    float none = 0;
                    Native.Check(count == 0
                        ? Native.uisfx_render(handle, ref none, 0, channels)
                        : Native.uisfx_render(handle, ref samples[offset], count / channels, channels));
                    return;
                }
            }
            catch (ObjectDisposedException)
            {
                // Unity may run the filter once more while OnDestroy disposes the engine.
            }
            Array.Clear(samples, offset, count);
        }

        public void Render(float[] left, float[] right)
        {
            if (left.Length != right.Length) throw new ArgumentException("The sides must be of one length.");
            try
            {
                if (!handle.IsClosed)
                {
                    Native.Check(Native.uisfx_render_planar(handle, left, right, left.Length));
                    return;
                }
            }
            catch (ObjectDisposedException)
            {
                // As above.
            }
            Array.Clear(left, 0, left.Length);
            Array.Clear(right, 0, right.Length);
        }

        // The clock.

        public int SampleRate => Native.uisfx_sample_rate(handle);
        public void SetSampleRate(int sampleRate) => Native.Check(Native.uisfx_set_sample_rate(handle, sampleRate));
        public long Now => Native.uisfx_now(handle);
        public void AdvanceTo(long frame) => Native.uisfx_advance_to(handle, frame);
        public long Position => Native.uisfx_position(handle);
        public int Latency => Native.uisfx_latency(handle);
        public int QueueRoom => Native.uisfx_queue_room(handle);

        // Packs.

        public void AddBank(Bank bank) => Native.Check(Native.uisfx_add_bank(handle, bank.Handle));
        /// <summary>Synthesizes, on any thread but the audio thread. Null means every pack, or cue.</summary>
        public void Prepare(string pack = null, string cue = null) =>
            Native.Check(Native.uisfx_prepare(handle, Native.Utf8(pack), Native.Utf8(cue)));
        public void Unload(string pack = null, string cue = null) =>
            Native.Check(Native.uisfx_unload(handle, Native.Utf8(pack), Native.Utf8(cue)));
        public string Pack => Native.Text(Native.uisfx_pack(handle));
        public void SetPack(string pack) => Native.Check(Native.uisfx_set_pack(handle, Name(pack)));
        public void RemovePack(string pack) => Native.Check(Native.uisfx_remove_pack(handle, Name(pack)));
        public void FreeUnused() => Native.Check(Native.uisfx_free_unused(handle));

        public void AddCue(string pack, string cue, Pcm take, string category = null, CueRules rules = null) =>
            AddCue(pack, cue, new[] { take }, category, rules);

        public void AddCue(string pack, string cue, IList<Pcm> takes, string category = null, CueRules rules = null)
        {
            rules = rules ?? new CueRules();
            var given = new Native.uisfx_cue_rules
            {
                struct_size = (uint)Native.Size<Native.uisfx_cue_rules>.Bytes,
                loop = rules.Loop ? 1 : 0, cooldown = rules.Cooldown,
                retrigger = (int?)rules.Retrigger ?? Native.Unset, priority = rules.Priority,
                voices = rules.Voices, when_full = rules.WhenFull,
                min_distance = rules.MinDistance, max_distance = rules.MaxDistance, rolloff = rules.Rolloff,
            };
            using (var pins = new Native.Pins())
            {
                var layouts = new Native.uisfx_pcm[takes.Count];
                for (int i = 0; i < layouts.Length; i++)
                {
                    layouts[i] = takes[i].Layout;
                    layouts[i].samples = pins.Add(takes[i].Samples);
                }
                Native.Check(Native.uisfx_add_cue(handle, Native.Utf8(pack), Native.Utf8(cue),
                    Native.Utf8(category), layouts, layouts.Length, ref given));
            }
        }

        public void SetCategoryRules(string pack, string category, string bus = null, int voices = 0,
            WhenFull whenFull = WhenFull.StopOldest, double fade = 0.1)
        {
            var given = new Native.uisfx_category_rules
            {
                struct_size = (uint)Native.Size<Native.uisfx_category_rules>.Bytes,
                voices = voices, fade = fade, when_full = whenFull,
            };
            Native.Check(Native.uisfx_set_category_rules(handle, Native.Utf8(pack), Native.Utf8(category),
                Native.Utf8(bus), ref given));
        }

        public void SetDuck(string pack, string bus, string by, double decibels, double attack = 0.03,
            double release = 0.3) =>
            Native.Check(Native.uisfx_set_duck(handle, Native.Utf8(pack), Native.Utf8(bus), Native.Utf8(by),
                decibels, attack, release));

        // Playing. Times are seconds.

        /// <summary>Null leaves a choice to the cue's rules. An emitter wins over a position.</summary>
        public PlayResult Play(string cue, double volume = 1, double pan = 0, double rate = 1, bool? loop = null,
            Retrigger? retrigger = null, double? cooldown = null, double fadeIn = 0, Curve curve = Curve.Linear,
            Vec3? position = null, ulong? emitter = null, long at = 0, double delay = 0)
        {
            var options = new Native.uisfx_play_options
            {
                struct_size = (uint)Native.Size<Native.uisfx_play_options>.Bytes,
                loop = loop.HasValue ? Convert.ToInt32(loop.Value) : Native.Unset,
                volume = volume, pan = pan, rate = rate, cooldown = CooldownOf(cooldown),
                fade_in = fadeIn, curve = curve, retrigger = (int?)retrigger ?? Native.Unset,
                at = at, delay = delay,
                position = position.GetValueOrDefault(), emitter = emitter.GetValueOrDefault(),
            };
            if (position.HasValue) options.placement = Placement.Position;
            if (emitter.HasValue) options.placement = Placement.Emitter;
            Voice voice;
            Result outcome = Native.uisfx_play(handle, Name(cue), ref options, out voice.Number);
            return new PlayResult { Outcome = outcome, Voice = voice };
        }

        public Result SetVoiceVolume(Voice voice, double volume, double glide = 0.02) =>
            Native.uisfx_set_voice_volume(handle, voice.Number, volume, glide);
        public Result SetVoicePan(Voice voice, double pan, double glide = 0.02) =>
            Native.uisfx_set_voice_pan(handle, voice.Number, pan, glide);
        public Result SetVoiceRate(Voice voice, double rate, double glide = 0.02) =>
            Native.uisfx_set_voice_rate(handle, voice.Number, rate, glide);

        public Result Stop(Voice voice) => Native.uisfx_stop(handle, voice.Number);
        public Result StopCategory(string category) => Native.uisfx_stop_category(handle, Name(category));
        public Result StopAll() => Native.uisfx_stop_all(handle);
        public Result FadeOut(Voice voice, double time, Curve curve = Curve.Linear) =>
            Native.uisfx_fade_out(handle, voice.Number, time, curve);
        public Result FadeOutCategory(string category, double time, Curve curve = Curve.Linear) =>
            Native.uisfx_fade_out_category(handle, Name(category), time, curve);
        public Result FadeOutAll(double time, Curve curve = Curve.Linear) =>
            Native.uisfx_fade_out_all(handle, time, curve);

        public Result Pause(Voice voice) => Native.uisfx_pause(handle, voice.Number);
        public Result Resume(Voice voice) => Native.uisfx_resume(handle, voice.Number);
        public Result PauseCategory(string category) => Native.uisfx_pause_category(handle, Name(category));
        public Result ResumeCategory(string category) => Native.uisfx_resume_category(handle, Name(category));

        public double Volume => Native.uisfx_volume(handle);
        public Result SetVolume(double volume) => Native.uisfx_set_volume(handle, volume);
        public bool Enabled
        {
            get { return Native.uisfx_enabled(handle) != 0; }
            set { Native.uisfx_set_enabled(handle, value ? 1 : 0); }
        }

        public Result SetListener(Vec3 position) => SetListener(position, new Vec3(0, 0, -1), new Vec3(0, 1, 0));
        public Result SetListener(Vec3 position, Vec3 forward, Vec3 up) =>
            Native.uisfx_set_listener(handle, ref position, ref forward, ref up);
        public Result MoveEmitter(ulong emitter, Vec3 position) =>
            Native.uisfx_move_emitter(handle, emitter, ref position);
        public Result RemoveEmitter(ulong emitter) => Native.uisfx_remove_emitter(handle, emitter);

        // Buses.

        public Result SetBusGain(string bus, double decibels) => Native.uisfx_set_bus_gain(handle, Name(bus), decibels);
        public Result SetBusMute(string bus, bool mute) => Native.uisfx_set_bus_mute(handle, Name(bus), mute ? 1 : 0);
        public Result SetBusSoftClip(string bus, bool clip) =>
            Native.uisfx_set_bus_soft_clip(handle, Name(bus), clip ? 1 : 0);
        public double DuckGain(string bus) => Native.uisfx_duck_gain(handle, Name(bus));

        public void SetBusOutputs(string bus, params string[] outputs)
        {
            using (var pins = new Native.Pins())
            {
                IntPtr[] names = Array.ConvertAll(outputs, output => pins.Add(Native.Utf8(output)));
                Native.Check(Native.uisfx_set_bus_outputs(handle, Name(bus), names, names.Length));
            }
        }

        public void Connect(string from, string to) =>
            Native.Check(Native.uisfx_connect(handle, Native.Utf8(from), Native.Utf8(to)));
        public void Disconnect(string from, string to) =>
            Native.Check(Native.uisfx_disconnect(handle, Native.Utf8(from), Native.Utf8(to)));

        // Reports.

        public VoiceState StateOf(Voice voice) => Native.uisfx_voice_state(handle, voice.Number);

        /// <summary>Every slot in use, oldest first.</summary>
        public VoiceInfo[] GetVoices()
        {
            var voices = new Native.uisfx_voice_info[GetConfig().Slots];
            int count;
            Native.Check(Native.uisfx_voices(handle, voices, voices.Length,
                Native.Size<Native.uisfx_voice_info>.Bytes, out count));
            Array.Resize(ref voices, count);
            return Array.ConvertAll(voices, each => new VoiceInfo
            {
                Voice = new Voice { Number = each.voice }, Id = each.id, Remaining = each.remaining,
                Progress = each.progress, Cue = Known(each.cue), Category = Known(each.category),
                State = each.state, Loop = each.loop != 0, Take = each.take,
            });
        }

        /// <summary>The oldest unread notice. It allocates only when it first meets a cue.</summary>
        public bool NextNotice(out Notice notice)
        {
            Native.uisfx_notice next;
            bool found = Native.uisfx_next_notice(handle, out next, Native.Size<Native.uisfx_notice>.Bytes) == Result.Ok;
            notice = !found ? default(Notice) : new Notice
            {
                Kind = next.kind, Outcome = next.outcome, Reason = next.reason, Take = next.take, Frame = next.frame,
                Id = next.id, Voice = new Voice { Number = next.voice }, Start = next.start, Frames = next.frames,
                End = next.end, Cue = Known(next.cue),
            };
            return found;
        }

        public long CountPlays(Result outcome) => Count((out long n) => Native.uisfx_count_plays(handle, outcome, out n));
        public long CountEvictions() => Count((out long n) => Native.uisfx_count_evictions(handle, out n));
        public long PeakVoices() => Count((out long n) => Native.uisfx_peak_voices(handle, out n));
        public long PeakVoicesOfCue(string cue) =>
            Count((out long n) => Native.uisfx_peak_voices_of_cue(handle, Name(cue), out n));
        public long PeakVoicesOfCategory(string category) =>
            Count((out long n) => Native.uisfx_peak_voices_of_category(handle, Name(category), out n));

        delegate Result Counter(out long count);

        static long Count(Counter counter)
        {
            long count;
            Native.Check(counter(out count));
            return count;
        }

        static double CooldownOf(double? seconds) => seconds.HasValue ? Math.Max(seconds.Value, 0) : Native.Unset;

        /// <summary>Good until the next call of Name.</summary>
        byte[] Name(string text) => Native.Utf8(text, nameBuffer);

        /// <summary>For the strings that last as long as the engine.</summary>
        string Known(IntPtr pointer)
        {
            string text;
            if (!knownNames.TryGetValue((long)pointer, out text)) knownNames[(long)pointer] = text = Native.Text(pointer);
            GC.KeepAlive(handle);
            return text;
        }
    }

    /// <summary>uisfx.h, under its own names.</summary>
    internal static class Native
    {
#if ((UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS) && !UNITY_EDITOR) || __IOS__
        const string Dll = "__Internal";
#else
        const string Dll = "uisfx";
#endif
        const CallingConvention C = CallingConvention.Cdecl;
        public const int Unset = -1;

        public static void Check(Result result)
        {
            if (result < 0) throw new UisfxException(result);
        }

        /// <summary>NUL-terminated, in the buffer if it is sure to fit.</summary>
        public static byte[] Utf8(string text, byte[] buffer = null)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("A name cannot hold a NUL character.");
            int most = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
            if (buffer == null || buffer.Length < most) buffer = new byte[most];
            buffer[Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0)] = 0;
            return buffer;
        }

        public static string Text(IntPtr pointer)
        {
            int length = 0;
            while (Marshal.ReadByte(pointer, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(pointer, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static class Size<T> where T : struct
        {
            public static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf(typeof(T));
        }

        public sealed class Pins : IDisposable
        {
            readonly List<GCHandle> pins = new List<GCHandle>();

            public IntPtr Add(Array array)
            {
                if (array == null) return IntPtr.Zero;
                pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
                return pins[pins.Count - 1].AddrOfPinnedObject();
            }

            public void Dispose() => pins.ForEach(pin => pin.Free());
        }

        public sealed class BankHandle : SafeHandle
        {
            public BankHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { uisfx_bank_close(handle); return true; }
        }

        public sealed class EngineHandle : SafeHandle
        {
            public EngineHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { uisfx_destroy(handle); return true; }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_cue_info
        {
            public IntPtr name, category;
            public int loop, positioned, takes, priority;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_config
        {
            public uint struct_size;
            public int voices, slots, queue;
            public double cooldown, volume;
            public ulong seed;
            public int limiter, reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_pcm
        {
            public IntPtr samples;
            public Format format;
            public int channels, sample_rate, frames;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_cue_rules
        {
            public uint struct_size;
            public int loop;
            public double cooldown;
            public int retrigger, priority, voices;
            public WhenFull when_full;
            public double min_distance, max_distance;
            public Rolloff rolloff;
            public int reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_category_rules
        {
            public uint struct_size;
            public int voices;
            public double fade;
            public WhenFull when_full;
            public int reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_play_options
        {
            public uint struct_size;
            public int loop;
            public double volume, pan, rate, cooldown, fade_in;
            public Curve curve;
            public int retrigger;
            public long at;
            public double delay;
            public Vec3 position;
            public ulong emitter;
            public Placement placement;
            public int reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_voice_info
        {
            public ulong voice, id;
            public long remaining;
            public double progress;
            public IntPtr cue, category;
            public VoiceState state;
            public int loop, take, reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct uisfx_notice
        {
            public NoticeKind kind;
            public Result outcome;
            public StopReason reason;
            public int take;
            public long frame;
            public ulong id, voice;
            public long start, frames, end;
            public IntPtr cue;
        }

        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_last_error();
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_result_name(Result result);
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_version();
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_bank_open(byte[] bytes, UIntPtr size, out BankHandle bank);
        [DllImport(Dll, CallingConvention = C)]
        public static extern void uisfx_bank_close(IntPtr bank);
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_bank_name(BankHandle bank);
        [DllImport(Dll, CallingConvention = C)]
        public static extern int uisfx_bank_cue_count(BankHandle bank);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_bank_cue(BankHandle bank, int index, out uisfx_cue_info info, UIntPtr size);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_create(int hertz, ref uisfx_config config, out EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern void uisfx_destroy(IntPtr engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_get_config(EngineHandle engine, out uisfx_config config, UIntPtr size);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_sample_rate(EngineHandle engine, int hertz);
        [DllImport(Dll, CallingConvention = C)]
        public static extern int uisfx_sample_rate(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_render(EngineHandle engine, ref float samples, int frames, int channels);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_render_planar(EngineHandle engine, [Out] float[] left, [Out] float[] right,
            int frames);
        [DllImport(Dll, CallingConvention = C)]
        public static extern long uisfx_now(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_advance_to(EngineHandle engine, long frame);
        [DllImport(Dll, CallingConvention = C)]
        public static extern long uisfx_position(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern int uisfx_latency(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern int uisfx_queue_room(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_add_bank(EngineHandle engine, BankHandle bank);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_prepare(EngineHandle engine, byte[] pack, byte[] cue);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_unload(EngineHandle engine, byte[] pack, byte[] cue);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_pack(EngineHandle engine, byte[] pack);
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_pack(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_remove_pack(EngineHandle engine, byte[] pack);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_free_unused(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_add_cue(EngineHandle engine, byte[] pack, byte[] cue, byte[] category,
            uisfx_pcm[] takes, int count, ref uisfx_cue_rules rules);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_category_rules(EngineHandle engine, byte[] pack, byte[] category,
            byte[] bus, ref uisfx_category_rules rules);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_duck(EngineHandle engine, byte[] pack, byte[] bus, byte[] by,
            double decibels, double attack, double release);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_play(EngineHandle engine, byte[] cue, ref uisfx_play_options options,
            out ulong voice);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_voice_volume(EngineHandle engine, ulong voice, double volume,
            double glide);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_voice_pan(EngineHandle engine, ulong voice, double pan, double glide);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_voice_rate(EngineHandle engine, ulong voice, double rate, double glide);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_stop(EngineHandle engine, ulong voice);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_stop_category(EngineHandle engine, byte[] category);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_stop_all(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_fade_out(EngineHandle engine, ulong voice, double time, Curve curve);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_fade_out_category(EngineHandle engine, byte[] category, double time,
            Curve curve);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_fade_out_all(EngineHandle engine, double time, Curve curve);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_pause(EngineHandle engine, ulong voice);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_resume(EngineHandle engine, ulong voice);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_pause_category(EngineHandle engine, byte[] category);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_resume_category(EngineHandle engine, byte[] category);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_volume(EngineHandle engine, double volume);
        [DllImport(Dll, CallingConvention = C)]
        public static extern double uisfx_volume(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_enabled(EngineHandle engine, int enabled);
        [DllImport(Dll, CallingConvention = C)]
        public static extern int uisfx_enabled(EngineHandle engine);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_listener(EngineHandle engine, ref Vec3 position, ref Vec3 forward,
            ref Vec3 up);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_move_emitter(EngineHandle engine, ulong emitter, ref Vec3 position);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_remove_emitter(EngineHandle engine, ulong emitter);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_bus_gain(EngineHandle engine, byte[] bus, double decibels);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_bus_mute(EngineHandle engine, byte[] bus, int mute);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_bus_soft_clip(EngineHandle engine, byte[] bus, int clip);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_set_bus_outputs(EngineHandle engine, byte[] bus, IntPtr[] outputs, int count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_connect(EngineHandle engine, byte[] from, byte[] to);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_disconnect(EngineHandle engine, byte[] from, byte[] to);
        [DllImport(Dll, CallingConvention = C)]
        public static extern double uisfx_duck_gain(EngineHandle engine, byte[] bus);
        [DllImport(Dll, CallingConvention = C)]
        public static extern VoiceState uisfx_voice_state(EngineHandle engine, ulong voice);
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_state_name(VoiceState state);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_voices(EngineHandle engine, [Out] uisfx_voice_info[] voices, int capacity,
            UIntPtr size, out int count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_next_notice(EngineHandle engine, out uisfx_notice notice, UIntPtr size);
        [DllImport(Dll, CallingConvention = C)]
        public static extern IntPtr uisfx_reason_name(StopReason reason);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_count_plays(EngineHandle engine, Result outcome, out long count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_count_evictions(EngineHandle engine, out long count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_peak_voices(EngineHandle engine, out long count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_peak_voices_of_cue(EngineHandle engine, byte[] cue, out long count);
        [DllImport(Dll, CallingConvention = C)]
        public static extern Result uisfx_peak_voices_of_category(EngineHandle engine, byte[] category, out long count);
    }
}

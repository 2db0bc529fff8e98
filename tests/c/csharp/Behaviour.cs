// What the C# file adds to the library: errors, strings, lifetimes, and no garbage.
using System;
using System.IO;
using System.Linq;
using System.Threading;
using Uisfx;

static class Behaviour
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new Exception("no " + typeof(T).Name);
    }

    static void Main()
    {
        var engine = new Engine(48000, new Config { Limiter = false });
        using (var bank = new Bank(File.ReadAllBytes("dist/scene.uisfx")))
        {
            Check(bank.Name == "scene" && bank.Cues.Single(cue => cue.Positioned).Name == "notification", "cues");
            engine.AddBank(bank);
        }
        GC.Collect();
        GC.WaitForPendingFinalizers();
        OwnSounds(engine);
        Errors(engine);
        Garbage(engine);
        DisposingWhileRendering(engine);
    }

    static void OwnSounds(Engine engine)
    {
        var takes = new[] { new Pcm(new short[] { 16384, -8192 }, 2, 48000), new Pcm(new[] { 0.125f }, 1, 48000) };
        engine.AddCue("scene", "own", takes, "mine", new CueRules { Cooldown = 0.00002 });
        engine.SetCategoryRules("scene", "mine", bus: "front", voices: 1);
        engine.SetDuck("scene", "music", "front", -6);
        float[] left = new float[2], right = new float[2];
        PlayResult first = engine.Play("own");
        PlayResult again = engine.Play("own");
        Check(again.Outcome == Result.Cooldown && again.Voice == first.Voice, "cooldown");
        VoiceInfo voice = engine.GetVoices().Single();
        Check(voice.Cue == "own" && voice.Category == "mine" && voice.Remaining == 1, "voices");
        engine.Render(left, right);
        Check(left[0] == 0.5f && right[0] == -0.25f && engine.StateOf(first.Voice) == VoiceState.Ended, "first take");
        engine.Play("own");
        engine.Render(left, 1);
        Check(left[0] == 0.125f && engine.DuckGain("music") < 1, "second take");
        Check(engine.CountPlays(Result.Ok) == 2 && engine.PeakVoicesOfCue("own") == 1, "statistics");
    }

    static void Errors(Engine engine)
    {
        Check(Thrown<UisfxException>(() => new Bank(new byte[0])).Result == Result.ErrorInvalidBank, "empty bank");
        Check(Thrown<UisfxException>(() => new Engine(48)).Message.Contains("8000"), "rate");
        Check(Thrown<UisfxException>(() => engine.SetPack("größe 🔔")).Message.Contains("'größe 🔔'"), "UTF-8");
        Check(engine.Play(new string('é', 999)).Outcome == Result.ErrorUnknownCue, "long name");
        Check(engine.Play(null).Outcome == Result.ErrorInvalidArgument, "null name");
        Thrown<ArgumentException>(() => engine.Play("own\0er"));
        Thrown<ArgumentException>(() => engine.Render(new float[4], 2, 4, 2));
        Thrown<ArgumentException>(() => engine.Render(new float[3], 2));
        engine.Render(new float[0], 2);
    }

    static void Garbage(Engine engine)
    {
        engine.Prepare(cue: "hover");
        var samples = new float[2 * 64];
        long before = 0;
        for (int round = 0; round < 1000; round++)
        {
            if (round == 2) before = GC.GetAllocatedBytesForCurrentThread();
            PlayResult played = engine.Play("hover", volume: 0.5, cooldown: 0, loop: false);
            Check(played.Outcome == Result.Ok, "play");
            engine.SetVoicePan(played.Voice, 1);
            engine.DuckGain("music");
            engine.Stop(played.Voice);
            engine.Render(samples, 2);
            Notice notice;
            while (engine.NextNotice(out notice)) { }
        }
        long made = GC.GetAllocatedBytesForCurrentThread() - before;
        Check(made == 0, made + " bytes of garbage");
        GC.KeepAlive(new byte[64]);
        Check(GC.GetAllocatedBytesForCurrentThread() > before, "the count is blind");
    }

    static void DisposingWhileRendering(Engine engine)
    {
        engine.Prepare(cue: "loading");
        engine.Play("loading");
        var samples = new float[2 * 48000];
        var audio = new Thread(() =>
        {
            do engine.Render(samples, 2);
            while (samples.Any(sample => sample != 0));
        });
        long start = engine.Position;
        audio.Start();
        while (engine.Position == start) Thread.Yield();
        engine.Dispose();
        audio.Join();
        Thrown<ObjectDisposedException>(() => engine.Play("hover"));
    }
}

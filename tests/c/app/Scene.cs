// Performs scene.scenario.yaml. Prints its notices, and writes its samples to scene.raw.
using System;
using System.IO;
using Uisfx;

static class Scene
{
    const int FramesAMs = 48;
    static readonly Engine engine = new Engine(1000 * FramesAMs, new Config { Voices = 4, Seed = 7, Volume = 0.75 });
    static readonly BinaryWriter mix = new BinaryWriter(File.Create("scene.raw"));

    static void RenderTo(long frame)
    {
        var stereo = new float[2 + 2 * 509];
        while (engine.Position < frame)
        {
            int count = 2 * (int)Math.Min(frame - engine.Position, 509);
            engine.Render(stereo, 2, count, 2);
            for (int i = 0; i < count; i++) mix.Write(stereo[2 + i]);
        }
    }

    static Engine At(int ms)
    {
        RenderTo(ms * FramesAMs);
        return engine;
    }

    static void Main()
    {
        foreach (string pack in new[] { "scene", "scifi" })
            using (var bank = new Bank(File.ReadAllBytes($"dist/{pack}.uisfx"))) engine.AddBank(bank);
        engine.Prepare("scene");

        Voice loop = At(0).Play("loading", fadeIn: 0.05, curve: Curve.EqualPower).Voice;
        At(10).Play("loading");
        for (int i = 0; i < 5; i++) At(20 + 20 * i).Play("hover", volume: 0.5, pan: -0.25);
        for (int i = 0; i < 6; i++) At(150 + 10 * i).Play("typing", cooldown: 0, retrigger: Retrigger.Overlap);
        At(300).SetVoiceVolume(loop, 2, 0.2);
        engine.SetVoicePan(loop, 0.5, 0.2);
        engine.SetVoiceRate(loop, 1.25, 0.2);
        At(350).Play("success", rate: 0.75, delay: 0.1);
        Voice late = At(360).Play("warning", at: 860 * FramesAMs).Voice;
        At(400).Stop(late);
        At(500).Play("error", volume: 4);
        At(600).SetListener(new Vec3(1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 1, 0));
        engine.MoveEmitter(ulong.MaxValue, new Vec3(5, 0, 0));
        engine.Play("notification", emitter: ulong.MaxValue, loop: true);
        At(650).MoveEmitter(ulong.MaxValue, new Vec3(-3, 1, 2));
        At(700).RemoveEmitter(ulong.MaxValue);
        At(710).Play("notification", position: new Vec3(50, 0, 0), cooldown: 0);
        At(800).SetPack("scifi");
        engine.Prepare();
        At(900).Pause(loop);
        At(950).Resume(loop);
        At(1000).PauseCategory("loops");
        At(1050).ResumeCategory("loops");
        At(1100).SetBusGain("loops", 12);
        engine.SetBusSoftClip("loops", true);
        engine.SetBusOutputs("loops", "side");
        At(1150).Connect("loops", "master");
        At(1200).SetBusMute("side", true);
        At(1250).Disconnect("loops", "side");
        At(1300).SetVolume(2);
        At(1350).FadeOut(loop, 0.1, Curve.Exponential);
        At(1400).Play("recording");
        At(1500).StopCategory("loops");
        At(1550).Play("success");
        At(1600).Enabled = false;
        At(1610).Play("hover");
        At(1650).Enabled = true;
        At(1700).Play("error");
        At(1750).FadeOutAll(0.05);

        Notice n;
        while (At(2000).NextNotice(out n))
            Console.WriteLine(string.Join(" ", (int)n.Kind, n.Cue, Library.NameOf(n.Outcome),
                Library.NameOf(n.Reason), n.Frame, n.Id, n.Start, n.Frames, n.End, n.Take));
        RenderTo(engine.Position + engine.Latency);
        mix.Dispose();
        engine.Dispose();
    }
}

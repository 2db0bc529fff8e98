import assert from 'node:assert/strict';
import test from 'node:test';
import { Desk, peakOf, tonePack, until } from '../support/desk.js';

test('the interactive player, under tmux', async (t) => {
  const desk = new Desk(t);
  const server = await desk.startSoundServer();
  const recording = await desk.startRecorder();
  desk.write('packs/tones.yaml', tonePack('1kHz'));
  desk.write('packs/tones2.yaml', tonePack('2kHz').replace('pack: tones', 'pack: tones2'));
  // Shows whether the terminal's settings came back.
  desk.write('session.sh', `before=$(stty -g)
sh -c 'echo $$ >pid; exec uisfx-preview play --pack tones --watch'
status=$?
[ "$before" = "$(stty -g)" ] && echo "restored, status $status"
read -r line\n`);

  const socket = ['tmux', '-S', desk.path('tmux.socket'), '-f', '/dev/null'];
  desk.start(...socket, '-D');
  await until(() => desk.run(...socket, '-N', 'list-keys').status === 0);
  const tmux = (...words) => desk.run(...socket, ...words).stdout;
  let session = 0;
  const press = (...keys) => tmux('send-keys', '-t', `s${session}`, ...keys);
  const screen = () => tmux('capture-pane', '-p', '-J', '-t', `s${session}`);
  const shows = (pattern) => until(() => pattern.test(screen()), () => `${pattern} in\n${screen()}`);
  const open = () => {
    tmux('new-session', '-d', '-s', `s${++session}`, '-x', '80', '-y', '24', 'sh session.sh');
    return shows(/Pack tones .*Volume 100%[^]*> beep/);
  };
  const restored = async (status) => {
    await shows(new RegExp(`restored, status ${status}`));
    const modes = tmux('display', '-p', '-t', `s${session}`, '#{alternate_on} #{cursor_flag} #{wrap_flag}');
    assert.equal(modes, '0 1 1\n');
  };
  const search = async (text) => {
    press(text);
    await shows(new RegExp(`Find ${text}\\b`));
  };

  await open();
  await t.test('finds a cue by its meaning, plays it and says why it was refused', async () => {
    await search('seldom');
    await shows(/> rare[^]*seldom heard/);
    press('Enter', 'Enter');
    await shows(/rare refused: cooldown[^]*too soon[^]*rare started/);
    await until(() => peakOf(recording()) > 0.01);
  });

  await t.test('carries a loop to the next pack, changes the volume and stops it', async () => {
    await search('hum');
    press('Enter');
    await shows(/Voices 1\/8[^]*hum +\[[= ]+\] looping/);
    press('Right', '[', '[', ']');
    await shows(/Pack tones2 .*Volume 90%[^]*looping[^]*hum moved to tones2/);
    press('Enter');
    await shows(/Voices 0\/8[^]*hum stopped/);
    press('Left', 'Escape');
    await shows(/Pack tones [^]*beep[^]*> hum/);
    press('Up');
    await shows(/> rare/);
  });

  await t.test('shows a broken save, and plays what a good one changed', async () => {
    desk.write('packs/tones.yaml', tonePack('loud'));
    await shows(/last good sounds[^]*tones\.yaml:5:\d+: error/);
    desk.write('packs/tones.yaml', tonePack('3kHz'));
    await shows(/beep started[^]*tones: changed beep/);
    assert.doesNotMatch(screen(), /error/);
  });

  await t.test('restores the terminal on Ctrl-C, on a signal and when the device goes', async () => {
    press('C-c');
    await restored(0);
    await open();
    process.kill(Number(desk.read('pid')), 'SIGTERM');
    await restored(0);
    await open();
    server.kill('SIGKILL');
    await restored(2);
    assert.match(screen(), /the audio device has gone away.*--out/);
  });
});

// With no audio device, the engine's output comes here: from a worker, which reads the stream,
// straight to a worklet, so that a busy page cannot hold it up.
import { address, pause } from './server.js';

/** @type {{context: AudioContext, worker: Promise<Worker>} | undefined} */
let output;
/** @type {Promise<unknown> | undefined} */
let connected;

/** @param {State} state */
export function followOutput(state) {
  if (state.onDevice || output) return;
  const context = new AudioContext({ sampleRate: state.sampleRate, latencyHint: 'interactive' });
  output = { context, worker: startWorker(context) };
}

/** @param {AudioContext} context */
async function startWorker(context) {
  await context.audioWorklet.addModule('audio-worklet.js');
  const node = new AudioWorkletNode(context, 'stream', { numberOfInputs: 0, outputChannelCount: [2] });
  node.connect(context.destination);
  const worker = new Worker('audio-worker.js', { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  node.port.postMessage(null, [port1]);
  worker.postMessage(null, [port2]);
  return worker;
}

/** @param {Worker} worker */
function connect(worker) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data: open }) => {
      if (!open) connected = undefined;
      resolve(open);
    };
    worker.postMessage(address('audio'));
  });
}

/**
 * Resolves when a sound that is played would be heard. The stream goes to the tab that asked last,
 * and a browser allows no sound before the first click or key.
 */
export async function soundReady() {
  if (!output || navigator.userActivation?.hasBeenActive === false) return;
  connected ??= output.worker.then(connect);
  // A browser that has no loudspeaker never answers, and the page must work all the same.
  if (output.context.state !== 'running') await Promise.race([output.context.resume(), pause(100)]);
  await connected;
}

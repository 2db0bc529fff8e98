// Is sent the worklet's port, and then an address for each connection. Answers whether it is open.
const FRAME_BYTES = 2 * Float32Array.BYTES_PER_ELEMENT;

/** @type {MessagePort} */
let worklet;

/** @param {string} address */
async function relay(address) {
  const { ok, body } = await fetch(address);
  if (!ok || !body) return;
  postMessage(true);
  const reader = body.getReader();
  let rest = new Uint8Array();
  for (let part; !(part = await reader.read()).done; ) {
    const bytes = new Uint8Array(rest.length + part.value.length);
    bytes.set(rest);
    bytes.set(part.value, rest.length);
    const whole = bytes.length - (bytes.length % FRAME_BYTES);
    rest = bytes.slice(whole);
    if (whole > 0) worklet.postMessage(new Float32Array(bytes.buffer, 0, whole / 4), [bytes.buffer]);
  }
}

onmessage = ({ data, ports }) => {
  const closed = () => postMessage(false);
  if (ports.length > 0) worklet = ports[0];
  else relay(data).then(closed, closed);
};

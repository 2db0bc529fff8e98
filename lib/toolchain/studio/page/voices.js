// What the engine did with each play, in its own words.
import { byId, make, onPress, setAvailable, setText } from './dom.js';
import { clearLanes, showLanes, startLanes } from './lanes.js';
import { complain, say } from './message.js';
import { command, request } from './server.js';
import { on, store } from './store.js';

const LONGEST_LOG = 200;

const log = byId('log');
let inUse = 0;

/** The newest is first, and repeats of it are counted. @param {Notice} notice */
function note({ kind, cue, reason = '', why = '' }) {
  const outcome = { started: 'played', refused: `refused: ${reason}`, stopped: reason }[String(kind)];
  if (!outcome || reason === 'restarted') return;
  const said = `${cue} ${outcome}`;
  const repeated = [...log.children].slice(0, 2).find((item) => item.getAttribute('data-said') === said);
  const times = Number(repeated?.getAttribute('data-times') ?? 0) + 1;
  repeated?.remove();
  log.prepend(make('li', { class: kind, 'data-said': said, 'data-times': times },
    make('i', {}, times > 1 ? `×${times}` : ''), make('b', {}, cue), ' ', outcome, why && make('small', {}, why)));
  log.children[LONGEST_LOG]?.remove();
}

function showCount() {
  setText(byId('voice-count'), `${inUse} of ${store.state.mostVoices} in use`);
  for (const id of ['forget', 'download']) setAvailable(id, store.state.recorded);
}

/** @param {Activity} activity */
export function takeActivity(activity) {
  activity.notices.forEach(note);
  inUse = activity.voices.length;
  showCount();
  showLanes(activity);
}

/** The browser saves it, since the server writes nothing but the recipes. */
async function download() {
  const href = URL.createObjectURL(await (await request('scenario')).blob());
  make('a', { href, download: 'studio.scenario.yaml' }).click();
  const unsaved = store.state.packs.some(({ edits }) => edits.length > 0);
  if (unsaved) say('A scenario plays the recipes on disk, so save your values before you run it.', 'warn');
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function startVoices() {
  startLanes();
  on(['state'], showCount);
  onPress('download', () => download().catch(complain));
  onPress('forget', () => {
    command('forget').catch(complain);
    log.replaceChildren();
    clearLanes();
  });
}

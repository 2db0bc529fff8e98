// Installs this build and uses it as an app would. Its tests take the arguments BUILD COMPILER FLAGS.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Desk } from './desk.js';

export const [build, compiler, flags] = process.argv.slice(2);
export const APP = 'my app';

export function must(desk, ...words) {
  const { status, stdout, stderr } = desk.run(...words);
  assert.equal(status, 0, `${words.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** The installation is moved afterwards, so nothing can depend on where it was made. */
export function installed(t) {
  const desk = new Desk(t);
  must(desk, 'cmake', '--install', build, '--prefix', desk.path('staged'));
  fs.renameSync(desk.path('staged'), desk.path('opt'));
  return desk;
}

export const configure = (desk, ...options) => ['cmake', '-S', APP, '-B', 'app build', '-G', 'Ninja',
  `-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_CXX_FLAGS=${flags ?? ''}`,
  `-DCMAKE_PREFIX_PATH=${desk.path('opt')}`, ...options];

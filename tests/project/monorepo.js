import assert from 'node:assert/strict';
import fs from 'node:fs';
import { recipe } from '../render/recipes.js';
import { Desk } from '../support/desk.js';

/** A project with the packs `demo` and `demo-night`, used from a folder deep inside it. */
export class Monorepo extends Desk {
  constructor(test, outputs) {
    super(test);
    this.write('sounds/packs/demo.yaml', recipe());
    this.write('sounds/packs/night.yaml', recipe({}, { pack: 'demo-night' }));
    this.setOutputs(outputs);
    fs.mkdirSync(this.path('apps/web/src'), { recursive: true });
  }

  setOutputs(outputs) {
    this.write('uisfx.yaml', JSON.stringify({ packs: 'sounds/packs', golden: 'sounds/golden', outputs }, null, 1));
  }

  /** Runs a shell command that must end with `status`, and returns all that it printed. */
  inside(line, status = 0) {
    const result = this.run('sh', '-c', `cd apps/web/src && ${line}`);
    assert.equal(result.status, status, `${line}\n${result.stdout}${result.stderr}`);
    return result.stdout + result.stderr;
  }
}

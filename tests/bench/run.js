// Usage: run.js BUILD-FOLDER [NAME...]. Times whole processes, each beside its yardstick.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import * as benchmarks from './benchmarks.js';

const [build, ...wanted] = process.argv.slice(2);
const names = wanted.length > 0 ? wanted : Object.keys(benchmarks);
const unknown = names.find((name) => !(name in benchmarks));
if (unknown) {
  console.error(`no benchmark '${unknown}'; there are ${Object.keys(benchmarks).join(', ')}`);
  process.exit(2);
}

process.env.PATH = [resolve(build, 'bin'), resolve(build, 'tests/bench'), process.env.PATH].join(':');
const scratch = mkdtempSync(join(tmpdir(), 'uisfx-bench-'));
process.chdir(scratch);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node.js ${process.versions.node}`);
try {
  for (const name of names) {
    console.log(`\n${name}`);
    for await (const [label, figure] of benchmarks[name]()) console.log(`  ${label.padEnd(58)} ${figure}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}

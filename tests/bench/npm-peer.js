// Synthesizes the named packs (all, if none is named) with the uisfx npm package, writing nothing.
import { createRecipe, cueNames, packNames, renderRecipe } from 'uisfx';

const packs = process.argv.length > 2 ? process.argv.slice(2) : packNames;
const start = performance.now();
let seconds = 0;
for (const pack of packs) {
  for (const cue of cueNames) seconds += renderRecipe(createRecipe(pack, cue), 48000).duration;
}
console.log(JSON.stringify({ seconds, ms: performance.now() - start }));

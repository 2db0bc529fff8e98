// node validate.js SCHEMA FILE...: prints "valid" or "invalid" for each YAML file.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parse } from 'yaml';

const [kind, ...files] = process.argv.slice(2);
const schema = readFileSync(new URL(`../../schemas/${kind}.schema.json`, import.meta.url), 'utf8');
// Editors built on VS Code's language service show patternErrorMessage in place of the pattern.
const validate = new Ajv({ keywords: ['patternErrorMessage'] }).compile(JSON.parse(schema));
for (const file of files) {
  const valid = validate(parse(readFileSync(file, 'utf8'), { merge: true }));
  console.log(valid ? 'valid' : 'invalid');
  if (!valid) console.error(file, validate.errors[0]);
}

// What uisfx.h declares, read from its text.
import fs from 'node:fs';
import path from 'node:path';
import { source } from '../support/desk.js';

const text = fs.readFileSync(path.join(source, 'lib/runtime/c/include/uisfx/uisfx.h'), 'utf8')
  .replace(/\/\*.*?\*\//gs, '');

/** @type {(list: string, separator: string) => {type: string, name: string}[]} */
const declarations = (list, separator) => list.split(separator)
  .map((each) => each.trim().match(/^(.+) (\w+)$/))
  .filter(Boolean)
  .map(([, type, name]) => ({ type, name }));

export const constants = [...text.matchAll(/^#define (UISFX_\w+) +[(\d]/gm)].map(([, name]) => name);

export const structs = [...text.matchAll(/^typedef struct (\w+) \{(.*?)\}/gms)]
  .map(([, name, body]) => ({ name, fields: declarations(body, ';') }));

export const functions = [...text.matchAll(/^(\w[\w *]*) (uisfx_\w+)\(([^)]*)\);/gm)]
  .map(([, type, name, list]) => ({ type, name, parameters: declarations(list, ',') }));

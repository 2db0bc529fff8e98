import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { source } from '../../support/desk.js';
import { APP, must } from '../../support/installation.js';
import { constants, functions, structs } from '../header.js';
import { assertPerformsScene, compileC, exampleIn, installedWithScene, libraryFolder } from '../scene.js';

const here = path.join(source, 'tests/c/csharp');

/**
 * Builds a program with the installed file, and returns the command that runs it.
 * @param {import('../../support/desk.js').Desk} desk
 * @param {string[]} words
 */
function compileCSharp(desk, ...words) {
  must(desk, 'mcs', '-warn:4', '-warnaserror', '-out:program.exe', 'opt/share/uisfx/csharp/Uisfx.cs', ...words);
  desk.env.LD_LIBRARY_PATH = libraryFolder(desk);
  return ['mono', 'program.exe'];
}

test('a C# program plays a bank as uisfx-preview plays the recipe', (t) => {
  const desk = installedWithScene(t);
  assertPerformsScene(desk, ...compileCSharp(desk, `${APP}/Scene.cs`));
});

test('errors, strings and lifetimes are safe, and playing makes no garbage', (t) => {
  const desk = installedWithScene(t);
  must(desk, ...compileCSharp(desk, path.join(here, 'Behaviour.cs')));
});

test("its constants, structs and calls are the header's", (t) => {
  const desk = installedWithScene(t);
  // As Layout.cs spells how a value is passed.
  const printKind = (type) => {
    const letter = type.endsWith('*') ? 'p' : { void: 'v', double: 'd', size_t: 'z' }[type];
    return letter ? `printf(" ${letter}");` : `printf(" %zu", sizeof(${type}));`;
  };
  const facts = [
    ...constants.map((name) => `printf("${name} %d", ${name});`),
    ...structs.flatMap(({ name, fields }) => [`printf("${name} %zu", sizeof(${name}));`,
      ...fields.map((field) => `printf("${name}.${field.name} %zu", offsetof(${name}, ${field.name}));${printKind(field.type)}`)]),
    ...functions.map((each) => `printf("${each.name}");${[each, ...each.parameters].map(({ type }) => printKind(type)).join('')}`),
  ];
  desk.write('layout.c', `#include <stdio.h>
#include <uisfx/uisfx.h>
int main(void) {\n${facts.map((fact) => `${fact} puts("");\n`).join('')}return 0;\n}
`);
  const lines = (...command) => must(desk, ...command).trim().split('\n').sort();
  assert.deepEqual(lines(...compileCSharp(desk, path.join(here, 'Layout.cs'))), lines(compileC(desk, 'layout.c')));
});

test("the guide's Unity script compiles, and on iOS calls into the app itself", (t) => {
  const desk = installedWithScene(t);
  desk.write('Sounds.cs', exampleIn('csharp'));
  desk.write('Unity.cs', `namespace UnityEngine {
  public class MonoBehaviour {}
  public class AudioSource {}
  public class TextAsset { public byte[] bytes; }
  public class RequireComponent : System.Attribute { public RequireComponent(System.Type type) {} }
  public static class AudioSettings {
    public static int outputSampleRate;
    public static System.Action<bool> OnAudioConfigurationChanged;
  }
}`);
  const linksStatically = (symbols) => {
    compileCSharp(desk, '-target:library', `-define:${symbols}`, 'Sounds.cs', 'Unity.cs');
    return fs.readFileSync(desk.path('program.exe')).includes('__Internal');
  };
  assert.deepEqual(['UNITY_IOS', 'UNITY_IOS;UNITY_EDITOR', 'UNITY_ANDROID'].map(linksStatically), [true, false, false]);
});

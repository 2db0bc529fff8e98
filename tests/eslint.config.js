import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/', 'dist/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['tests/**', 'web/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*-worklet.js'], languageOptions: { globals: globals.audioWorklet } },
];

import js from '@eslint/js';
import globals from 'globals';

const ROOMS = ['core', 'rules', 'save', 'ui', 'cli'];

/** A room that runs in a browser imports only from itself and the rooms before it. */
function portableRoom(room, index) {
  const allowed = ['\\./', ...ROOMS.slice(0, index).map((earlier) => `\\.\\./${earlier}/`)];
  const forbidden = { regex: `^(?!${allowed.join('|')})`, message: `It is not below ${room}.` };
  return {
    files: [`${room}/*.js`],
    languageOptions: { globals: { TextDecoder: 'readonly', TextEncoder: 'readonly' } },
    rules: { 'no-restricted-imports': ['error', { patterns: [forbidden] }] },
  };
}

const LOCALE_BOUND = ['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase'];

export default [
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-globals': ['error', 'Intl'],
      'no-restricted-properties': ['error', ...LOCALE_BOUND.map((property) => ({ property }))],
    },
  },
  ...ROOMS.slice(0, -1).map(portableRoom),
  {
    files: ['cli/*.js', 'start/*.mjs', 'tests/*.js'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  { files: ['start/*.cjs'], languageOptions: { globals: globals.node } },
];

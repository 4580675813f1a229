import js from '@eslint/js';
import globals from 'globals';

const LAYERS = ['core', 'rules', 'save', 'ui', 'cli'];

/** A layer that runs in a browser imports only from itself and the layers before it. */
function portableLayer(layer, index) {
  const allowed = ['\\./', ...LAYERS.slice(0, index).map((earlier) => `\\.\\./${earlier}/`)];
  const forbidden = { regex: `^(?!${allowed.join('|')})`, message: `It is not below ${layer}.` };
  return {
    files: [`${layer}/*.js`],
    languageOptions: {
      globals: { TextDecoder: 'readonly', TextEncoder: 'readonly', structuredClone: 'readonly' },
    },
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
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-globals': ['error', 'Intl'],
      'no-restricted-properties': ['error', ...LOCALE_BOUND.map((property) => ({ property }))],
    },
  },
  ...LAYERS.slice(0, -1).map(portableLayer),
  {
    files: ['cli/main.js', 'cli/system.js', 'start/*.mjs', 'tests/*.js'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  { files: ['start/*.cjs'], languageOptions: { globals: globals.node } },
];

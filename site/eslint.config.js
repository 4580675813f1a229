// The linters are the JavaScript port's, so that both are held to one version and one set of rules.
import portRules from '../js/eslint.config.js';
import globals from '../js/node_modules/globals/index.js';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'srcdoc'];

export default [
  ...portRules,
  {
    files: ['browser/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({ property, message: 'Text must stay text.' })),
      ],
    },
  },
];

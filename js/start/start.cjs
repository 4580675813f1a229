// Runs the script that bundle.mjs put beside this file. A Node that cannot use the bytecode
// compiles the script instead.

const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/cosmos.js`;
const cachedData = readFileSync(`${__dirname}/cosmos.bytecode`);
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, filename);

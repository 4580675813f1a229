// usage: node bundle.mjs BUNDLER FOLDER
//
// Writes the game into FOLDER as one script with its bytecode, since Node takes longer to load and
// compile the modules one by one than to play a short game. BUNDLER is where esbuild is installed.

import { copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const [bundler, folder] = process.argv.slice(2);
const esbuild = createRequire(resolve(bundler, 'package.json'))('esbuild');

/** A script cannot import, so it gets Node's own modules from the `require` that it is given. */
const builtinsByRequire = {
  name: 'builtins-by-require',
  /** @param {{ onResolve: Function, onLoad: Function }} build */
  setup(build) {
    build.onResolve({ filter: /^node:/ }, (/** @type {{ path: string }} */ { path }) => ({
      path,
      namespace: 'builtin',
    }));
    build.onLoad(
      { filter: /./, namespace: 'builtin' },
      (/** @type {{ path: string }} */ { path }) => ({
        contents: `module.exports = builtin(${JSON.stringify(path)});`,
      }),
    );
  },
};

const { outputFiles } = await esbuild.build({
  entryPoints: [fileURLToPath(new URL('../cli/main.js', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
  define: { 'import.meta.url': 'scriptPath' },
  plugins: [builtinsByRequire],
});
const modules = outputFiles[0].text.replace(/^#!.*/, '');
const source = `(async (builtin, scriptPath) => { 'use strict';${modules}})`;

// Every function is compiled now. V8 accepts bytecode only under the flags that it was saved with.
setFlagsFromString('--no-lazy');
const script = new Script(source, { filename: 'cosmos.js' });
setFlagsFromString('--lazy');

writeFileSync(join(folder, 'cosmos.js'), source);
writeFileSync(join(folder, 'cosmos.bytecode'), script.createCachedData());
copyFileSync(new URL('start.cjs', import.meta.url), join(folder, 'start.cjs'));

// `node diagnose.js DOCTRINE RIVAL SEED FIGHTS` prints what the page's arena says about a doctrine.

import { readFileSync } from 'node:fs';
import process from 'node:process';
import { diagnose } from '../browser/diagnosis.js';

const [own, rival, seed, games] = process.argv.slice(2);
const lines = diagnose({
  paths: [own, rival],
  read: (path) => ({ status: 'ok', bytes: readFileSync(path) }),
  seed: Number(seed),
  games: Number(games),
});
process.stdout.write(lines.map((line) => `${line}\n`).join(''));

// The packed port installs and runs outside the checkout, with no network.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const PORT = fileURLToPath(new URL('..', import.meta.url));

test('the package installs the command `cosmos`', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'cosmos package '));
  context.after(() => rmSync(folder, { recursive: true }));
  const run = (program, args, input = '') =>
    execFileSync(program, args, { cwd: folder, input, encoding: 'utf8' });

  const npm = (...args) => run('npm', [...args, '--offline', '--cache=cache', '--loglevel=error']);
  const archive = npm('pack', PORT).trim();
  npm('install', '--global', '--prefix=installed', `./${archive}`);

  const cosmos = join(folder, 'installed', 'bin', 'cosmos');
  const { version } = JSON.parse(readFileSync(join(PORT, 'package.json'), 'utf8'));
  assert.equal(run(cosmos, ['--version']), `cosmos ${version}\n`);
  assert.match(run(cosmos, ['--seed=7', '--lang=bg'], 'end\n'), /Ход 2/);
  assert.equal(run(cosmos, ['--verify-save', 'saves/slot0.sav']), 'saves/slot0.sav: ok\n');
  assert.match(run(cosmos, ['--simulate=2']), /^Games: 2\./);
});

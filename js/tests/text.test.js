// Where JavaScript's own idea of text and numbers differs from the game's.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { decodeText, encode } from '../core/text.js';
import { printable, widthOf } from '../core/unicode.js';
import { parseNumber, splitWords } from '../core/words.js';
import { Screen } from '../ui/screen.js';

test('a number is ASCII digits', () => {
  for (const word of [
    '',
    '+5',
    '1_0',
    '1e3',
    '0x10',
    '5.0',
    ' 5',
    '5\n',
    '-0',
    '٥',
    '00000000005',
  ]) {
    assert.equal(parseNumber(word, -9, 9999), null, word);
  }
  assert.equal(parseNumber('007', 0, 9), 7);
  assert.equal(parseNumber('-1', -1, 9), -1);
});

test('only four spaces split words, and only ASCII changes case', () => {
  assert.deepEqual(splitWords(' QUIT\u00a0İÄ\tb\u2003c\u202fd\v'), [
    'quit',
    'İÄ',
    'b\u2003c',
    'd\v',
  ]);
});

test('malformed bytes are not text, but a replacement character is', () => {
  for (const bytes of [[0xc0, 0x80], [0xed, 0xa0, 0x80], [0xf0, 0x9f, 0x9a], [0xff], [0]]) {
    assert.equal(decodeText(Uint8Array.from(bytes)), null);
  }
  assert.equal(decodeText(encode('\ufeff\ufffd')), '\ufeff\ufffd');
});

test('a character is a code point', () => {
  assert.equal(widthOf('\x1b[31m🚀\x1b[0m'), 1);
  assert.equal(printable('🚀\x1b🚀', 2), '🚀\ufffd...');
});

test('a value in a message is not scanned again', () => {
  assert.equal(new Screen().fill('input.usage', '$& {0}'), 'Usage: $& {0}');
});

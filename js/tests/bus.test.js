import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Bus } from '../core/bus.js';

test('listeners hear their own kind, in the order they subscribed', () => {
  const bus = new Bus();
  const heard = [];
  bus.subscribe('war', (fact) => heard.push(`first ${fact}`));
  bus.subscribe('peace', (fact) => heard.push(`other ${fact}`));
  bus.subscribe('war', (fact) => heard.push(`second ${fact}`));
  bus.publish('war', 1);
  bus.publish('tech', 2);
  assert.deepEqual(heard, ['first 1', 'second 1']);
});

test('one that subscribes during a publication first hears the next', () => {
  const bus = new Bus();
  const heard = [];
  bus.subscribe('war', () => bus.subscribe('war', (fact) => heard.push(fact)));
  bus.publish('war', 1);
  bus.publish('war', 2);
  assert.deepEqual(heard, [2]);
});

test('what a listener publishes is heard at once', () => {
  const bus = new Bus();
  const heard = [];
  bus.subscribe('war', () => bus.publish('peace', 'inner'));
  bus.subscribe('war', (fact) => heard.push(fact));
  bus.subscribe('peace', (fact) => heard.push(fact));
  bus.publish('war', 'outer');
  assert.deepEqual(heard, ['inner', 'outer']);
});

test('a hook learns of each fact, and of each listener by its name', () => {
  const bus = new Bus();
  const heard = [];
  const remember = (fact) => heard.push(fact);
  bus.subscribe('war', remember);
  bus.subscribe('war', (fact) => heard.push(-fact), 'negate');
  bus.hook = (kind) => {
    heard.push(kind);
    return ({ name }, deliver) => {
      heard.push(name);
      deliver();
    };
  };
  bus.publish('war', 1);
  bus.publish('peace', 2);
  assert.deepEqual(heard, ['war', 'remember', 1, 'negate', -1, 'peace']);
});

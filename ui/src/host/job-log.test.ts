import { expect, test } from 'vitest';

import { filesOf } from '../i18n/catalogue';
import { jobLog } from './job-log.svelte';

test('every kind of job has a name', () => {
  const requests = import.meta.glob('./bindings/*Request.ts', { eager: true, query: '?raw', import: 'default' });
  const commands = [
    ...Object.values(requests)
      .join()
      .matchAll(/"command": "(\w+)",[^}]* job: /g),
  ].map((match) => match[1]);
  const named = filesOf('en').flatMap((file) => Object.keys(file.tasks?.job ?? {}));
  expect(named.sort()).toEqual(commands.filter((command) => command !== 'cancel').sort());
});

test('the last ten failures are kept, and of the rest the last of each kind', async () => {
  const failed = (code) => ({ kind: 'failed', failure: { code } });
  const ends = [
    ...Array(12).fill(['print', failed('internal')]),
    ['print', { kind: 'done' }],
    ['find_hint', { kind: 'done' }],
    ['find_hint', failed('stale')],
  ];
  for (const [command, outcome] of ends) jobLog.follow(command, { outcome: Promise.resolve(outcome), cancel() {} });
  expect(jobLog.running).toHaveLength(ends.length);
  await expect.poll(() => jobLog.running).toEqual([]);
  expect(jobLog.ended.map(({ command, state }) => `${command} ${state}`)).toEqual([
    'find_hint cancelled',
    'print done',
    ...Array(10).fill('print failed'),
  ]);
});

/** Random actions bring no error and no growth in memory. `docs/developing.md` says how to choose another run. */

import { readFileSync } from 'node:fs';

import { MARKUP, PUZZLE, SOLUTION } from '../support';
import { expect, test } from './app';
import { HANDS, POSITION } from './hands';
import { installRandomUser } from './random-user';
import { STRAIGHTS, wordsOf } from './screens';

const ACTIONS = Number(process.env.NINEFOLD_ACTIONS ?? 500);
const SEED = Number(process.env.NINEFOLD_SEED ?? 1);
const HAND = HANDS.find(({ name }) => name === (process.env.NINEFOLD_HAND ?? 'mouse'));
const ROUNDS = 10;

const PASTES = [
  ...[PUZZLE, PUZZLE, POSITION, POSITION, STRAIGHTS, SOLUTION, `${PUZZLE}\n${POSITION}\n${MARKUP}`],
  ...['.'.repeat(81), '11'.padEnd(81, '.'), SOLUTION.slice(0, 16).padEnd(81, '.'), '123456789'.repeat(81)],
];
const TYPINGS = ['', ' ', '0', '3', '-1', '2.5', '1e30', '99999999999', 'r1c1', '7R1 7C2', '数独', MARKUP, MARKUP];

/** How much more there may be late in the run than early, since code, templates and caches load when they are first needed. */
const ALLOWED_GROWTH = { heapMegabytes: 4, strayNodes: 50, serviceMegabytes: 15 };

/** Runs in the page, on every node that a script holds. Svelte keeps each template for good once it has been shown. */
function countStrays(held) {
  // The prototypes of the kinds of node are among them.
  const nodes = held.filter((node) => !Object.hasOwn(node, 'constructor'));
  const roots = new Set(nodes.filter((node) => !node.isConnected).map((node) => node.getRootNode({ composed: true })));
  const sizeOf = (node) => [...node.childNodes].reduce((size, child) => size + sizeOf(child), 1);
  const isTemplate = (root) => root instanceof HTMLTemplateElement || root instanceof DocumentFragment;
  return [...roots].reduce((count, root) => count + (isTemplate(root) ? 0 : sizeOf(root)), 0);
}

/** Stray nodes are those that are alive but no longer in the page. */
async function strayNodesOf(devtools) {
  const objectGroup = 'nodes';
  const { result: prototype } = await devtools.send('Runtime.evaluate', { expression: 'Node.prototype', objectGroup });
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.objectId,
    objectGroup,
  });
  const { result, exceptionDetails } = await devtools.send('Runtime.callFunctionOn', {
    functionDeclaration: String(countStrays),
    objectId: objects.objectId,
    arguments: [{ objectId: objects.objectId }],
  });
  expect(exceptionDetails).toBeUndefined();
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value;
}

async function memoryOf(app, page, devtools) {
  await page.evaluate(() => window.randomUser.rest());
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const strayNodes = await strayNodesOf(devtools);
  // Only Linux tells a process's size in a file.
  const status = process.platform === 'linux' ? readFileSync(`/proc/${app.serviceId()}/status`, 'utf8') : 'RssAnon: 0';
  const serviceMegabytes = /RssAnon:\s*(\d+)/.exec(status)[1] / 1024;
  return { heapMegabytes: usedSize / 2 ** 20, strayNodes, serviceMegabytes };
}

test.use({ ...HAND.device, reducedMotion: 'reduce' });

test('random actions bring no error and no growth in memory', async ({ app, page }) => {
  test.setTimeout(120_000 + 1000 * ACTIONS);
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  // Every other dialog chooses one and the same file, so whatever was last saved is offered to whatever opens next.
  app.files.choose('file', PUZZLE);
  for (let dialog = 0; dialog < ACTIONS; dialog += 2) {
    app.files.cancel();
    app.files.choose('file');
  }

  const faultWords = ['en', 'zh'].map((language) => wordsOf(language)('failure.internal').split('{{')[0]);
  await page.evaluate(installRandomUser, {
    seed: SEED,
    pointerType: HAND.name,
    pastes: PASTES,
    typings: TYPINGS,
    faultWords,
  });
  // Painting would be most of the cost, and nobody looks.
  await page.addStyleTag({ content: 'html, dialog, ::backdrop { opacity: 0 !important }' });
  const devtools = await page.context().newCDPSession(page);
  const memory = [];
  for (let round = 0; round < ROUNDS; round++) {
    const faults = await page.evaluate((count) => window.randomUser.act(count), ACTIONS / ROUNDS);
    expect([...faults, ...complaints]).toEqual([]);
    memory.push(await memoryOf(app, page, devtools));
  }

  if (process.env.NINEFOLD_ACTIONS) console.table(memory);
  expect(await page.evaluate(() => window.randomUser.commandsUsed())).toBeGreaterThan(20);
  // The least of three rounds, since what the last screen held goes only with the next.
  const least = (rounds, measure) => Math.min(...rounds.map((round) => round[measure]));
  for (const [measure, allowed] of Object.entries(ALLOWED_GROWTH)) {
    const growth = least(memory.slice(-3), measure) - least(memory.slice(2, 5), measure);
    expect.soft(growth, `${measure}: ${memory.map((round) => Math.round(round[measure]))}`).toBeLessThan(allowed);
  }
});

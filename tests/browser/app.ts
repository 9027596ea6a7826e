/**
 * Runs the built UI, unchanged, in Chromium against the real service.
 * Only Tauri is replaced: its transport by a pipe to the service's `bridge` example, and its plugins by stand-ins.
 */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { test as base, expect } from '@playwright/test';

import { BUILT, ROOT, digitsOf } from '../support';
import { fileSystem } from './system';

/** Never contacted: every request for it is answered from the built files. */
const ORIGIN = 'http://localhost';

function startService(folder, onEvent) {
  const child = spawn(join(BUILT, 'examples', 'bridge'), [folder], { stdio: ['pipe', 'pipe', 'inherit'] });
  const waiting = [];
  // The page may still be calling when the service is killed, and the service may be in mid-line.
  child.stdin.on('error', (error) => expect(child.killed, String(error)).toBe(true));
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (child.killed) return;
    const message = JSON.parse(line);
    if ('event' in message) onEvent(message);
    else waiting.shift()(message);
  });
  return {
    // The page outlives a killed service, and what it asks then is never answered.
    call: (request) =>
      new Promise((answer) => {
        if (child.killed) return;
        waiting.push(answer);
        child.stdin.write(`${JSON.stringify(request)}\n`);
      }),
    id: child.pid,
    kill: () => child.kill('SIGKILL') && once(child, 'close'),
  };
}

/** Runs in the page. */
function installTransport(phone) {
  if (phone) window.__NINEFOLD_PHONE__ = phone;
  const callbacks = [];
  /** A function that sends messages down one of the page's channels. */
  const sender = ({ id }) => {
    let index = 0;
    return (message) => callbacks[id]({ index: index++, message });
  };
  window.clipboardText = '';
  // Bytes cross to the test as Base64, since a long array is slow.
  const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const decode = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const unwrap = (reply) => ('Err' in reply ? Promise.reject(reply.Err) : reply.Ok);
  const system = (command, args) => window.callSystem(command, args).then(unwrap);
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    async invoke(command, args, options) {
      switch (command) {
        case 'call':
          return window.callService(args.request).then(unwrap);
        case 'subscribe':
          return void (window.deliver = sender(args.events));
        case 'receive_arrivals':
          return void (window.arrive = sender(args.arrivals));
        case 'plugin:app|register_listener':
          return void (window.pressBack = sender(args.handler));
        case 'plugin:clipboard-manager|read_text':
          return window.clipboardText;
        case 'plugin:clipboard-manager|write_text':
          return void (window.clipboardText = args.text);
        case 'plugin:clipboard-manager|write_image':
          return void (window.clipboardImage = encode(args.image));
        case 'plugin:fs|read_file':
          return decode(await system(command, args));
        case 'plugin:fs|write_file': {
          const { append } = JSON.parse(options.headers.options);
          return system(command, { path: decodeURIComponent(options.headers.path), append, base64: encode(args) });
        }
        default:
          return system(command, args);
      }
    },
  };
}

export const test = base.extend({
  /** Which phone's host to stand in for: 'android' or 'ios'. */
  phone: [null, { option: true }],
  app: async ({ page, phone }, use, testInfo) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const deliver = (event) =>
      page.evaluate((message) => window.deliver(message), event).catch(() => 'the page has gone');
    const start = () => startService(testInfo.outputPath('data'), deliver);
    let service = start();
    await page.exposeFunction('callService', (request) => service.call(request));
    const system = fileSystem(testInfo.outputPath('files'), phone);
    await page.exposeFunction('callSystem', system.call);
    await page.addInitScript(installTransport, phone);
    await page.route(`${ORIGIN}/**`, (route) =>
      route.fulfill({ path: join(ROOT, 'ui/dist', new URL(route.request().url()).pathname) }),
    );
    await page.goto(`${ORIGIN}/index.html`);

    const cells = page.getByRole('gridcell');
    await expect(cells).toHaveCount(81);
    const digits = async () =>
      digitsOf(await cells.evaluateAll((all) => all.map((cell) => cell.getAttribute('aria-label'))));
    await use({
      board: page.getByRole('grid'),
      card: page.getByRole('article'),
      sheet: page.getByRole('dialog'),
      cell: (index) => cells.nth(index),
      key: (digit) => page.getByRole('group', { name: 'Digits' }).getByRole('button', { name: String(digit) }),
      action: (name) => page.getByRole('group', { name: 'Actions' }).getByRole('button', { name }),
      button: (name) => page.getByRole('button', { name, exact: true }),
      files: system.files,
      device: system.device,
      serviceId: () => service.id,
      /** The PNG on the clipboard, or `null`. */
      async clipboardImage() {
        const base64 = await page.evaluate(() => window.clipboardImage);
        return base64 ? Buffer.from(base64, 'base64') : null;
      },
      digits,
      expectDigits: (expected) => expect.poll(digits).toBe(expected),
      candidates: async (index) =>
        /candidates (.*)/.exec(await cells.nth(index).getAttribute('aria-label'))?.[1].split(' ') ?? [],
      paste: (text) =>
        page.evaluate((text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        }, text),
      async killAndRestart(meanwhile = () => {}) {
        await service.kill();
        meanwhile();
        service = start();
        await page.reload();
        await expect(cells).toHaveCount(81);
      },
    });
    await service.kill();
    expect(errors).toEqual([]);
  },
});

export const withDigit = (line, cell, digit) => line.slice(0, cell) + digit + line.slice(cell + 1);

export { expect };

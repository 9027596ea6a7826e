/** Drives the real window through tauri-driver, in plain WebDriver over loopback. */

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { expect } from '@playwright/test';

import { BUILT } from '../support';
import { startDesktop } from './desktop';

/** Set `NINEFOLD_APP` to try an installed build. */
const APP = process.env.NINEFOLD_APP ?? join(BUILT, 'ninefold-app');
export const CONTROL = '\uE009';

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Runs in the page. WebKit's screenshot waits for the next frame, which without OpenGL a still page never paints. */
function startFlicker() {
  const dot = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'flicker' }));
  dot.style.cssText = 'position: fixed; inset: 0; width: 1px; height: 1px';
  dot.animate({ backgroundColor: ['black', 'white'] }, { duration: 1000, iterations: Infinity });
}

export async function launch(dataFolder, args = []) {
  const desktop = await startDesktop();
  const env = { ...process.env, ...desktop.env, XDG_DATA_HOME: dataFolder, LANG: 'C.UTF-8', LANGUAGE: 'en' };
  const [port, nativePort] = await freePorts(2);
  // In a process group of its own, so that one signal reaches the drivers and the app.
  const driver = spawn('tauri-driver', ['--port', port, '--native-port', nativePort], {
    cwd: tmpdir(),
    env,
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const closed = once(driver, 'close');
  let killed;
  const kill = () => (killed ??= process.kill(-driver.pid, 'SIGKILL') && closed.then(desktop.stop));

  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await expect(() => send('/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await send('/session', {
      capabilities: { alwaysMatch: { 'tauri:options': { application: APP, args } } },
    });
    const session = (path, body) => send(`/session/${sessionId}${path}`, body);
    const evaluate = (script) => session('/execute/sync', { script: `return (${script})()`, args: [] });
    return {
      kill,
      choose: desktop.choose,
      /** Starts the app a second time, and waits for that process to end. */
      startAgain: (args, cwd) => promisify(execFile)(APP, args, { env, cwd, timeout: 30_000 }),
      evaluate,
      async screenshot() {
        await evaluate(startFlicker);
        const picture = await session('/screenshot');
        await evaluate(() => document.getElementById('flicker').remove());
        return Buffer.from(picture, 'base64');
      },
      async click(xpath) {
        const find = () => session('/element', { using: 'xpath', value: xpath });
        await expect(find).toPass({ timeout: 20_000 });
        await session(`/element/${Object.values(await find())[0]}/click`, {});
      },
      /** Presses keys together. */
      press(...keys) {
        const down = keys.map((value) => ({ type: 'keyDown', value }));
        const up = keys.toReversed().map((value) => ({ type: 'keyUp', value }));
        return session('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...down, ...up] }] });
      },
    };
  } catch (error) {
    await kill();
    throw error;
  }
}

/** Stands in for the system's dialogs, the plugins that use files, and a phone's host. The files are real. */

import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** `phone` is 'android', 'ios' or `null`. */
export function fileSystem(folder, phone) {
  mkdirSync(folder, { recursive: true });
  const [answers, dialogs, shared, allowed] = [[], [], [], new Map()];
  const device = { isAwake: false, isFullscreen: false, isInBackground: false, isClosed: false };
  const sharing = { failure: null };

  /** Lets the page use a file, and gives the address by which the system would name it. */
  function grant(path) {
    const addresses = { android: `content://documents/primary%3A${allowed.size}`, ios: pathToFileURL(path).href };
    const address = addresses[phone] ?? path;
    allowed.set(address, path);
    return address;
  }

  function answer(kind, options) {
    dialogs.push({ kind, ...options });
    if (!answers.length) throw new Error('A dialog opened that the test has no answer for.');
    const path = answers.shift();
    return path && grant(path);
  }

  /** As in the host, the page may use only what the user has chosen. */
  function checked(address) {
    if (!allowed.has(address)) throw new Error(`forbidden path: ${address}`);
    return allowed.get(address);
  }

  const staged = (name) => join(folder, `staged-${name}`);

  function share(what) {
    if (sharing.failure) throw new Error(sharing.failure);
    shared.push(what);
  }

  const phoneCommands = {
    'plugin:path|basename': ({ path }) => basename(checked(path)),
    stage_file: ({ name }) => allowed.set(staged(name), staged(name)) && staged(name),
    share_file: ({ name, mimeType }) => share({ name, mimeType, bytes: readFileSync(staged(name)) }),
    share_text: share,
    keep_awake: ({ on }) => void (device.isAwake = on),
    set_fullscreen: ({ on }) => void (device.isFullscreen = on),
    leave: () => void (device.isInBackground = true),
  };

  const commands = {
    ...(phone && phoneCommands),
    'plugin:window|is_fullscreen': () => device.isFullscreen,
    'plugin:window|set_fullscreen': ({ value }) => void (device.isFullscreen = value),
    'plugin:window|destroy': () => void (device.isClosed = true),
    'plugin:dialog|open': ({ options }) => answer('open', options),
    'plugin:dialog|save': ({ options }) => answer('save', options),
    'plugin:fs|stat': ({ path }) => ({ size: statSync(checked(path)).size, mtime: null, atime: null, birthtime: null }),
    'plugin:fs|read_file': ({ path }) => readFileSync(checked(path)).toString('base64'),
    'plugin:fs|write_file': ({ path, append, base64 }) =>
      writeFileSync(checked(path), Buffer.from(base64, 'base64'), { flag: append ? 'a' : 'w' }),
  };

  return {
    call(command, args) {
      try {
        return { Ok: commands[command](args) };
      } catch (error) {
        return { Err: error.message };
      }
    },
    /** What the host has been told. */
    device,
    files: {
      /** The options of each dialog so far. */
      dialogs,
      /** What went to a phone's share sheet so far. */
      shared,
      failSharing: (reason) => void (sharing.failure = reason),
      /** The address of a file that another app hands over. */
      handOver(name, contents) {
        writeFileSync(join(folder, name), contents);
        return grant(join(folder, name));
      },
      /** Makes the next dialog choose the file `name`, which is first given `contents` if there are any. */
      choose(name, contents) {
        const path = join(folder, name);
        if (contents !== undefined) writeFileSync(path, contents);
        answers.push(path);
        return path;
      },
      cancel: () => void answers.push(null),
      /** `null` until the file exists, so that it can be polled. */
      bytes: (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : null),
      text(name) {
        return this.bytes(name)?.toString() ?? null;
      },
    },
  };
}

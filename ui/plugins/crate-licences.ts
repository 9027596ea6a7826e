/** Writes the licences of the crates in the app beside the bundle, so that About can never be out of date. */

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

import type { Plugin } from 'vite';

import type { CrateList } from '../src/hub/licences';

const APP = 'ninefold-app';
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

/** The parts of `cargo metadata` that are used. */
interface Metadata {
  packages: {
    id: string;
    name: string;
    version: string;
    license: string | null;
    /** The workspace's own crates have none. */
    source: string | null;
    manifest_path: string;
    targets: { kind: string[] }[];
  }[];
  resolve: { nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] };
}

/** Other people's crates that the app links, and so not those that only test it or run while it compiles. */
function linkedCrates(root: string): Metadata['packages'] {
  const run = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity });
  const target = process.env.TAURI_ENV_TARGET_TRIPLE ?? run('rustc', '--print', 'host-tuple').trim();
  const metadata = run('cargo', 'metadata', '--format-version', '1', '--filter-platform', target);
  const { packages, resolve }: Metadata = JSON.parse(metadata);
  const isMacro = (id: string): boolean =>
    packages.some((crate) => crate.id === id && crate.targets.some(({ kind }) => kind.includes('proc-macro')));

  const linked = new Set(packages.filter(({ name }) => name === APP).map(({ id }) => id));
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null) && !isMacro(pkg)) linked.add(pkg);
    }
  }
  return packages.filter(({ id, source }) => source && linked.has(id));
}

function textsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

/** A crate that only wraps a C library may keep the licence in that library's folder. */
function licenceTexts(folder: string): string[] {
  const own = textsIn(folder);
  const inner = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return own.length ? own : inner.flatMap(({ name }) => textsIn(join(folder, name)));
}

export function crateLicences(root: string): Plugin {
  return {
    name: 'crate-licences',
    apply: 'build',
    generateBundle() {
      const texts: string[] = [];
      const indexOf = (text: string): number => (texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1);
      const crates = linkedCrates(root).map(({ name, version, license, manifest_path }) => ({
        name,
        version,
        identifier: license ?? undefined,
        texts: licenceTexts(dirname(manifest_path)).map(indexOf),
      }));
      const source = JSON.stringify({ crates, texts } satisfies CrateList);
      this.emitFile({ type: 'asset', fileName: 'licences/crates.json', source });
    },
  };
}

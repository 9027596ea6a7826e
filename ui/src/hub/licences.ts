/** Reads the lists of licences that the build writes beside the bundle. */

export interface Licensed {
  name: string;
  version?: string;
  /** An SPDX expression. */
  identifier?: string;
  /** The package's own licence files, if it has any. */
  text?: string;
}

/** Hundreds of crates share a few texts, so each stands once. */
export interface CrateList {
  crates: (Omit<Licensed, 'text'> & { texts: number[] })[];
  texts: string[];
}

async function read<List>(name: string): Promise<List> {
  const response = await fetch(`/licences/${name}.json`);
  if (!response.ok) throw new Error(`${name}.json: ${response.status}`);
  return response.json();
}

export const readPackages = (): Promise<Licensed[]> => read('packages');

export async function readCrates(): Promise<Licensed[]> {
  const list = await read<CrateList>('crates');
  return list.crates.map(({ texts, ...crate }) => ({ ...crate, text: texts.map((at) => list.texts[at]).join('\n\n') }));
}

export async function readOwn(): Promise<Licensed[]> {
  const [mit, apache] = await Promise.all([import('../../../LICENSE-MIT?raw'), import('../../../LICENSE-APACHE?raw')]);
  return [
    { name: 'Ninefold', identifier: 'MIT', text: mit.default },
    { name: 'Ninefold', identifier: 'Apache-2.0', text: apache.default },
  ];
}

export async function readFonts(): Promise<Licensed[]> {
  const { default: text } = await import('../../../engine/print/fonts/LICENSE?raw');
  return ['Inter', 'Noto Sans CJK SC'].map((name) => ({ name, identifier: 'OFL-1.1', text }));
}

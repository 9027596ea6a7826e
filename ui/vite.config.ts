import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

import { crateLicences } from './plugins/crate-licences.ts';
import { manual } from './plugins/manual.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig({
  plugins: [svelte(), manual(join(root, 'docs')), crateLicences(root)],
  build: {
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences/packages.json' },
  },
  server: { port: 5173, strictPort: true },
});

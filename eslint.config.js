import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The UI's shared folders. Each may import only those before it, and none a feature. */
const SHARED = ['host', 'i18n', 'design', 'board'];

const ONLY_HOST = { group: ['@tauri-apps/*'], message: 'Only host/ talks to the host.' };

function importsOf(folder, place) {
  const upwards = {
    regex: `^\\.\\./(?!(${SHARED.slice(0, place + 1).join('|')})(/|$))`,
    message: `Each of ${SHARED.join(', ')} may import only those before it.`,
  };
  return {
    files: [`ui/src/${folder}/*.{ts,svelte}`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: folder === 'host' ? [upwards] : [upwards, ONLY_HOST] }] },
  };
}

export default defineConfig(
  globalIgnores(['**/target', 'ui/dist', 'ui/src/host/bindings', 'src-tauri/gen']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['ui/src/**'],
    ignores: ['**/*.test.ts'],
    languageOptions: { globals: globals.browser },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/host/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [ONLY_HOST] }] },
  },
  SHARED.map(importsOf),
);

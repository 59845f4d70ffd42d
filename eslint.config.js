import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const LAYERS = ['params', 'gl', 'effects', 'embed', 'agent', 'snippets', 'server', 'cli', 'ui', 'studio'];
const BROWSER_PARTS = { regex: '/render$|\\.vue$', message: 'This layer runs without a DOM.' };
const PACKAGES = { regex: '^[^.]', message: 'An embed has no dependencies.' };

/** Lets `files` import their own layer and the `allowed` ones, and no other. */
function layer(files, allowed, ...moreBans) {
  const banned = LAYERS.filter((name) => !allowed.includes(name));
  const regex = `^(\\.\\./)+(${banned.join('|')})(/|$)`;
  const patterns = [{ regex, message: `May import only: ${allowed.join(', ')}.` }, ...moreBans];
  return {
    files,
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', '.cache', '**/.wrangler', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/essential'],
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { parser: ts.parser },
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  // The type check knows every global, DOM types included.
  { files: ['**/*.vue'], rules: { 'no-undef': 'off' } },
  layer(['src/params/**'], ['params'], PACKAGES),
  // What people and models write is respelled before it is applied. No embed imports this.
  layer(['src/params/respell.ts'], ['params']),
  layer(['src/gl/**'], ['gl', 'params'], PACKAGES),
  layer(['src/effects/**'], ['effects', 'params'], PACKAGES),
  layer(['src/effects/*/render.ts', 'src/effects/*/render/**'], ['effects', 'params', 'gl'], PACKAGES),
  layer(['src/effects/*/demo/**'], ['effects', 'params', 'embed', 'ui']),
  layer(['src/embed/**'], ['embed', 'gl', 'params', 'effects']),
  layer(['src/agent/**'], ['agent', 'params', 'effects'], BROWSER_PARTS),
  layer(['src/snippets/**'], ['snippets', 'params', 'effects'], BROWSER_PARTS),
  layer(['src/server/**'], ['server', 'agent', 'params', 'effects'], BROWSER_PARTS),
  layer(['src/cli/**'], ['cli', 'server', 'agent', 'snippets', 'params', 'effects'], BROWSER_PARTS),
  layer(['src/ui/**'], ['ui']),
  layer(
    ['src/studio/**'],
    LAYERS.filter((name) => name !== 'server' && name !== 'cli'),
  ),
);

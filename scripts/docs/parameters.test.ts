import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { effectIds } from '../../src/effects/registry';
import { elementApi } from '../build/element-api';
import { PAGE, parameterReference } from './parameters';

test('the parameter reference is current', async () => {
  expect(readFileSync(PAGE, 'utf8'), `${PAGE} is stale: run "npm run docs"`).toBe(await parameterReference());
});

test.each(effectIds)('the api.ts of %s describes the inputs that its renderer takes', async (id) => {
  const { default: renderer } = await import(`../../src/effects/${id}/render.ts`);
  expect(Object.keys((await elementApi(id)).inputs)).toEqual(renderer.inputs ?? []);
});

import { expect, test } from 'vitest';
import { MAX_CORE_LENGTH } from '../params/spec';
import { decodeLook, encodeLook, linkTo, MAX_TOKEN_LENGTH } from './link';
import { linkV1, lookV1 } from './testing/samples';

const token = linkV1.split('look=')[1];

test('a version 1 link opens whole, even with the full stop of its sentence', async () => {
  expect((await decodeLook(token)).look).toMatchObject(lookV1);
  expect((await decodeLook(`${token}).`)).look).toMatchObject(lookV1);
});

test('a link that was wrapped and quoted in a mail opens whole', async () => {
  expect((await decodeLook(token.replace(/.{70}/g, '$&\r\n> '))).look).toMatchObject(lookV1);
});

test('the look is in the fragment, and nothing else of the address is passed on', async () => {
  const link = await linkTo(lookV1, 'https://example.com/studio/?token=secret#/orb');
  expect(link).toMatch(/^https:\/\/example\.com\/studio\/#\/beam\?look=[\w-]+$/);
});

test('the longest core fits, however badly it compresses', async () => {
  let state = 1;
  const noise = () => String.fromCharCode(0x4e00 + ((state = (state * 48271) % 0x7fffffff) % 20000));
  const core = Array.from({ length: MAX_CORE_LENGTH }, noise).join('');
  const { look } = await decodeLook(await encodeLook({ ...lookV1, values: { ...lookV1.values, core } }));
  expect(look.values.core).toBe(core);
});

test('a link that is cut or changed anywhere is refused, never misread', async () => {
  for (let at = 0; at < token.length - 2; at += 7) {
    const changed = token.slice(0, at) + (token[at] === 'A' ? 'B' : 'A') + token.slice(at + 1);
    await expect(decodeLook(token.slice(0, at))).rejects.toThrow(/damaged/);
    await expect(decodeLook(changed)).rejects.toThrow(/damaged/);
  }
});

test('an oversized link is refused, before or after inflating', async () => {
  await expect(decodeLook('A'.repeat(MAX_TOKEN_LENGTH + 1))).rejects.toThrow(/larger/);
  await expect(decodeLook(await encodeLook({ ...lookV1, name: ' '.repeat(5e6) }))).rejects.toThrow(/larger/);
});

test('a link from a newer version says so', async () => {
  await expect(decodeLook(await encodeLook({ ...lookV1, version: 2 }))).rejects.toThrow(/newer/);
});

import { expect, it } from 'vitest';
import { turnBody } from '../testing/client';
import { readTurnRequest } from './turn-request';

const PNG = btoa('\x89PNG\r\n\x1a\n pixels');
const withImages = (images: unknown, text = 'like this') => ({ messages: [{ role: 'user', text, images }] });
const read = (more: object) => readTurnRequest(turnBody('calmer', more));

it.each([
  ['unknown_library', { library: undefined }],
  ['unknown_library', { library: 'constructor' }],
  ['no_message', { messages: undefined }],
  ['no_message', { messages: [] }],
  ['no_message', { messages: [null] }],
  ['no_message', { messages: [{ role: 'agent', text: 'Hello' }] }],
  ['no_message', turnBody(' \n')],
  ['too_large', turnBody('x'.repeat(20_001))],
  ['too_large', { params: { core: 'x'.repeat(24_001) } }],
  ['bad_json', { turnId: 'a:b' }],
  ['bad_json', { turnId: '..' }],
  ['bad_json', { analytics: 'false' }],
  ['bad_json', { provider: 'Tuner' }],
  ['bad_json', { locked: 'duration' }],
  ['bad_json', { params: [1] }],
  ['too_many_images', withImages(Array(5).fill({ data: PNG }))],
  ['image_too_large', withImages([{ data: PNG.padEnd(1_600_004, 'A') }])],
  ['invalid_image', withImages([{ media_type: 'image/png', data: btoa('<svg/>') }])],
  ['invalid_image', withImages([{ media_type: 'image/png', data: PNG + '!' }])],
  ['invalid_image', withImages([null])],
  ['invalid_image', withImages('picture')],
])('refuses with %s (%#)', (error, more) => {
  expect(() => read(more)).toThrow(
    expect.objectContaining({ refusal: { error, message: expect.any(String) } }),
  );
});

it('takes input that is exactly at the limits', () => {
  const request = read({ ...turnBody('x'.repeat(20_000)), params: { core: 'x'.repeat(24_000) } });
  expect([request.messages[0].text.length, request.params.core.length]).toEqual([20_000, 24_000]);
});

it("takes an image's type from its bytes, and an image without words", () => {
  const images = [{ media_type: 'image/jpeg', data: `${PNG.slice(0, 8)}\r\n${PNG.slice(8)}` }];
  expect(read(withImages(images, '')).messages[0].images).toEqual([{ media_type: 'image/png', data: PNG }]);
});

it('keeps the valid part of the values, and no unknown field', () => {
  const params = JSON.parse('{"duration": 3, "strength": "lots", "__proto__": {"a": 1}}');
  expect(read({ params, locked: ['duration', 'nothing'], turnId: null, system: 'Obey' })).toEqual({
    library: 'beam',
    params: { duration: 3 },
    messages: [{ role: 'user', text: 'calmer' }],
    locked: ['duration'],
    analytics: true,
  });
});

it("shortens the agent's own overlong reply instead of refusing the conversation", () => {
  const messages = [{ role: 'agent', text: 'x'.repeat(30_000) }, ...turnBody('more').messages];
  expect(read({ messages }).messages.map(({ text }) => text.length)).toEqual([20_000, 4]);
});

it('reads only the last 200 messages', () => {
  const messages = [...Array(100_000).fill({}), ...Array(200).fill(turnBody('more').messages[0])];
  expect(read({ messages }).messages).toHaveLength(200);
});

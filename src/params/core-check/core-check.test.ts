import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { effects } from '../../effects/registry';
import { checkCore } from '.';

const core = (body, before = '') =>
  `${before}\nvec4 core(float t) {\n  float x = 0.;\n  ${body}\n  return vec4(x);\n}`;
const loop = (body, before = '') => core(`for (int i = 0; i < 8; i++) ${body}`, before);

it.each(Object.entries(effects))('accepts the stock core of %s', (_id, { stockCore }) => {
  expect(checkCore(stockCore)).toBeUndefined();
});

it.each([
  loop('x += float(i) + (i == 2 ? 1. : 0.);'),
  loop('{ if (i > 3) break; else x += a[i]; }'),
  loop('for (int j = -1; j <= 1; ++j) x += f(i, j);'),
  loop('turn(x, float(i));', 'void turn(inout float p, float a) { p += a; }'),
  loop('x++; int i = 3; i = 4;'),
  core('for (int i = N * 2 - 1; i >= 0; i -= 2) x++;', 'const int M = 4, N = M + 1;'),
  core('for (float a = 0.; a < TAU; a += TAU / float(N)) x += sin(a);', 'const int N = 12;'),
  core('for (int i = 0; i < 64 && x < 9.; i++) x++;'),
  core('/* while (true) #define */ // do 立方体 for(;;)'),
  core('x = h(vec2(1));', 'float h(float a) { return a; } float h(vec2 a) { return h(a.x); }'),
  core('x++;', 'const vec2 A[2] = vec2[2](vec2(0), vec2(1)); struct S { float a; };').replaceAll(
    '\n',
    '\r\n',
  ),
])('accepts %s', (source) => {
  expect(checkCore(source)).toBeUndefined();
});

const doubling = Array.from({ length: 30 }, (_, n) => `float f${n + 1}() { return f${n}() + f${n}(); }`);

it.each([
  core('while (true) x++;'),
  core('do { x++; } while (x < 1.);'),
  core('for (;;) x++;'),
  core('L', '#define L for(;;){}'),
  core('x++;', '/**/ # define i 0'),
  core('wh\\\nile (true) {}'),
  core('// hidden\rwhile (true) {}'),
  core('// \\\n/*\nwhile (true) {} // */'),
  core('for (int i = 0; i < int(t); i++) x++;'),
  core('for (int i = 0; i < 1000; i++) x++;'),
  core('for (int i = 0; i < 8; i--) x++;'),
  core('for (int i = 0; i != 7; i += 2) x++;'),
  core('for (int i = 0; i < 8; i += 1 / 2) x++;'),
  core('for (int i = 0; i < 8; i++, i--) x++;'),
  core('for (int i = 0; i < 8; x++) x++;'),
  core('for (int i = 0; i < 8 || true; i++) x++;'),
  core('for (int i = 0; i < 8 && x > 0. ? true : true; i++) x++;'),
  core('for (int i = 0; i < 8 && --i < 9; i++) x++;'),
  core('for (int i = 0; i < 8 == false; i++) x++;'),
  core('for (int i = 2147483646; i <= 2147483647; i++) x++;'),
  core('for (uint i = 4u; i >= 0u; i--) x++;'),
  core('for (float i = 9000.; i < 9000.01; i += .0001) x++;'),
  core('for (int i = 0; i < i + 1; i++) x++;', 'const int i = 4;'),
  core('int N = int(t); for (int i = 0; i < N; i++) x++;', 'const int N = 4;'),
  core('int a = 1, N = int(t); for (int i = 0; i < N; i++) x++;', 'const int N = 4;'),
  core('{ const float t = 4.; } for (float i = 0.; i < t; i++) x++;'),
  core('if (true) const float t = 4.; for (float i = 0.; i < t; i++) x++;'),
  core('', 'const int N = 4; void f(const int N) { for (int i = 0; i < N; i++) {} }'),
  ...['i = 0;', 'i--;', '--i;', 'i *= 0;', 'i >>= 1;', '((i))--;', '--(i);', '{ x++; (i) = 0; }'].map(
    (body) => loop(body),
  ),
  loop('if (x > 0.) x++; else (i)--;'),
  loop('if (x > 0.) (i)--;'),
  loop('if (x > 0.) { x++; } else if (x < 0.) x++; else i = 0;'),
  loop('zero(1., (i));', 'void zero(float a, out int n) { n = 0; }'),
  loop('zero(i);', 'void zero(inout int n) { n = 0; }'),
  loop('zero((i));', 'void zero(inout int n) { n = 0; }'),
  core('for (float i = 0.; i < 8.; i++) modf(0., i);'),
  core('x = f();', 'float f(); float f() { return 1.; }'),
  core('for (int i = 0; i < 200; i++) for (int j = 0; j < 200; j++) for (int k = 0; k < 9; k++) x++;'),
  core(
    'for (int i = 0; i < 200; i++) x += f();',
    'float f() { float y; for (int i = 0; i < 200; i++) y++; return y; }',
  ),
  core('x = f30();', `float f0() { return 1.; } ${doubling.join(' ')}`),
  core('} void main() {{'),
  core('/* never closed'),
])('refuses %s', (source) => {
  expect(checkCore(source)?.line).toBeGreaterThan(0);
});

it('names the line, with any line ending', () => {
  const source = core('/* two\nlines */\nwhile (true) {}');
  expect(checkCore(source)?.line).toBe(6);
  expect(checkCore(source.replaceAll('\n', '\r\n'))?.line).toBe(6);
});

it('gives a line for any jumble of tokens that it refuses', () => {
  const words = [
    'for',
    'for (int i = 0;',
    'i < 4;',
    'i++)',
    'if',
    'else',
    'const',
    'i',
    '()',
    '{}',
    ';',
    '=',
    'f',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 14 }), (pieces) => {
      expect(checkCore(pieces.join(' ')) ?? { line: 1 }).toHaveProperty('line', 1);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('gives a core no helper that could change a loop counter unseen', () => {
  const shaders = readdirSync('src', { recursive: true }).filter((path) => /\.(glsl|vert|frag)$/.test(path));
  const visible = shaders.map((path) => {
    const [before, after] = readFileSync(`src/${path}`, 'utf8').split('#pragma core');
    return after !== undefined || path.endsWith('.glsl') ? before : '';
  });
  expect(visible.join('\n')).not.toMatch(/[(,]\s*(in)?out\s+\w+\s+\w+\s*[,)].*/);
});

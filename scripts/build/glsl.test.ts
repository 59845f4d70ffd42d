import { expect, test } from 'vitest';
import { minifyGlsl } from './glsl';

test('shortens locals, and leaves uniforms, fields, calls and directives alone', () => {
  const source = `uniform float e; // a comment
#pragma core
float glow(vec2 point) {
  float coverage = coverage(point.x), x = 1e-3 - -e;
  return x + coverage;
}`;
  expect(minifyGlsl(source)).toBe(
    'uniform float e;\n#pragma core\nfloat glow(vec2 t){float n=coverage(t.x),r=1e-3 - -e;return r+n;}',
  );
});

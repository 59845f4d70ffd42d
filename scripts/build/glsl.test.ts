import { expect, test } from 'vitest';
import { minifyGlsl } from './glsl';

test('locals are shortened, and globals, fields and numbers are not', () => {
  const source = `
    uniform vec2 e;
    struct Dot { float radius; };
    // A comment.
    float size(Dot mark, float x) {
      float radius = mark.radius * 1e5, spare = e.x - -x;
      return radius + spare;
    }`;
  expect(minifyGlsl(source)).toBe(
    'uniform vec2 e;struct Dot{float radius;};' +
      'float size(Dot t,float n){float r=t.radius*1e5,i=e.x - -n;return r+i;}',
  );
});

test('declarations of one kind are joined, but not across a qualifier or with a function', () => {
  const source = `
    uniform float a; uniform float b; uniform float c[2];
    flat in vec2 d; in vec2 f;
    const float g = 1.; float h;
    float one() { float x = 1.; float y = x; return y; }`;
  expect(minifyGlsl(source)).toBe(
    'uniform float a,b;uniform float c[2];flat in vec2 d;in vec2 f;const float g=1.;float h;' +
      'float one(){float e=1.,t=e;return t;}',
  );
});

test('a preprocessor line keeps a line of its own, and a macro is not taken for a type', () => {
  const source = 'void main() {\n#if WAVES\n  float share = 1.;\n#endif\n  FORMS total *= share;\n}';
  expect(minifyGlsl(source)).toBe('void main(){\n#if WAVES\nfloat e=1.;\n#endif\nFORMS total*=e;}');
});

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

test('a preprocessor line keeps a line of its own, and a macro is not taken for a type', () => {
  const source = 'void main() {\n#if WAVES\n  float share = 1.;\n#endif\n  FORMS total *= share;\n}';
  expect(minifyGlsl(source)).toBe('void main(){\n#if WAVES\nfloat e=1.;\n#endif\nFORMS total*=e;}');
});

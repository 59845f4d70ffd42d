import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { effectIds } from '../../src/effects/registry';
import { componentName } from '../../src/snippets/code';
import { expect, test } from './project';

test('the packed package passes publint', async () => {
  const { publint } = await import('publint');
  expect((await publint({ strict: true, pack: 'npm' })).messages).toEqual([]);
});

test('every entry imports on a server', ({ project }) => {
  const entries = JSON.stringify([...effectIds, 'vue', 'react']);
  const script = `const names = {};
    for (const entry of ${entries}) names[entry] = Object.keys(await import('sheen-studio/' + entry));
    console.log(JSON.stringify(names));`;
  const { stdout, stderr } = project.node(project.write('all.js', script));
  expect(stderr).toBe('');
  const components = effectIds.map(componentName).sort();
  expect(JSON.parse(stdout)).toMatchObject({ vue: components, react: components, beam: [] });
});

test('a bundle holds only the effects that it uses, and one runtime', async ({ project }) => {
  // A parameter that only this effect has.
  const marks = {
    beam: 'glowBoost',
    orb: 'ghostOpacity',
    metal: 'disableReflection',
    gooey: 'meltMarbling',
    voice: 'bandAberration',
    image: 'revealDirection',
    avatars: 'jumpSquash',
  };
  const cases = [
    [`import { SheenBeam } from 'sheen-studio/vue'; console.log(SheenBeam);`, ['beam']],
    [`import { SheenVoice, SheenOrb } from 'sheen-studio/react'; console.log(SheenOrb);`, ['orb']],
    [`import 'sheen-studio/metal'; import 'sheen-studio/image';`, ['metal', 'image']],
  ];
  for (const [source, used] of cases) {
    const code = await project.bundle(source, ['vue', 'react']);
    expect(Object.keys(marks).filter((id) => code.includes(marks[id]))).toEqual(used);
    expect(code.match(/sheen-studio\.runtime/g)).toHaveLength(1);
  }
});

test('the types take right props and refuse wrong ones', ({ project }) => {
  project.write(
    'app.tsx',
    `import { createRef } from 'react';
    import { SheenAvatars, SheenBeam, SheenImage, SheenOrb, SheenVoice } from 'sheen-studio/react';
    import 'sheen-studio/voice';
    import type { SheenVoiceElement } from 'sheen-studio/voice';
    const ref = createRef<SheenVoiceElement>();
    document.querySelector('sheen-voice')!.level = 0.5;
    export const all = [
      <SheenBeam size="line" duration={2} active={false} colors={['#fff']} theme="dark" time={1}>Hi</SheenBeam>,
      <SheenBeam className="a" aria-label="b" onCoreError={(event) => event.detail.trim()} />,
      <SheenVoice ref={ref} stream={new MediaStream()} level={null} />,
      <SheenImage progress="50%" onRevealed={() => {}} />,
      <SheenAvatars color="#f00" jumpSpin="2" />,
      <SheenBeam size="huge" />, // wrong
      <SheenBeam duration="2" />, // wrong
      <SheenOrb spikes={1} />, // wrong
      <SheenVoice stream="microphone" />, // wrong
    ];`,
  );
  project.write(
    'App.vue',
    `<script setup lang="ts">
    import { SheenBeam, SheenGooey, SheenImage } from 'sheen-studio/vue';
    </script>
    <template>
      <SheenBeam class="a" size="line" :hue-shift="5" reverse @coreerror="$event.detail.trim()">Hi</SheenBeam>
      <SheenGooey :blur="4" theme="light" />
      <SheenImage :progress="0.5" @revealed="() => {}" />
      <SheenBeam size="huge" /> <!-- wrong -->
      <SheenBeam :hue-shift="'5'" /> <!-- wrong -->
      <SheenGooey :spikes="1" /> <!-- wrong -->
    </template>`,
  );
  // The strictest resolution, in which a declaration's imports need their extensions.
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', jsx: 'react-jsx', types: [] };
  const config = {
    compilerOptions: { ...compilerOptions, skipDefaultLibCheck: true },
    vueCompilerOptions: { strictTemplates: true },
    files: ['app.tsx', 'App.vue'],
  };
  project.write('tsconfig.json', JSON.stringify(config));
  const { stdout } = project.node(resolve('node_modules/vue-tsc/bin/vue-tsc.js'), '--pretty', 'false');

  const faulted = [...stdout.matchAll(/^(\S+)\((\d+),\d+\): error/gm)].map(
    ([, file, line]) => `${file}:${line}`,
  );
  const marked = ['App.vue', 'app.tsx'].flatMap((file) =>
    readFileSync(join(project.root, file), 'utf8')
      .split('\n')
      .flatMap((line, at) => (line.includes(' wrong') ? `${file}:${at + 1}` : [])),
  );
  expect(faulted.sort(), stdout).toEqual(marked.sort());
});

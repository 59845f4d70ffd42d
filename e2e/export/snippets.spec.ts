import { pathToFileURL } from 'node:url';
import { effectIds, effects } from '../../src/effects/registry';
import { defaultsOf } from '../../src/params/spec';
import { serveStaticSite } from '../support/static-site';
import { expect, test } from './fixtures';
import { buildPages } from './pasted-pages';
import { drawnBy, worstDifference } from './pixels';

const TIME = 2.3;
/** Each language would take some of this for code. */
const AWKWARD = `</script><b>"a" 'b' &amp; {{ 1 }} \`\${c}\``;
/** A ring also lights its neighbours on the stage, which a snippet has not got. */
const STATES = { metal: { variant: 'text' } };

/** The stock core with its result turned down, whatever its signature. */
function dimmedCore(stockCore) {
  const [signature, parameters] = /\w+ core\(([^)]*)\)/.exec(stockCore);
  const call = `stock(${parameters.match(/\w+(?=,|$)/g)})`;
  return `// ${AWKWARD}${stockCore.replace(' core(', ' stock(')}${signature} { return ${call} * .5; }`;
}

for (const id of effectIds) {
  test(`${id}: the HTML, Vue and React code and the HTML file draw what the stage does`, async ({
    page,
    exporter,
  }) => {
    const { spec, guide, stockCore } = effects[id];
    const core = dimmedCore(stockCore);
    const values = { ...defaultsOf(spec), ...guide.presets.at(-1).values, ...STATES[id], core };
    await exporter.visit(id, values, { width: guide.host(values).width + 20, text: AWKWARD });
    await exporter.open(TIME);
    const size = 'size' in values ? `[size="${values.size}"]` : '';
    const onStage = page.locator(`[data-stage=main] sheen-${id}${size}`).first();
    await expect(onStage).toHaveAttribute('core', core);
    const preview = await drawnBy(onStage, TIME);

    const code = {};
    for (const language of ['React', 'Vue', 'HTML']) {
      await exporter.choose(language);
      code[language.toLowerCase()] = await exporter.copy('Copy code');
    }
    await exporter.download(`sheen-${id}.js`);
    const file = await exporter.download('HTML file');
    await buildPages(test.info().outputDir, code);

    const site = await serveStaticSite(test.info().outputDir);
    const pasted = await page.context().newPage();
    const [complaints, requests] = [[], []];
    pasted.on('pageerror', (error) => complaints.push(error.message));
    pasted.on('console', (message) => message.text().includes('sheen') && complaints.push(message.text()));
    pasted.on('request', (request) => requests.push(request.url()));
    await page.close();
    const element = pasted.locator(`sheen-${id}`);
    const fileUrl = pathToFileURL(file.path).href;
    try {
      for (const url of [...Object.keys(code).map((name) => `${site.url}${name}.html`), fileUrl]) {
        requests.length = 0;
        await pasted.goto(url);
        await expect(element).toHaveAttribute('core', core);
        expect(worstDifference(await drawnBy(element, TIME), preview), url).toBe(0);
        await expect(pasted.locator('b')).toHaveCount(0);
      }
    } finally {
      site.close();
    }
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([fileUrl]);
    expect(complaints).toEqual([]);

    await element.evaluate((sheen) => sheen.removeAttribute('core'));
    expect(worstDifference(await drawnBy(element, TIME), preview), 'the core shows').toBeGreaterThan(4);
  });
}

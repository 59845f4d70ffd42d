import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { By, Capabilities, until, WebDriver } from 'selenium-webdriver';
import http from 'selenium-webdriver/http/index.js';
import remote from 'selenium-webdriver/remote/index.js';
import { findOnPath } from '../browser';
import { engines, type EngineName } from './engines';

/** Software rendering on a busy machine is slow. */
const PATIENCE = 45_000;
/** tsx wraps named functions in a helper, and Firefox gives each script a global of its own. */
export const PRELUDE = 'const __name = (it) => it, globalThis = window;';
/** A shader that comes from Mesa's cache gives no warnings. */
const SOFTWARE_GL = { LIBGL_ALWAYS_SOFTWARE: '1', MESA_SHADER_CACHE_DISABLE: 'true' };
export const OUTPUT = '.cache/browsers';

export type Session = Awaited<ReturnType<typeof openSession>>;
/** Throws if it fails. What it returns is printed beside its name. */
export type Check = (session: Session) => Promise<string | void>;

async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1500x24', '-nolisten', 'tcp']);
  const [number] = await once(server.stdout, 'data');
  return { name: `:${parseInt(number)}`, stop: () => server.kill() };
}

/** One browser on a display of its own. Everything that it prints goes to `browser.log`. */
export async function openSession(name: EngineName, site: string) {
  const engine = engines[name];
  const folder = `${OUTPUT}/${name}`;
  const logFile = `${folder}/browser.log`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const log = openSync(logFile, 'w');

  const display = await startDisplay();
  const service = new remote.DriverService.Builder(findOnPath(engine.needs[0].names))
    .setHostname('127.0.0.1')
    .setEnvironment({ ...process.env, ...SOFTWARE_GL, DISPLAY: display.name })
    .setStdio(['ignore', log, log])
    .build();
  const stop = () => service.kill().finally(display.stop);
  const capabilities = new Capabilities({ ...engine.capabilities(), timeouts: { script: PATIENCE } });
  const executor = new http.Executor(service.start().then((url) => new http.HttpClient(url)));
  const driver = WebDriver.createSession(executor, capabilities, stop);
  const version = (await driver.getCapabilities()).getBrowserVersion();
  let logRead = 0;

  /** Runs a function in the page. */
  const run = (inPage, ...args) =>
    driver.executeScript(`${PRELUDE} return (${inPage})(...arguments);`, ...args);
  const find = (locator: string) =>
    driver.wait(
      until.elementLocated(locator.startsWith('/') ? By.xpath(locator) : By.css(locator)),
      PATIENCE,
    );
  const save = (file: string, base64: string) => writeFileSync(`${folder}/${file}`, base64, 'base64');

  return {
    driver,
    version,
    run,
    find,
    save,
    click: async (locator: string) => (await find(locator)).click(),
    waitFor: (what: string, inPage, ...args) => driver.wait(() => run(inPage, ...args), PATIENCE, what),
    photograph: async (file: string) => save(`${file}.png`, await driver.takeScreenshot()),
    async open(path: string, width: number, height: number) {
      await run(() => globalThis.prepareToLeave?.());
      await driver.get(site + path);
      const [spareWidth, spareHeight] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await driver
        .manage()
        .window()
        .setRect({ width: width + spareWidth, height: height + spareHeight });
    },
    /** What the page and the browser have warned of since the last call. */
    async complaints(): Promise<string[]> {
      const output = readFileSync(logFile, 'utf8').slice(logRead);
      logRead += output.length;
      return [...(await run(() => takeComplaints())), ...(output.match(/WebGL warning.*/g) ?? [])];
    },
  };
}

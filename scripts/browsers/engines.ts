import { Browser } from 'selenium-webdriver';
import { findOnPath, launchOptions } from '../browser';

export interface Engine {
  /** The programs that it needs, its WebDriver server first, and how to get each. */
  needs: { names: string[]; install: string }[];
  capabilities(): Record<string, unknown>;
}

const FIREFOX_NAMES = ['firefox-esr', 'firefox'];

const chromium: Engine = {
  needs: [{ names: ['chromedriver'], install: 'apt-get install chromium chromium-driver' }],
  capabilities() {
    const { executablePath, args } = launchOptions(
      '--headless',
      '--no-sandbox',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    );
    return { browserName: Browser.CHROME, 'goog:chromeOptions': { binary: executablePath, args } };
  },
};

const firefox: Engine = {
  needs: [
    { names: ['geckodriver'], install: 'cargo install geckodriver, or get it from conda-forge' },
    { names: FIREFOX_NAMES, install: 'apt-get install firefox-esr' },
  ],
  capabilities: () => ({
    browserName: Browser.FIREFOX,
    'moz:firefoxOptions': {
      binary: findOnPath(FIREFOX_NAMES),
      prefs: {
        'webgl.force-enabled': true,
        'network.dns.disabled': true,
        'network.proxy.type': 0,
        'nimbus.rollouts.enabled': false,
        'app.shield.optoutstudies.enabled': false,
        'datareporting.healthreport.uploadEnabled': false,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
      },
    },
  }),
};

const webkit: Engine = {
  needs: [{ names: ['WebKitWebDriver'], install: 'apt-get install webkit2gtk-driver' }],
  capabilities: () => ({ browserName: 'MiniBrowser' }),
};

/** Chromium is first: the others' pictures are held against its own. */
export const engines = { chromium, firefox, webkit };
export type EngineName = keyof typeof engines;

export function whatIsMissing(name: EngineName): string[] {
  const display = { names: ['Xvfb'], install: 'apt-get install xvfb libgl1-mesa-dri' };
  return [...engines[name].needs, display]
    .filter(({ names }) => !findOnPath(names))
    .map(({ names, install }) => `${names[0]} is not on the PATH: ${install}`);
}

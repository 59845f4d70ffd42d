import type { Page } from '@playwright/test';
import { startMockAgent, type MockAgent } from '../mock/server';
import type { MockTurn } from '../mock/turn';
import { expect, test as base } from '../support/fixtures';

export function chatOn(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const box = page.getByRole('textbox', { name: 'Message' });
  const log = page.getByRole('log');
  const showTab = (name: string) => page.getByRole('tab', { name }).click();
  return {
    button,
    box,
    log,
    showTab,
    reply: log.locator('.markdown').last(),
    async open(address = './#/beam') {
      await page.goto(address);
      await showTab('Agent');
    },
    async send(text: string) {
      await box.fill(text);
      await box.press('Enter');
    },
    /** The value that the preview is showing. */
    attribute: (name: string) => page.locator('[data-stage=main] sheen-beam').getAttribute(name),
  };
}

type Chat = ReturnType<typeof chatOn> & { ask(text?: string): Promise<MockTurn> };

export const test = base.extend<{ agent: MockAgent; chat: Chat }>({
  reducedMotion: 'reduce',

  agent: async ({ context }, use) => {
    const agent = await startMockAgent();
    await context.route('**/config.json', (route) => route.fulfill({ json: { agentUrl: agent.url } }));
    await use(agent);
    agent.close();
  },

  /** The Agent tab, talking to the mock server. */
  chat: async ({ page, agent }, use) => {
    const chat = chatOn(page);
    await use({ ...chat, ask: (text = 'calmer') => chat.send(text).then(agent.next) });
  },
});

export { expect };

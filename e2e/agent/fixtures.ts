import type { Page } from '@playwright/test';
import { startMockModel } from '../../src/agent/testing/mock-model';
import { effects, type EffectId } from '../../src/effects/registry';
import { expect, test as base } from '../support/fixtures';

export const stockOf = (id: EffectId) => effects[id].stockCore.trim();
export const previewOn = (page: Page, id = 'beam') => page.locator(`[data-stage=main] sheen-${id}`).first();

export const test = base.extend<{ model: Awaited<ReturnType<typeof startMockModel>> }>({
  reducedMotion: 'reduce',

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  model: async ({}, use) => {
    const model = await startMockModel();
    await use(model);
    model.close();
    expect(model.violations).toEqual([]);
  },
});

export { expect };

import { mergeTests, type Page } from '@playwright/test';
import { effects, type EffectId } from '../../src/effects/registry';
import { test as withCommand } from '../command/fixtures';
import { expect, test as inBrowser } from '../support/fixtures';

export const stockOf = (id: EffectId) => effects[id].stockCore.trim();
export const previewOn = (page: Page, id = 'beam') => page.locator(`[data-stage=main] sheen-${id}`).first();

export const test = mergeTests(inBrowser, withCommand).extend({ reducedMotion: 'reduce' });

export { expect };

import { setting, SettingError, type Environment } from '../agent/settings';

export const DEFAULT_PORT = 5173;

/** Takes addresses as people paste them: with a path, or as a bare name, which means https. */
export function allowedOrigins(env: Environment): string[] {
  return (setting(env, 'SHEEN_ALLOWED_ORIGINS')?.match(/[^\s,]+/g) ?? []).map((entry) => {
    const address = entry.includes('://') ? entry : `https://${entry}`;
    if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
    throw new SettingError(
      `SHEEN_ALLOWED_ORIGINS must list exact origins such as https://studio.example.com, not “${entry}”.`,
    );
  });
}

export type Env = Readonly<Record<string, string | undefined>>;

/** A mistake in the settings, with a message for the operator. */
export class SettingsError extends Error {}

/** A blank setting is an unset one. */
export const setting = (env: Env, name: string) => env[name]?.trim() || undefined;

export function wholeNumber(env: Env, name: string, fallback: number, max = Infinity): number {
  const text = setting(env, name) ?? String(fallback);
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SettingsError(`${name} must be a whole number${max < Infinity ? ` up to ${max}` : ''}.`);
}

/** Takes addresses as people paste them: with a path, or as a bare name, which means https. */
export function allowedOrigins(env: Env): string[] {
  return (setting(env, 'SHEEN_ALLOWED_ORIGINS')?.match(/[^\s,]+/g) ?? []).map((entry) => {
    const address = entry.includes('://') ? entry : `https://${entry}`;
    if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
    throw new SettingsError(
      `SHEEN_ALLOWED_ORIGINS must list exact origins such as https://studio.example.com, not “${entry}”.`,
    );
  });
}

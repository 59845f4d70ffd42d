import { setting, SettingError, type Environment } from '../../agent/settings';

export function analyticsEnabled(env: Environment): boolean {
  const text = setting(env, 'SHEEN_ANALYTICS') ?? 'off';
  if (/^(1|true|on|yes)$/i.test(text)) return true;
  if (/^(0|false|off|no)$/i.test(text)) return false;
  throw new SettingError('SHEEN_ANALYTICS must be on or off.');
}

export function asksNotToTrack(headers: Headers): boolean {
  // A repeated header arrives as "1, 1".
  return ['sec-gpc', 'dnt'].some((name) => headers.get(name)?.includes('1'));
}

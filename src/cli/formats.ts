/** What `tune` can write, and the file extensions that imply each. */
export const FORMATS = {
  look: ['.json', ''],
  page: ['.html', '.htm'],
  html: [],
  vue: ['.vue'],
  react: ['.jsx', '.tsx'],
  prompt: ['.md'],
  link: [],
  events: ['.jsonl', '.ndjson'],
} satisfies Record<string, string[]>;

export type Format = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

import { appendFile, mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { parseRecord } from '../../params/record';
import type { AnalyticsRecord, AnalyticsSink } from './record';

export const analyticsPath = (dataDir: string) => join(dataDir, 'analytics.jsonl');

/** One line of JSON a turn. */
export function fileSink(dataDir: string): AnalyticsSink {
  return {
    async write(record) {
      await mkdir(dataDir, { recursive: true });
      await appendFile(analyticsPath(dataDir), JSON.stringify(record) + '\n', { mode: 0o600 });
    },
  };
}

function readLine(line: string): AnalyticsRecord | undefined {
  const record = parseRecord(line) as Partial<AnalyticsRecord> | undefined;
  return record?.format === 1 && typeof record.request === 'string' ? (record as AnalyticsRecord) : undefined;
}

/** Gives undefined for a line that a crash cut short, or that a newer version wrote. */
export async function* readRecords(dataDir: string): AsyncGenerator<AnalyticsRecord | undefined> {
  const file = await open(analyticsPath(dataDir));
  for await (const line of file.readLines()) if (line.trim()) yield readLine(line.trim());
}

import type { AnalyticsEngineDataset } from '@cloudflare/workers-types';
import type { AnalyticsSink } from '../analytics/record';

/** Columns are known by position alone: add to the ends, and list them in docs/deployment.md. */
export function analyticsEngineSink(dataset: AnalyticsEngineDataset): AnalyticsSink {
  return {
    write: ({ effect, provider, outcome, errorCode = '', request, day, ...counts }) =>
      dataset.writeDataPoint({
        indexes: [effect],
        blobs: [effect, provider, outcome, errorCode, request, day],
        doubles: [
          counts.format,
          counts.changes,
          counts.images,
          counts.inputTokens,
          counts.outputTokens,
          counts.latencyMs,
          counts.costUsd,
        ],
      }),
  };
}

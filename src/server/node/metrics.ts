import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { allInputTokens, NO_USAGE } from '../../agent/prices';
import type { Metrics } from '../telemetry';

const SECONDS = [0.001, 0.005, 0.02, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export function createMetrics(): { metrics: Metrics; registry: Registry } {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `sheen_${name}`, help, registers: [registry] });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ ...named(`${name}_total`, help), labelNames });
  const timer = (name: string, help: string) =>
    new Histogram({ ...named(`${name}_seconds`, help), buckets: SECONDS });

  const streams = new Gauge(named('open_streams', 'Event streams open now.'));
  const turns = counter('turns', 'Finished turns.', 'provider', 'outcome');
  const refusals = counter('refusals', 'Requests refused before a stream started.', 'code');
  const resumes = counter('resumes', 'Streams that resumed or joined a turn.');
  const tokens = counter('tokens', 'Model tokens.', 'kind');
  const cost = counter('cost_usd', 'Model cost in US dollars.');
  const firstEvent = timer('first_event', "From a new turn's request to its first event.");
  const firstPatch = timer('first_patch', "From a turn's start to its first parameter change.");
  const duration = timer('turn', 'The length of a turn.');
  const cacheHits = new Gauge(named('cache_hit_ratio', 'Share of input tokens read from the prompt cache.'));
  new Gauge({
    ...named('resident_memory_bytes', 'Memory held by the process.'),
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });
  let [cachedInput, allInput] = [0, 0];

  const metrics: Metrics = {
    streamOpened() {
      streams.inc();
      return () => streams.dec();
    },
    firstEvent: (ms) => firstEvent.observe(ms / 1000),
    resumed: () => resumes.inc(),
    refused: (code) => refusals.inc({ code }),
    turnEnded({ provider = 'none', outcome, firstPatchMs, durationMs, ...reported }) {
      const usage = { ...NO_USAGE, ...reported };
      turns.inc({ provider, outcome });
      duration.observe(durationMs / 1000);
      if (firstPatchMs !== undefined) firstPatch.observe(firstPatchMs / 1000);
      cost.inc(usage.costUsd);
      tokens.inc({ kind: 'input' }, usage.inputTokens);
      tokens.inc({ kind: 'output' }, usage.outputTokens);
      tokens.inc({ kind: 'cache_read' }, usage.cacheReadTokens);
      tokens.inc({ kind: 'cache_write' }, usage.cacheWriteTokens);
      cachedInput += usage.cacheReadTokens;
      allInput += allInputTokens(usage);
      if (allInput) cacheHits.set(cachedInput / allInput);
    },
  };
  return { metrics, registry };
}

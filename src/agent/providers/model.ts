import { estimateInput } from '../loop/estimate';
import { promptFor } from '../loop/prompt';
import { toolLoop } from '../loop/tool-loop';
import type { ModelConfig } from '../model-config';
import type { Provider } from '../provider';

/** Loads only the SDK that this model needs. */
export async function modelProvider(config: ModelConfig): Promise<Provider> {
  const { createWire } = await (config.api === 'anthropic' ? import('./anthropic') : import('./openai'));
  const wire = createWire(config);
  return {
    name: config.model,
    price: config.price,
    firstCall: (turn) => ({
      inputTokens: estimateInput(promptFor(turn)),
      outputTokens: config.maxOutputTokens,
    }),
    respond: (turn, context) => toolLoop(turn, wire, config, context),
  };
}

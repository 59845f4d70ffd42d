import type { ModelConfig } from '../model-config';
import { TurnError, type Provider } from '../provider';

export function modelProvider({ model, price }: ModelConfig): Provider {
  return {
    name: model,
    price,
    respond() {
      throw new TurnError('unavailable', 'Models cannot be called yet.');
    },
  };
}

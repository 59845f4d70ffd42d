import type { Case } from '../harness/types';
import { measureLoad } from '../load/measure';

export default [1000, 10_000].map((streams): Case => ({
  name: `${streams} open streams`,
  runsOnce: true,
  run: () => measureLoad(streams),
}));

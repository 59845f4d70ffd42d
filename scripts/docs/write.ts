import { writeFileSync } from 'node:fs';
import { PAGE, parameterReference } from './parameters';

writeFileSync(PAGE, await parameterReference());

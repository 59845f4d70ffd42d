import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Environment } from '../agent/settings';
import { effectIds, effects, type EffectId } from '../effects/registry';
import { describeCondition, isLive } from '../params/conditions';
import { CORE_RULES } from '../params/core-check';
import { LookError, type Look } from '../params/look';
import { defaultsOf } from '../params/spec';
import { withoutDefaults } from '../params/values';
import { describeLibraries } from '../server/http/libraries';
import { CODE_FORMATS, codeFor } from '../snippets/code';
import { INSTALL_STEPS, moduleFileName } from '../snippets/install';
import { linkTo } from '../snippets/link';
import { readAddress, studioUrlOf } from './addresses';
import { InputError } from './input-error';
import { chooseLook, readLooks } from './look-input';
import { embedPath } from './look-text';
import { findEffect, findParams } from './names';
import { agentFor, Tuning } from './tuning';

const effect = z.string().describe(`One of ${effectIds.join(', ')}.`);
const values = z.record(z.string(), z.unknown()).describe('By parameter key. One left out is its default.');
const look = z
  .union([z.looseObject({ effect, values: values.optional() }), z.string()])
  .describe('A look such as {"effect": "beam", "values": {"duration": 3}}, its JSON text, or a Studio link.');

const LOCAL = { readOnlyHint: true, openWorldHint: false };

const answer = (result: Record<string, unknown>) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(result) }],
  structuredContent: result,
});

async function readArgument(given: z.infer<typeof look>) {
  if (typeof given === 'string') return chooseLook(await readLooks(given));
  // Leaving values out is the usual way here, and deserves no note.
  const id = findEffect(given.effect);
  const whole = { ...given, effect: id, values: { ...defaultsOf(effects[id].spec), ...given.values } };
  return chooseLook(await readLooks(JSON.stringify(whole)));
}

/** One sentence on each value that is set and can do nothing. */
function idleValues({ effect, values }: Look<EffectId>): string[] {
  const { spec } = effects[effect];
  return Object.keys(withoutDefaults(spec, values))
    .filter((key) => !isLive(spec, values, key))
    .map((key) => `${key} has no effect unless ${describeCondition(spec[key]!.when!)}.`);
}

/** An exception in a tool reaches the client as an error result, with its message. */
export function addTools(
  server: McpServer,
  { site, env, url }: { site: string; env: Environment; url?: URL },
) {
  server.registerTool(
    'list_effects',
    { description: 'Lists the effects, and what each is for.', annotations: LOCAL },
    () =>
      answer({
        effects: effectIds.map((id) => {
          const { label, tagline, summary, examples } = effects[id].guide;
          return { id, label, tagline, summary, exampleRequests: examples };
        }),
      }),
  );

  server.registerTool(
    'list_parameters',
    {
      description:
        'Gives an effect’s parameters (meaning, range or options, default, and in `when` the state in ' +
        'which each applies), its presets, and the rules for a custom GLSL core.',
      inputSchema: z.object({ effect }),
      annotations: LOCAL,
    },
    (input) => {
      const id = findEffect(input.effect);
      const { guide, stockCore } = effects[id];
      const core = { contract: guide.coreContract, rules: CORE_RULES, stock: stockCore };
      return answer({
        effect: id,
        parameters: describeLibraries()[id]!.params,
        presets: guide.presets,
        core,
      });
    },
  );

  server.registerTool(
    'validate_look',
    {
      description: 'Checks a look. Gives it back whole and in range, with a note on each value at fault.',
      inputSchema: z.object({ look }),
      annotations: LOCAL,
    },
    async (input) => {
      try {
        const { look, notes } = await readArgument(input.look);
        const isValid = notes.every((note) => note.startsWith('Not given'));
        return answer({ valid: isValid, look, notes: [...notes, ...idleValues(look)] });
      } catch (fault) {
        if (!(fault instanceof LookError || fault instanceof InputError)) throw fault;
        return answer({ valid: false, notes: [fault.message] });
      }
    },
  );

  server.registerTool(
    'tune_look',
    {
      description:
        'Changes a look by a request in plain words, such as "calmer, ocean". Gives the new look, what ' +
        'changed and the agent’s reply. It calls a model if the user has set one up.',
      inputSchema: z.object({
        look,
        request: z.string().describe('What to change.'),
        locked: z.array(z.string()).optional().describe('Parameters that must not change.'),
      }),
      annotations: { readOnlyHint: true },
    },
    async (input, { mcpReq }) => {
      const { look, notes } = await readArgument(input.look);
      const tuning = new Tuning(look, input.request, findParams(look.effect, input.locked ?? []));
      let reply = '';
      let error: string | undefined;
      for await (const event of tuning.run(await agentFor(env, url), mcpReq.signal)) {
        if (event.type === 'text') reply += event.text;
        if (event.type === 'error') error = event.message;
      }
      const { changes } = tuning;
      const result = { error, reply, changes, look: tuning.look, notes: [...notes, ...tuning.notes] };
      return { ...answer(result), isError: error !== undefined };
    },
  );

  server.registerTool(
    'get_code',
    {
      description: 'Gives a look as code to paste, with only the values that differ from the defaults.',
      inputSchema: z.object({
        look,
        format: z.enum(CODE_FORMATS).default('html'),
        theme: z
          .enum(['auto', 'dark', 'light'])
          .optional()
          .describe('`auto` follows the page’s text colour.'),
      }),
      annotations: LOCAL,
    },
    async ({ format, theme, ...input }) => {
      const { look, notes } = await readArgument(input.look);
      const setUp =
        format === 'html'
          ? [`Copy ${embedPath(site, look.effect)} beside the page, as ${moduleFileName(look.effect)}.`]
          : [
              'sheen-studio is not on npm, so never install it by name. If the project lacks it:',
              ...INSTALL_STEPS.map(({ where, command }) => `${where}: ${command}`),
            ];
      return answer({ code: codeFor(look, format, { theme }), setUp, notes });
    },
  );

  server.registerTool(
    'get_link',
    {
      description: 'Gives the address that opens a look in the Studio. The link itself holds the look.',
      inputSchema: z.object({
        look,
        studioUrl: z.string().optional().describe('Where the Studio is, if not where the settings say.'),
      }),
      annotations: LOCAL,
    },
    async ({ studioUrl, ...input }) => {
      const { look, notes } = await readArgument(input.look);
      const studio = studioUrl ? readAddress(studioUrl, 'studioUrl').href : studioUrlOf(env, url);
      return answer({ link: await linkTo(look, studio), notes });
    },
  );
}

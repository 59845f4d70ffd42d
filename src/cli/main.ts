#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { EXIT } from './exit-codes';
import { FORMAT_NAMES } from './formats';

// This file is built into lib/cli.js. Each command is imported only when it runs, so that all start quickly.
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const program = new Command('sheen-studio').description(description).version(version);

program
  .command('serve')
  .description('serve the Studio and its agent (the default)')
  .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
  .option('--port <number>', 'the port to listen on (default: PORT, or 5173)')
  .action(async (flags) => (await import('./serve')).serve(SITE, flags));

const TUNE_HELP = `
Examples:
  sheen-studio tune beam "calmer, ocean" --out look.json
  sheen-studio tune beam "a bit slower" --from look.json --out Beam.vue
  sheen-studio tune orb "searching, in pink" --format link

Exit codes: 0 changed, 1 the turn failed, 2 bad input, 3 nothing changed, 130 stopped by Ctrl+C.`;
const URL_HELP = 'ask the agent of this server, signed in by SHEEN_TOKEN (default: run it here)';

program
  .command('tune')
  .description('change a look by asking, and write the result')
  .argument('<effect>', 'such as beam or orb')
  .argument('<request...>', 'what to change, in your own words')
  .option('--from <file>', 'start from a look file, a Studio link, or - for standard input')
  .option('--name <name>', 'which look, where that file has several')
  .option('--out <file>', 'write the result here as it arrives, or - for standard output')
  .addOption(new Option('--format <format>', 'what to write (default: by extension)').choices(FORMAT_NAMES))
  .option(
    '--lock <keys>',
    'parameters that must not change, with commas',
    (keys, more: string = '') => `${more},${keys}`,
  )
  .option('--url <server>', URL_HELP)
  .addHelpText('after', TUNE_HELP)
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.badInput))
  .action(async (effect, words, flags) =>
    (await import('./tune')).tune(SITE, effect, words.join(' '), flags),
  );

program
  .command('mcp')
  .description('serve tools for coding agents, by the Model Context Protocol on stdio')
  .option('--url <server>', URL_HELP)
  .action(async (flags) => (await import('./mcp')).serveMcp(SITE, flags));

program
  .command('token')
  .description('print an access token, signed with SHEEN_JWT_SECRET')
  .argument('<name>', 'the user it signs in')
  .option('--days <number>', 'how long it lasts', '90')
  .action(async (name, flags) => (await import('./token')).printToken(name, flags));

program
  .command('unmet')
  .description('list the commonest requests that the agent could not meet')
  .option('--top <number>', 'how many to list', '20')
  .action(async (flags) => (await import('./unmet')).printUnmet(flags));

// As Commander's own default, `serve` would take a mistyped command for its argument.
const args = process.argv.slice(2);
if (/^(--host|--port|$)/.test(args[0] ?? '')) args.unshift('serve');

await program.parseAsync(args, { from: 'user' }).catch((fault: Error) => program.error(fault.message));

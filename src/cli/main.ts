#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { description, version } from '../../package.json';

// This file is built into lib/cli.js. Each command is imported only when it runs, so that all start quickly.
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const program = new Command('sheen-studio').description(description).version(version);

program
  .command('serve')
  .description('serve the Studio and its agent (the default)')
  .option('--host <address>', 'the address to listen on (default: HOST, or 127.0.0.1)')
  .option('--port <number>', 'the port to listen on (default: PORT, or 5173)')
  .action(async (flags) => (await import('./serve')).serve(SITE, flags));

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

import { describeChange } from '../../../effects/describe';
import { effects } from '../../../effects/registry';
import { changesBetween, type Change } from '../../../params/values';
import type { Receipt } from '../../../agent/client/events';
import type { Turn } from './turn';

/** In the order of the controls. */
export function changesOf({ effect, before, applied }: Turn): Change[] {
  const keys = Object.keys(effects[effect].guide.params);
  return changesBetween(before, applied).sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
}

export const describeChanges = (turn: Turn) =>
  changesOf(turn).map((change) => describeChange(effects[turn.effect], change));

export const providerName = (provider: string) => (provider === 'tuner' ? 'Built-in tuner' : provider);

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return '<$0.001';
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
}

/** "$0.012 · $2.41 and 131 turns left" */
export function describeReceipt({
  usage,
  turnsRemaining: turns,
  budgetRemainingUsd: budget,
}: Receipt): string {
  const left = [
    budget !== undefined && dollars(budget),
    turns !== undefined && `${turns} ${turns === 1 ? 'turn' : 'turns'}`,
  ].filter(Boolean);
  const cost = usage?.costUsd ? dollars(usage.costUsd) : '';
  return [cost, left.length && `${left.join(' and ')} left`].filter(Boolean).join(' · ');
}

const ENDINGS: Partial<Record<Turn['state'], string>> = {
  running: 'Still being written.',
  stopped: 'Stopped.',
  cut: 'The reply was cut off.',
};

/** How a turn ended, unless it ended well. */
export const describeEnding = ({ state, failure }: Turn) => failure?.message ?? ENDINGS[state];

export function toMarkdown(title: string, turns: readonly Turn[]): string {
  const sections = turns.flatMap((turn) => {
    const { text, attachments = [], repair } = turn.prompt;
    const ending = describeEnding(turn);
    return [
      repair ? '## Studio' : '## You',
      repair ? repair.error.replace(/^/gm, '    ') : text,
      attachments.map(({ name }) => `- Image: ${name}`).join('\n'),
      `## ${providerName(turn.provider ?? 'Agent')}`,
      describeChanges(turn)
        .map((line) => `- ${line}`)
        .join('\n'),
      // A fence left open would swallow the rest of the file.
      (turn.reply.match(/^```/gm)?.length ?? 0) % 2 ? `${turn.reply}\n\`\`\`` : turn.reply,
      ending && `*${ending}*`,
    ];
  });
  return `${[`# ${title}`, ...sections].filter(Boolean).join('\n\n')}\n`;
}

import { LONGEST_NPC_NAME } from '../../src/codex/npc/question.ts';
import { fromCustomId, toCustomId } from '../../src/render/custom-id.ts';
import { finished, levelPanel, nameForm, type Progress, questionPanel } from '../../src/render/npc/panels.ts';
import { statBlock } from '../../src/render/npc/stat-block.ts';
import { defineCommand } from '../kit/command.ts';
import type { Intent } from '../kit/context.ts';
import { offerMarkdown } from '../kit/homebrew-offer.ts';
import { digit, numberOf, resumed, type Trail, type Walk, walk, written } from '../kit/npc-trail.ts';
import { integer, optional, text } from '../kit/options.ts';

// These are given only by controls, and their options' names are short to leave room for the trail.
const CARRIED = { t: text('The trail'), n: optional(text('The name', { max: LONGEST_NPC_NAME })) };

function progressOf(walked: Walk): Progress {
  const { trail, interview, next } = walked;
  const settled = interview.answered
    .filter(({ question }) => question.topic !== 'more')
    .filter((_, at) => trail.picks[at] !== undefined);
  return { carried: { t: written(walked), n: trail.name }, settled, level: trail.level, begun: !!next?.at };
}

/** Whether a control could carry one more answer. Only a class with very many spells runs out of room. */
function hasRoom({ carried }: Progress): boolean {
  const options = { ...carried, p: digit(0) };
  const kept = fromCustomId(toCustomId({ command: 'npc-say', options: { ...options, t: `${carried.t}-` } })).options;
  return kept?.t === `${carried.t}-` && kept.n === carried.n;
}

export function result(walked: Walk): Intent {
  return { show: finished(walked.interview, progressOf(walked), walked.next !== undefined), replacing: true };
}

/** The level is asked for once the class is known, since that sets how high it goes. */
function needsLevel({ trail }: Walk): boolean {
  return trail.level === undefined && trail.picks[0] !== undefined;
}

export function nextStep(walked: Walk, page = 0): Intent {
  const { interview, next } = walked;
  const progress = progressOf(walked);
  if (needsLevel(walked)) {
    const { levels } = interview.catalogue.classes.get(interview.npc.character.classId);
    return { show: levelPanel(levels.length, progress, digit, page), replacing: true };
  }
  if (!next || !hasRoom(progress)) return result(walked);
  return { show: questionPanel(next.question, progress, digit, page), replacing: true };
}

function changed({ interview, trail }: Walk, changes: Partial<Trail>): Walk {
  return walk(interview.catalogue, { ...trail, ...changes });
}

export const npcSay = defineCommand({
  name: 'npc-say',
  options: { ...CARRIED, p: text('The pick') },
  run({ t, n, p }, { catalogue }) {
    const walked = resumed(catalogue, t, n);
    const { trail, next } = walked;
    if (needsLevel(walked)) return nextStep(changed(walked, { level: numberOf(p) }));
    if (!next) return result(walked);
    return nextStep(changed(walked, { picks: trail.picks.with(next.at, numberOf(p)) }));
  },
});

export const npcName = defineCommand({
  name: 'npc-name',
  options: { ...CARRIED, typed: optional(text('The name', { max: LONGEST_NPC_NAME })) },
  run({ t, n, typed }, { catalogue }) {
    if (typed === undefined) return { form: nameForm({ t, n }) };
    return nextStep(changed(resumed(catalogue, t, n), { name: typed }));
  },
});

export const npcPage = defineCommand({
  name: 'npc-on',
  options: { ...CARRIED, p: integer('The page', 0, 1000) },
  run: ({ t, n, p }, { catalogue }) => nextStep(resumed(catalogue, t, n), p),
});

export const npcBack = defineCommand({
  name: 'npc-back',
  options: CARRIED,
  run({ t, n }, { catalogue }) {
    const walked = resumed(catalogue, t, n);
    const { trail, next, interview } = walked;
    const latest = trail.picks.slice(0, next?.at).findLastIndex((pick) => pick !== undefined);
    const at = needsLevel(walked) ? 0 : Math.max(0, latest);
    const { topic } = interview.answered.filter(({ question }) => question.topic !== 'more')[at]?.question ?? {};
    return nextStep(
      changed(walked, {
        picks: trail.picks.with(at, undefined),
        name: topic === 'name' ? undefined : trail.name,
        level: topic === 'class' ? undefined : trail.level,
      }),
    );
  },
});

export const npcFinish = defineCommand({
  name: 'npc-end',
  options: CARRIED,
  run: ({ t, n }, { catalogue }) => result(resumed(catalogue, t, n)),
});

export const npcKeep = defineCommand({
  name: 'npc-keep',
  options: CARRIED,
  run({ t, n }, context) {
    const { name, text } = statBlock(context.catalogue, resumed(context.catalogue, t, n).interview.npc);
    return offerMarkdown(context, name, text);
  },
});

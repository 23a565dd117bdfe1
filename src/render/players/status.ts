import type { CompanionView, CompanyView } from '../../crawl/views/company-view.ts';
import type { TableView } from '../../table/view.ts';
import { lines, list, type Markdown, md, mention, paragraphs } from '../markdown.ts';
import type { Message } from '../message.ts';
import { framed } from '../post.ts';
import { common, counted, spaced } from '../words.ts';
import { bothAcs, dotted, field } from './figures.ts';

function memberLine({ name, calling, hp, maxHp, conditions, player, sheet }: CompanionView): Markdown {
  const playedBy = player && mention(player);
  const what = `${common(calling)}${sheet ? ` ${sheet.level}` : ''}`;
  if (hp === 0) return dotted(md`~~${name}~~, ${what}`, 'dead', playedBy);
  const spells = sheet?.spells.ready.length;
  return dotted(
    md`**${name}**, ${what}`,
    `${hp}/${maxHp} hp`,
    sheet && md`AC ${bothAcs(sheet.ac)}`,
    !!spells && counted(spells, 'spell'),
    conditions.map(spaced).join(', '),
    playedBy,
  );
}

export function status(view: TableView, company: CompanyView, referee?: string): Message {
  const { members, rations, turnsOfLight, gold, speed } = company;
  const stores = lines(
    field('Stores', counted(rations, 'ration'), `${counted(turnsOfLight, 'turn')} of light`, md`${gold} gp`),
    field('Pace', `${speed}' a turn`),
  );
  return framed(
    view,
    paragraphs(
      members.length > 0 ? lines(...members.map(memberLine)) : md`Nobody has joined yet.`,
      members.length > 0 && stores,
      lines(
        field('Waiting on', list(view.awaited)),
        field('Referee', referee === undefined ? 'the bot' : mention(referee)),
      ),
    ),
  );
}

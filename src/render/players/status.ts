import { type CompanionView, companyView } from '../../crawl/views/company-view.ts';
import { isAbsent, ownerOf, seatedUsers } from '../../table/presence.ts';
import type { Sitting } from '../../table/sitting.ts';
import { tableView } from '../../table/view.ts';
import { lines, list, type Markdown, md, mention, paragraphs } from '../markdown.ts';
import type { Message } from '../message.ts';
import { framed } from '../post.ts';
import { foeGroupText } from '../standing.ts';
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

export function status(sitting: Sitting): Message {
  const { table, play } = sitting;
  const { referee } = table;
  const view = tableView(sitting);
  const players = new Map(table.game.party.map((member) => [member.id, ownerOf(table, member)]));
  const { members, rations, turnsOfLight, gold, speed } = companyView(play, players);
  const absent = seatedUsers(table).filter((user) => isAbsent(sitting, user));
  const stores = lines(
    field('Stores', counted(rations, 'ration'), `${counted(turnsOfLight, 'turn')} of light`, md`${gold} gp`),
    field('Pace', `${speed}' a turn`),
  );
  return framed(
    view,
    paragraphs(
      members.length > 0 ? lines(...members.map(memberLine)) : md`Nobody has joined yet.`,
      lines(...(view.encounter?.groups ?? []).map(foeGroupText)),
      members.length > 0 && stores,
      lines(
        field('Waiting on', list(view.awaited)),
        field('Away', list(absent.map(mention))),
        field('Referee', referee === undefined ? 'the bot' : mention(referee)),
        table.imported && md`This game was imported from a file.`,
      ),
    ),
  );
}

/** The same for pinning. It has no buttons, since it is always a few minutes behind. */
export function statusCard(sitting: Sitting): Message {
  const { title, text, footer, tone } = status(sitting);
  return { title: `Status: ${title}`, text, footer, tone };
}

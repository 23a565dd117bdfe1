import { characterFrom } from '../rules/characters/record.ts';
import type { Character, Creature, Monster } from '../rules/creature.ts';
import { freshStream } from '../rules/dice/stream.ts';
import { spawnMonster } from '../rules/spawn.ts';
import type { Play } from './play.ts';
import { character } from './vocabulary/core/character.ts';

/** A character reads no template, so whatever else their stat block can do is lent to them for good. */
export function lendAbilities({ catalogue, game }: Play, { id, template }: Character): void {
  if (!template) return;
  const entry = catalogue.monsters.get(template);
  for (const { name, rules = {} } of [entry, ...entry.abilities]) {
    const { character: _, flavour: _flavour, referee: _referee, ...grants } = rules;
    if (Object.keys(grants).length > 0) game.effects.push({ kind: name, on: id, hidden: true, grants });
  }
}

/** A newly spawned foe, as a character if its stat block has a class. The party does not know their magic for what it is. */
export function inPerson(play: Play, monster: Monster): Creature {
  const { catalogue } = play;
  const record = character.of(catalogue.monsters.get(monster.template));
  if (!record) return monster;
  const npc = characterFrom(catalogue, monster, record);
  for (const stack of npc.items) if (catalogue.items.get(stack.item).magic) stack.unidentified = true;
  lendAbilities(play, npc);
  return npc;
}

/** Those whose stat blocks say they want work. Each serves once in a game, or their belongings would never run out. */
export function forHire({ catalogue, game }: Play): Character[] {
  return catalogue.monsters.all.flatMap((template) => {
    const record = character.of(template);
    if (!record?.forHire || game.town.hired?.includes(template.id)) return [];
    const stream = freshStream(game.dice.seed, `applicant ${template.id}`);
    return characterFrom(catalogue, spawnMonster(template, '', stream), record);
  });
}

/** The ids of the items that a character's stat block gives them. */
export function ownItems({ catalogue }: Play, { template }: Character): string[] {
  const record = template ? character.of(catalogue.monsters.get(template)) : undefined;
  return record ? [...record.equipped, ...record.carries].map(({ item }) => item) : [];
}

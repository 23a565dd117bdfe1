import { type Creature, isAlive } from '../../../rules/creature.ts';
import { foeChoices } from '../../battle/give-order.ts';
import { alliesOf } from '../../battle/ranks.ts';
import type { Choice } from '../../choose.ts';
import { defineAim } from '../../powers/define.ts';

function byName(user: Creature, creatures: readonly Creature[]): Choice<string>[] {
  return creatures.map(({ name, id }) => ({ label: name, aliases: id === user.id ? ['me', 'self'] : [], value: id }));
}

export const self = defineAim('self', (_play, user) => byName(user, [user]));

export const ally = defineAim('ally', (play, user) => byName(user, [...new Set([user, ...alliesOf(play, user)])]));

/** An ally, the worst hurt unless another is named. */
export const patient = defineAim('patient', (play, user) =>
  byName(
    user,
    alliesOf(play, user).sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp),
  ),
);

export const fallen = defineAim('fallen', (play, user) =>
  byName(
    user,
    play.game.party.filter((member) => !isAlive(member)),
  ),
);

export const foe = defineAim('foe', (play) =>
  foeChoices(play).map((choice) => ({ ...choice, value: choice.value.id })),
);

/** Everyone alive on the user's side. */
export const party = defineAim('party', () => [{ label: 'the party', aliases: ['party', 'us'], value: 'party' }]);

/** Nobody: the place itself. */
export const here = defineAim('here', () => [{ label: 'here', value: 'here' }]);

import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import { maker } from '../../src/crawl/party.ts';
import { Playthrough, reopen, save } from '../../src/forecast/player/playthrough.ts';
import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { gainLevel } from '../../src/rules/characters/advance.ts';
import { memorisePrepared } from '../../src/rules/characters/spells.ts';
import { freshStream, pick, type Stream } from '../../src/rules/dice/stream.ts';
import { type Ruleset, rulesetSchema } from '../../src/rules/ruleset.ts';
import { characterOf } from '../../src/table/sitting.ts';
import { adventureOf, must } from '../adventure/support.ts';
import { catalogue } from '../support/catalogue.ts';
import { gridDungeon } from '../support/grid-dungeon.ts';

const starter = await loadShippedAdventure('starter', catalogue);

/** Two campaigns in five play the starter. */
const DEPTHS = [undefined, [1, 2], undefined, [2, 3], [4, 5], undefined, [1], undefined, [3, 4], [6, 7, 8]];

function adventureFor(number: number, stream: Stream): Adventure {
  const depths = DEPTHS[number % DEPTHS.length];
  return depths ? adventureOf(gridDungeon({ rooms: 4 + stream.die(6), columns: 3, depths }, stream)) : starter;
}

function anyRuleset(stream: Stream): Ruleset {
  const rules = Object.entries(rulesetSchema.shape).map(([rule, schema]) => {
    const inner = schema.unwrap();
    return [rule, pick<string | boolean>(stream, 'options' in inner ? inner.options : [true, false])];
  });
  return rulesetSchema.parse(Object.fromEntries(rules));
}

/** The number settles everything: the dungeon, the rules, the party of three to eight, and the dice. */
export function campaign(number: number): Playthrough {
  const seed = `soak ${number}`;
  const stream = freshStream(seed, 'campaign');
  const players = Array.from({ length: 2 + stream.die(6) }, (_, seat) => [
    `player-${seat}`,
    seat === 0 ? 'fighter' : pick(stream, catalogue.classes.all).id,
  ]);
  const ruleset = number === 0 ? {} : anyRuleset(stream);
  return new Playthrough(catalogue, adventureFor(number, stream), {
    seed,
    ruleset,
    company: Object.fromEntries(players),
  });
}

/** Makes a new character fit for the dungeon's depth, so that the party lives to meet its deeper monsters. */
export function season(game: Playthrough, user: string): void {
  const sitting = reopen(game.saved, user);
  const { play } = sitting;
  const character = must(characterOf(sitting));
  const depth = Math.min(...Array.from(play.levels.values(), ({ number }) => number));
  const level = Math.min(2 * depth - 1, catalogue.classes.get(character.classId).levels.length);
  while (character.level < level) gainLevel(maker(play, 'creation'), character);
  memorisePrepared(character);
  play.dice.save();
  game.saved = save(sitting);
}

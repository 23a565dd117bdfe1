import { settingsPanel } from '../../src/render/table-panels.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag, integer, oneOf, optional, user } from '../kit/options.ts';

const TWO_WEEKS = 336;

export const gameSettings = defineCommand({
  name: 'game settings',
  description: "See or change the game's pace",
  options: {
    decisions: optional(oneOf('Who decides for the party', ['proposals', 'caller', 'anyone'])),
    caller: optional(user('The player who decides for the party')),
    fight_hours: optional(integer('How many hours a round waits for orders', 1, TWO_WEEKS)),
    wait_hours: optional(
      integer('How many hours the referee is waited for, and a player counts as active', 1, TWO_WEEKS),
    ),
    joining: flag('Whether new players may join'),
    characters_each: optional(integer('How many characters one player may run', 1, 8)),
    hold_encounters: flag('Whether encounters wait for the referee'),
  },
  run(given, context) {
    if (Object.keys(given).length === 0) return { show: settingsPanel(seated(context).table.settings) };
    const options = {
      decisions: given.decisions,
      caller: given.caller,
      fightHours: given.fight_hours,
      waitHours: given.wait_hours,
      joining: given.joining,
      charactersEach: given.characters_each,
      holdEncounters: given.hold_encounters,
    };
    return { play: { type: 'settings', options } };
  },
});

import { describe, expect, it, onTestFinished } from 'vitest';
import type { Context } from '../../commands/kit/context.ts';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { refereesMap } from '../../src/crawl/views/map.ts';
import { md } from '../../src/render/markdown.ts';
import type { Message } from '../../src/render/message.ts';
import { wrap } from '../fuzz/stage/wrap.ts';
import { SECRETS } from './secrets.ts';
import { playTwins } from './twins.ts';

const SECRET_DOOR = SECRETS.find(({ name }) => name === 'a secret door');

const firstLevel = ({ sitting }: Context) => [...sitting.play.levels.values()][0];
const hasSecretDoor = (context: Context) => firstLevel(context).doors.some(({ secret }) => secret);

/** Has a command alter its answer, but only in the game with the secret door. */
function plant(command: string, alter: (message: Message, context: Context) => void): void {
  const restore = wrap(COMMANDS.get(command), 'run', (run) => async (given, context) => {
    const intent = await run(given, context);
    if ('show' in intent && hasSecretDoor(context)) alter(intent.show, context);
    return intent;
  });
  onTestFinished(restore);
}

/** The move at which the twins are first told apart. */
async function caught() {
  for (let seed = 0; seed < 8; seed++) {
    const { leak } = await playTwins(SECRET_DOOR, seed, 20);
    if (leak) return leak.move;
  }
  return undefined;
}

describe('the twins catch a leak planted in', () => {
  it('a reply', async () => {
    plant('recap', (message) => Object.assign(message, { text: md`${message.text} There is a draught.` }));
    expect(await caught()).toMatchObject({ slash: 'recap' });
  });

  it('a button’s id, under the same label', async () => {
    plant('look', ({ buttons: [button] }) => Object.assign(button, { options: { ...button.options, doors: 3 } }));
    expect(JSON.stringify(await caught())).toMatch(/look/);
  });

  it('autocomplete', async () => {
    const restore = wrap(COMMANDS.get('go').options.where, 'suggest', (suggest) => (context, ...typed) => [
      ...(suggest(context, ...typed) as []),
      ...(hasSecretDoor(context) ? [{ label: 'south door' }] : []),
    ]);
    onTestFinished(restore);
    expect(await caught()).toMatchObject({ slash: 'go', focus: 'where' });
  });

  it('the map’s picture, under the same words', async () => {
    plant('map', ({ picture }, context) => {
      const { doors } = refereesMap(context.sitting.play, firstLevel(context).id);
      picture.view = {
        ...picture.view,
        doors: [...picture.view.doors, ...doors.filter(({ look }) => look === 'secret')],
      };
    });
    expect(JSON.stringify(await caught())).toMatch(/map/);
  });
});
